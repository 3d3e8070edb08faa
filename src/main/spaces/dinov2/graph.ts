import { ModelGraph, buildPositionsGraph } from '../models/layers.ts';
import type { Weights } from '../models/safetensors.ts';
import { PATCH_SIZE, TOKEN_WIDTH } from './embed.ts';

const LAYERS = 12;
const HEADS = 6;
const TRAINED_GRID = 37;

/**
 * DINOv2-small as an int8 graph for pictures of any shape.
 * Inputs: `pixels` (1 × 3 × height × width) and `positions` (1 × patches × 384). Output: the final tokens.
 */
export function buildDinov2Graph(weights: Weights): Uint8Array {
  const graph = new ModelGraph(weights);

  function embed(): string {
    const { weight: kernel, bias } = graph.layer('embeddings.patch_embeddings.projection');
    const patches = graph.op(
      'Conv',
      [
        graph.input('pixels', [1, 3, 'height', 'width']),
        graph.constant(kernel, [TOKEN_WIDTH, 3, PATCH_SIZE, PATCH_SIZE]),
        graph.constant(bias),
      ],
      { strides: [PATCH_SIZE, PATCH_SIZE] },
    );
    const flat = graph.op('Reshape', [patches, graph.integers(1, TOKEN_WIDTH, -1)]);
    const placed = graph.op('Add', [
      graph.op('Transpose', [flat], { perm: [0, 2, 1] }),
      graph.input('positions', [1, 'patches', TOKEN_WIDTH]),
    ]);
    const position = weights('embeddings.position_embeddings');
    const classToken = weights('embeddings.cls_token').map((value, i) => value + position[i]!);
    return graph.op('Concat', [graph.constant(classToken, [1, 1, TOKEN_WIDTH]), placed], { axis: 1 });
  }

  function transform(input: string, layer: string): string {
    const projections = ['query', 'key', 'value'].map((name) => `${layer}.attention.attention.${name}`);
    const projected = graph.int8(graph.normalise(input, `${layer}.norm1`), graph.layer(...projections));
    const scaled = (from: string, name: string, index: number) =>
      graph.int8(from, graph.layer(`${layer}.${name}`), weights(`${layer}.layer_scale${index}.lambda1`));
    const mixed = graph.op('Add', [
      input,
      scaled(graph.selfAttention(projected, HEADS), 'attention.output.dense', 1),
    ]);
    const widened = graph.int8(graph.normalise(mixed, `${layer}.norm2`), graph.layer(`${layer}.mlp.fc1`));
    return graph.op('Add', [mixed, scaled(graph.op('Gelu', [widened]), 'mlp.fc2', 2)]);
  }

  let tokens = embed();
  for (let layer = 0; layer < LAYERS; layer++) tokens = transform(tokens, `encoder.layer.${layer}`);
  return graph.encode(graph.normalise(tokens, 'layernorm'));
}

/** Stretches the trained position embeddings to another grid. Input: `grid`, the values 1, 384, rows, columns. */
export const buildDinov2Positions = (weights: Weights): Uint8Array =>
  buildPositionsGraph(weights('embeddings.position_embeddings').subarray(TOKEN_WIDTH), TRAINED_GRID);
