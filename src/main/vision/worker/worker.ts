// A vision worker: the only kind of process that loads sharp, which crashes inside Electron on Linux.
import sharp from 'sharp';
import { reasonOf } from '../../../shared/user-error.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import { inputSize, loadDinov2, standardise, type Embed } from '../model/dinov2.ts';
import { decode } from './decode.ts';
import { UnreadablePicture, type Reply, type TaskRequest, type Tasks } from './protocol.ts';

let embed: Embed;

async function describe({
  file,
  thumbnailFile,
}: Tasks['describe']['input']): Promise<Tasks['describe']['output']> {
  const picture = await decode(file);
  const size = inputSize(picture.size);
  const rgb = await picture
    .reduced()
    .resize({ ...size, fit: 'fill', kernel: 'cubic' })
    .raw()
    .toBuffer();
  const vector = await embed(standardise(rgb), size);
  if (thumbnailFile) {
    const thumbnail = await picture.reduced().jpeg({ quality: 82, optimiseCoding: false }).toBuffer();
    await writeAtomically(thumbnailFile, thumbnail, { flush: false });
  }
  return { ...picture.size, vector: Buffer.from(vector.buffer).toString('base64') };
}

async function draw({ svg, file }: Tasks['draw']['input']): Promise<null> {
  await writeAtomically(file, await sharp(Buffer.from(svg)).jpeg({ quality: 90 }).toBuffer());
  return null;
}

function answer(task: Promise<unknown>): void {
  // A failed send means that the engine is gone, and 'disconnect' follows.
  const send = (reply: Reply) => process.send!(reply, () => {});
  task.then(
    (output) => send({ output: output ?? null }),
    (error: unknown) => send({ error: reasonOf(error), unreadable: error instanceof UnreadablePicture }),
  );
}

// Ctrl+C reaches the whole process group; the engine decides what to finish.
process.on('SIGINT', () => {});
process.on('disconnect', () => process.exit());
process.on('message', (task: TaskRequest) =>
  answer(task.name === 'draw' ? draw(task.input) : describe(task.input)),
);

answer(loadDinov2(process.argv[2]!).then((model) => void (embed = model)));
