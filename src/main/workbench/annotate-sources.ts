import { resolve } from 'node:path';
import type { Suggestion } from '../../shared/domain.ts';
import { UserError } from '../../shared/user-error.ts';
import type { Work } from '../../shared/work.ts';
import { findPhoto, getPhotos, listPhotoIds } from '../library/photos.ts';
import { examineFiles } from './examine-files.ts';
import { corpusNamed, readSource, type SourceEntry } from './read-source.ts';
import { suggestKeywords, type Subject, type SuggestOptions } from './suggest-keywords.ts';
import type { Workbench } from './workbench.ts';

type Failure = { file: string; error: string };
type Input = { file: string; subject: Subject } | Failure;
export type Annotation = { file: string; suggestions: Suggestion[] } | Failure;

/** Pictures that share one pass over the training set. */
const BATCH_SIZE = 32;
const STAGE = 'Suggesting keywords';

async function* inputsOfPaths(workbench: Workbench, paths: string[], work: Work): AsyncIterable<Input> {
  const entries: SourceEntry[] = [];
  const failures: Failure[] = [];
  let sourcesRead = 0;
  for (const path of paths) {
    try {
      const source = await readSource(path, work);
      for (const entry of source.entries) entries.push(entry);
      for (const { file, reason } of source.skipped) failures.push({ file, error: reason });
      sourcesRead++;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      failures.push({ file: resolve(path), error: error.message });
    }
  }
  if (sourcesRead === 0) throw new UserError(failures.map(({ error }) => error).join('\n'));

  let done = 0;
  for await (const result of examineFiles(workbench, entries, { thumbnails: false }, work)) {
    const { file } = result.entry;
    work.report({ stage: STAGE, done: ++done, total: entries.length });
    if ('reason' in result) yield { file, error: result.reason };
    else yield { file, subject: { picture: result.picture, photo: findPhoto(workbench.library, file) } };
  }
  yield* failures;
}

async function* inputsOf(workbench: Workbench, sources: string[], work: Work): AsyncIterable<Input> {
  const { library } = workbench;
  const paths: string[] = [];
  for (const source of sources) {
    const corpus = corpusNamed(library, source);
    if (!corpus) paths.push(source);
    const photos = corpus ? getPhotos(library, listPhotoIds(library, { corpusId: corpus.id })) : [];
    for (const [index, photo] of photos.entries()) {
      work.signal.throwIfAborted();
      work.report({ stage: STAGE, done: index + 1, total: photos.length });
      yield { file: photo.file, subject: { picture: photo, photo } };
    }
  }
  if (paths.length > 0) yield* inputsOfPaths(workbench, paths, work);
}

/** Suggests keywords for every picture of the sources. It adds and changes nothing. */
export async function* annotateSources(
  workbench: Workbench,
  sources: string[],
  options: SuggestOptions,
  work: Work,
): AsyncIterable<Annotation> {
  const batch: Input[] = [];
  async function annotateBatch(): Promise<Annotation[]> {
    const inputs = batch.splice(0);
    const subjects = inputs.flatMap((input) => ('subject' in input ? [input.subject] : []));
    const suggestions = await suggestKeywords(workbench, subjects, options);
    return inputs.map((input) =>
      'error' in input ? input : { file: input.file, suggestions: suggestions.shift()! },
    );
  }

  for await (const input of inputsOf(workbench, sources, work)) {
    if (batch.push(input) === BATCH_SIZE) yield* await annotateBatch();
  }
  yield* await annotateBatch();
}
