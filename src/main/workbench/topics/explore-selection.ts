import type { PhotosFound, TellingWords } from '../../../shared/exploration.ts';
import type { Work } from '../../../shared/work.ts';
import type { DescribedGroup } from '../../discovery/describe-groups.ts';
import { getRun, membersOfRun } from '../../library/runs.ts';
import { findPhotos } from '../review/find-photos.ts';
import { hasWordModel } from '../words/word-model-state.ts';
import type { Workbench } from '../workbench.ts';
import { Namer } from './naming/namer.ts';
import { wordsOfGroups } from './recount.ts';
import { remember } from './remember.ts';
import { sensitivityTest } from './sensitive-words.ts';

const NAMES_OFFERED = 5;

interface Selection {
  runId: number;
  photoIds: number[];
}

export function tellingWords(
  { library }: Workbench,
  { keywords, size, others, elsewhere }: DescribedGroup,
): TellingWords {
  const isSensitive = sensitivityTest(library);
  const words = keywords.map(({ keyword, chi2, share }, i) => ({
    keyword,
    chi2,
    count: Math.round(share * size),
    elsewhere: elsewhere[i]!,
  }));
  return { size, others, words: words.filter(({ keyword }) => !isSensitive(keyword)) };
}

/** Counted once for both its words and its names. */
const described = (workbench: Workbench, { runId, photoIds }: Selection, work: Work) =>
  remember(workbench, 'selection', [workbench.library.changeCount, runId, photoIds], () =>
    wordsOfGroups(workbench, runId, [{ photos: photoIds }], work).then(([group]) => group!),
  );

/** The χ² words of some photos against the rest of their run. */
export const selectionWords = async (
  workbench: Workbench,
  selection: Selection,
  work: Work,
): Promise<TellingWords> => tellingWords(workbench, await described(workbench, selection, work));

/** What they could be called, the best first. */
export async function selectionNames(
  workbench: Workbench,
  selection: Selection,
  work: Work,
): Promise<string[]> {
  const group = { ...(await described(workbench, selection, work)), photos: selection.photoIds };
  const namer = new Namer(workbench, getRun(workbench.library, selection.runId).corpusId, work);
  const [named] = await namer.nameSiblings([group], []);
  return named!.names.slice(0, NAMES_OFFERED);
}

/** A run's photos that have these words and, `withPictures`, those that the word model sees them in. */
export async function findInRun(
  workbench: Workbench,
  { runId, text, withPictures }: { runId: number; text: string; withPictures?: boolean },
): Promise<PhotosFound> {
  const among = membersOfRun(workbench.library, runId).map(({ photoId }) => photoId);
  const { ids } = await findPhotos(workbench, { among, text });
  if (!withPictures) return { ids: [...ids], byWords: ids.length, unseen: 0 };
  const seen = hasWordModel() ? await findPhotos(workbench, { among, phrase: text }) : undefined;
  return {
    ids: [...new Set([...ids, ...(seen?.ids.subarray(0, seen.weakFrom) ?? [])])],
    byWords: ids.length,
    unseen: seen ? (seen.unseen ?? 0) : among.length,
  };
}
