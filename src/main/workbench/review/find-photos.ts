import { setImmediate } from 'node:timers/promises';
import { basename } from 'node:path';
import type { Found, PhotoFilter, PictureToMatch } from '../../../shared/photo-filter.ts';
import { UserError } from '../../../shared/user-error.ts';
import { type Work, unattended } from '../../../shared/work.ts';
import { matchPhrase } from '../../annotation/index/phrase-matches.ts';
import type { PictureIndex } from '../../annotation/index/picture-index.ts';
import type { IndexView } from '../../annotation/knowledge.ts';
import { mostInstructive } from '../../annotation/review/teaching-order.ts';
import { getPhoto } from '../../library/photos.ts';
import { contentIdsOf, listPhotoIds } from '../../library/search-photos.ts';
import { firstCopies } from '../../maths/near-copies.ts';
import { dot } from '../../maths/rows.ts';
import { WORD_SPACE } from '../../spaces/spaces.ts';
import { currentSpace } from '../model/choose-space.ts';
import { descriptorsOf, storedVector } from '../pictures.ts';
import { queryFor, inputPicturesOf } from '../suggesting/input-pictures.ts';
import { hasWordModel } from '../words/word-model-state.ts';
import type { Workbench } from '../workbench.ts';

const MOST_ALIKE = 200;
const stacksByIndex = new WeakMap<PictureIndex, Int32Array>();

/** For each row, the first of its burst or its copies. */
async function stacksOf({ index, likeness, pause }: IndexView): Promise<Int32Array> {
  const { vectors } = index.looks;
  if (stacksByIndex.get(index)?.length !== vectors.count) {
    const isCopy = (a: number, b: number) => dot(vectors.at(a), vectors.at(b)) > likeness.burst;
    stacksByIndex.set(
      index,
      await firstCopies(
        { count: vectors.count, width: vectors.width, products: (rows) => vectors.products(rows), pause },
        isCopy,
      ),
    );
  }
  return stacksByIndex.get(index)!;
}

/** What a picture from anywhere is compared by. It is not added to the library. */
export async function pictureToMatch(
  workbench: Workbench,
  file: string,
  work: Work,
): Promise<PictureToMatch> {
  const needs = { space: currentSpace(workbench) };
  for await (const input of inputPicturesOf(
    workbench,
    { sources: [file], descriptors: descriptorsOf(needs) },
    work,
  )) {
    if ('error' in input)
      throw new UserError(input.isSource ? input.error : `Cannot search by ${input.file}: ${input.error}.`);
    return { name: basename(file), vector: [...queryFor(workbench.library, input, needs)!.vector] };
  }
  throw new UserError(`There is no picture in ${file}.`);
}

/** The photos that a filter lets through, in its order. */
export async function findPhotos(workbench: Workbench, filter: PhotoFilter): Promise<Found> {
  const { library } = workbench;
  const { like, order, isStacked, phrase, atLeast } = filter;
  if (phrase && like !== undefined) throw new UserError('Search by a phrase or by a picture, not by both.');
  // The word model reads the phrase in its worker while the photos are listed here.
  const reading =
    phrase && hasWordModel() ? workbench.typed.embedText(WORD_SPACE, phrase, unattended()) : undefined;
  reading?.catch(() => {});
  if (reading) await setImmediate();
  const all = listPhotoIds(library, filter);
  if (all.length === 0 || (like === undefined && !phrase && order !== 'teaching' && !isStacked))
    return { ids: Int32Array.from(all), stacks: [] };
  const space = currentSpace(workbench);
  const contentIds = contentIdsOf(library, all);
  const vector =
    typeof like === 'number'
      ? storedVector(library, getPhoto(library, like).contentId, space)
      : like && Float32Array.from(like.vector);

  if (phrase && !reading) throw new UserError('Searching by phrase needs the word model.');
  const { index: cache } = workbench.cachesFor(space);
  const phraseVector = await reading;

  return cache.use(async (view) => {
    const { index } = view;
    const rows = contentIds.map((id) => index.rowOf(id) ?? -1);
    const isShown = new Uint8Array(index.rowCount);
    for (const row of rows) isShown[row] = 1;
    const matches =
      phraseVector &&
      (await matchPhrase(index, phraseVector, workbench.meanings.general, {
        isShown: (row) => isShown[row] === 1,
        vectorAt: (row) => storedVector(library, index.idAt(row), WORD_SPACE),
        atLeast,
      }));
    let first: number[] = [];
    if (matches) first = [...matches.good, ...matches.weak];
    else if (vector)
      first = (
        await index.looks.nearest(
          { data: vector, width: vector.length },
          MOST_ALIKE,
          () => (row) => isShown[row] === 1,
        )
      )[0]!.rows;
    else if (order === 'teaching')
      first = await mostInstructive(
        view,
        index.rowsWhere((row) => isShown[row] === 1),
      );
    const ranks = new Map(first.map((row, rank) => [row, rank]));
    const ranked = [...all.keys()]
      .filter((i) => ranks.has(rows[i]!))
      .sort((a, b) => ranks.get(rows[a]!)! - ranks.get(rows[b]!)!);
    const ordered =
      vector || matches ? ranked : [...ranked, ...all.keys().filter((i) => !ranks.has(rows[i]!))];
    const firsts = isStacked ? await stacksOf(view) : undefined;
    const stacks = firsts && [...Map.groupBy(ordered, (i) => firsts[rows[i]!] ?? -1 - i).values()];
    const shown = stacks?.map(([i]) => i!) ?? ordered;
    return {
      ids: Int32Array.from(shown, (i) => all[i]!),
      stacks: stacks?.filter(({ length }) => length > 1).map((stack) => stack.map((i) => all[i]!)) ?? [],
      ...(matches && {
        weakFrom: shown.filter((i) => ranks.get(rows[i]!)! < matches.good.length).length,
        unseen: rows.filter((row) => !index.words.has(row)).length,
      }),
    };
  });
}
