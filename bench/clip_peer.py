"""A stand-in for rclip and Immich: Pillow's reduced JPEG decode, then CLIP ViT-B/32 in ONNX Runtime, on all cores.

Prints the seconds that FOLDER takes, without start-up. The weights are random, so it gives a speed and no quality.
Needs: pip install torch transformers onnx onnxruntime pillow
"""
import multiprocessing
import os
import sys
import tempfile
import time
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
GRAPH = Path(tempfile.gettempdir()) / "tagwright-clip-stand-in.onnx"
SIDE = 224


def export():
    import torch
    from transformers import CLIPVisionConfig, CLIPVisionModel

    model = CLIPVisionModel(CLIPVisionConfig(attn_implementation="eager")).eval()
    torch.onnx.export(model, (torch.zeros(1, 3, SIDE, SIDE),), GRAPH, input_names=["pixels"], dynamo=False)


def load(all_ready):
    global session
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(GRAPH, options)
    all_ready.wait()


def describe(file):
    import numpy
    from PIL import Image, ImageOps

    picture = Image.open(file)
    picture.draft("RGB", (SIDE, SIDE))
    pixels = numpy.asarray(ImageOps.fit(picture.convert("RGB"), (SIDE, SIDE)), numpy.float32)
    session.run(None, {"pixels": (pixels / 127.5 - 1).transpose(2, 0, 1)[None]})


if __name__ == "__main__":
    if not GRAPH.exists():
        export()
    context = multiprocessing.get_context("spawn")
    ready = context.Barrier(os.cpu_count() + 1)
    with context.Pool(initializer=load, initargs=(ready,)) as pool:
        ready.wait(120)
        start = time.perf_counter()
        pool.map(describe, sorted(Path(sys.argv[1]).iterdir()), chunksize=1)
        print(time.perf_counter() - start)
