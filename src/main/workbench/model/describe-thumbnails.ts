import type { Work } from '../../../shared/work.ts';
import { type Descriptor, type Values, toBytes } from '../../descriptors/descriptor.ts';
import { addVector, hasVector } from '../../library/contents.ts';
import { photosWithContent } from '../../library/photos.ts';
import type { VisionPool } from '../../vision/vision-pool.ts';
import { UnreadablePicture } from '../../vision/worker/protocol.ts';
import { remakeThumbnail } from '../folders/remake-thumbnail.ts';
import type { Workbench } from '../workbench.ts';

const COMMIT_EVERY_MS = 500;

export interface PassOptions {
  pool?: VisionPool;
  /** Asked before each photo: the contents that go first, if they are still waiting. */
  urgent?: () => Iterable<number>;
}

/** Undefined if the thumbnail is lost, and the photo's file too. */
async function describeOne(
  workbench: Workbench,
  pool: VisionPool,
  id: number,
  { kind }: Descriptor,
  work: Work,
) {
  const [photo] = photosWithContent(workbench.library, id);
  if (!photo) return undefined;
  const describe = () =>
    pool
      .describe({ file: workbench.thumbnailFile(photo.hash), kinds: [kind] }, work)
      .then(({ descriptors }) => descriptors[kind]);
  const unlessUnreadable = (error: unknown) => {
    if (!(error instanceof UnreadablePicture)) throw error;
    return undefined;
  };
  return (
    (await describe().catch(unlessUnreadable)) ??
    remakeThumbnail(workbench, photo.hash).then(describe).catch(unlessUnreadable)
  );
}

/** Computes and keeps a descriptor for these contents, without their originals. Returns those that it could not do. */
export async function describeThumbnails(
  workbench: Workbench,
  descriptor: Descriptor,
  contentIds: number[],
  work: Work,
  { pool = workbench.vision, urgent = () => [] }: PassOptions = {},
): Promise<number[]> {
  const { library } = workbench;
  const waiting = new Set(contentIds);
  const inOrder = waiting.values();
  const failed: number[] = [];
  const described: [contentId: number, values: Values][] = [];
  let committedAt = 0;
  let done = 0;

  function commit(): void {
    committedAt = Date.now();
    if (described.length === 0) return;
    library.write(null, () => {
      for (const [id, values] of described.splice(0)) addVector(library, id, descriptor, toBytes(values));
    });
  }
  async function takeTurns(): Promise<void> {
    while (waiting.size > 0) {
      const id = [...urgent()].find((one) => waiting.has(one)) ?? inOrder.next().value!;
      waiting.delete(id);
      // Another process may have done it meanwhile.
      if (!hasVector(library, id, descriptor)) {
        const values = await describeOne(workbench, pool, id, descriptor, work);
        if (values) described.push([id, values]);
        else failed.push(id);
      }
      if (Date.now() - committedAt > COMMIT_EVERY_MS) commit();
      work.report({ stage: 'Seeing photos', done: ++done, total: contentIds.length });
    }
  }

  const turns = Array.from({ length: pool.size }, takeTurns);
  try {
    await Promise.all(turns);
  } finally {
    waiting.clear();
    await Promise.allSettled(turns);
    commit();
  }
  return failed;
}
