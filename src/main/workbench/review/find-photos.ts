import type { Found, PhotoFilter } from '../../../shared/photo-filter.ts';
import { UserError } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import type { PictureIndex } from '../../annotation/default/picture-index.ts';
import { mostInstructive } from '../../annotation/review/teaching-order.ts';
import { BURST_SIMILARITY } from '../../annotation/shoots.ts';
import { getPhoto } from '../../library/photos.ts';
import { contentIdsOf, listPhotoIds } from '../../library/search-photos.ts';
import { firstCopies } from '../../maths/near-copies.ts';
import { dot } from '../../maths/rows.ts';
import { currentSight } from '../model/choose-sight.ts';
import { namesOf, storedVector } from '../pictures.ts';
import { queryFor, subjectsOf } from '../suggesting/subjects.ts';
import type { Workbench } from '../workbench.ts';

const MOST_ALIKE = 200;
const stacksByIndex = new WeakMap<PictureIndex, Int32Array>();

/** For each row, the first of its burst or its copies. */
async function stacksOf(index: PictureIndex): Promise<Int32Array> {
  const { vectors } = index.looks;
  if (stacksByIndex.get(index)?.length !== vectors.count) {
    const isCopy = (a: number, b: number) => dot(vectors.at(a), vectors.at(b)) > BURST_SIMILARITY;
    stacksByIndex.set(
      index,
      await firstCopies(
        { count: vectors.count, width: vectors.width, products: (rows) => vectors.products(rows) },
        isCopy,
      ),
    );
  }
  return stacksByIndex.get(index)!;
}

/** What a picture from anywhere is compared by. It is not added to the library. */
export async function vectorOfPicture(workbench: Workbench, file: string, work: Work): Promise<Float32Array> {
  const view = { sight: currentSight(workbench), needs: [] };
  for await (const subject of subjectsOf(workbench, { sources: [file], names: namesOf(view) }, work)) {
    if ('error' in subject)
      throw new UserError(
        subject.isSource ? subject.error : `Cannot search by ${subject.file}: ${subject.error}.`,
      );
    return queryFor(workbench.library, subject, view)!.vector;
  }
  throw new UserError(`There is no picture in ${file}.`);
}

/** The photos that a filter lets through, in its order. `dropped` is the vector that `like` may refer to. */
export async function findPhotos(
  workbench: Workbench,
  filter: PhotoFilter,
  dropped?: Float32Array,
): Promise<Found> {
  const { library, knowledge } = workbench;
  const { like, order, isStacked } = filter;
  const all = listPhotoIds(library, filter);
  if (all.length === 0 || (like === undefined && order !== 'teaching' && !isStacked))
    return { ids: Int32Array.from(all), stacks: [] };
  const sight = currentSight(workbench);
  const contentIds = contentIdsOf(library, all);
  const vector =
    typeof like === 'number'
      ? storedVector(library, getPhoto(library, like).contentId, sight)
      : like && dropped;

  return knowledge.use(sight, async ({ index }) => {
    const rows = contentIds.map((id) => index.rowOf(id) ?? -1);
    const isShown = new Uint8Array(index.rowCount);
    for (const row of rows) isShown[row] = 1;
    let first: number[] = [];
    if (vector)
      first = (
        await index.looks.nearest(
          { data: vector, width: vector.length },
          MOST_ALIKE,
          () => (row) => isShown[row] === 1,
        )
      )[0]!.rows;
    else if (order === 'teaching')
      first = await mostInstructive(
        index,
        index.rowsWhere((row) => isShown[row] === 1),
      );
    const ranks = new Map(first.map((row, rank) => [row, rank]));
    const ranked = [...all.keys()]
      .filter((i) => ranks.has(rows[i]!))
      .sort((a, b) => ranks.get(rows[a]!)! - ranks.get(rows[b]!)!);
    const ordered = vector ? ranked : [...ranked, ...all.keys().filter((i) => !ranks.has(rows[i]!))];
    if (!isStacked) return { ids: Int32Array.from(ordered, (i) => all[i]!), stacks: [] };

    const firsts = await stacksOf(index);
    const stacks = [...Map.groupBy(ordered, (i) => firsts[rows[i]!] ?? -1 - i).values()].map((stack) =>
      stack.map((i) => all[i]!),
    );
    return { ids: Int32Array.from(stacks, ([id]) => id!), stacks: stacks.filter(({ length }) => length > 1) };
  });
}
