// A vision worker: the only kind of process that loads sharp, which crashes inside Electron on Linux.
import { join } from 'node:path';
import sharp from 'sharp';
import { reasonOf } from '../../../shared/user-error.ts';
import { toBytes } from '../../descriptors/descriptor.ts';
import { overlapOf } from '../../descriptors/overlap.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import { modelFolder } from '../../spaces/models/installed.ts';
import { MODELS, TEXT_SPACES } from '../../spaces/spaces.ts';
import { decode, fromPixels } from './decode.ts';
import { DECODED_SIDE, describe } from './describe.ts';
import { UnreadablePicture, type Reply, type TaskRequest, type Tasks } from './protocol.ts';

const PREVIEW_SIDE = 2400;

async function draw({ svg, file, format }: Tasks['draw']['input']): Promise<null> {
  // A chart is drawn at twice its size, for print. It is our own, and may be large with its thumbnails.
  const drawn = sharp(Buffer.from(svg), { density: format === 'png' ? 144 : 72, unlimited: true });
  await writeAtomically(
    file,
    await (format === 'png' ? drawn.png() : drawn.jpeg({ quality: 90 })).toBuffer(),
  );
  return null;
}

async function preview({ file }: Tasks['preview']['input']): Promise<string> {
  const { reduced } = await decode(file, PREVIEW_SIDE);
  return (await fromPixels(reduced).jpeg({ quality: 88, optimiseCoding: false }).toBuffer()).toString(
    'base64',
  );
}

async function overlap({ files, enough }: Tasks['overlap']['input']): Promise<number> {
  const first = await decode(files[0], DECODED_SIDE);
  const second = await decode(files[1], DECODED_SIDE);
  return overlapOf(first.reduced, second.reduced, enough);
}

async function embedText({ model, text }: Tasks['embedText']['input']): Promise<string> {
  const space = TEXT_SPACES.find((one) => one.model.name === model)!;
  return Buffer.from(toBytes(await space.embedText(text))).toString('base64');
}

async function buildModel({ name, source }: Tasks['buildModel']['input']): Promise<null> {
  const model = MODELS.find((one) => one.name === name)!;
  for await (const [file, data] of model.build(source))
    await writeAtomically(join(modelFolder(model), file), data);
  return null;
}

const TASKS = { draw, preview, overlap, describe, embedText, buildModel };

function answer(task: Promise<unknown>): void {
  // A failed send means that the engine is gone, and 'disconnect' follows.
  const send = (reply: Reply) => process.send!(reply, () => {});
  task.then(
    (output) => send({ output: output ?? null }),
    (error: unknown) => send({ error: reasonOf(error), unreadable: error instanceof UnreadablePicture }),
  );
}

// These reach the whole process group; the engine decides what to finish.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
process.on('disconnect', () => process.exit());
process.on('message', (task: TaskRequest) => answer(TASKS[task.name](task.input as never)));

answer(Promise.resolve());
