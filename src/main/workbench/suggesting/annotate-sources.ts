import { pMapIterable } from 'p-map';
import { ANNOTATORS } from '../../annotation/annotators.ts';
import { hasKeywords } from '../../library/keywords.ts';
import { hasTrainingSet } from '../../library/photo-keywords.ts';
import type { Suggestion } from '../../../shared/domain.ts';
import type { Work } from '../../../shared/work.ts';
import { descriptorsOf } from '../pictures.ts';
import { readySpace } from '../model/ready-space.ts';
import { prepareWords } from '../words/prepare-words.ts';
import { wordModelState } from '../words/word-model-state.ts';
import { inputPicturesOf, type Failure, type InputPicture } from './input-pictures.ts';
import { prepareSuggester, type SuggestOptions } from './suggest-keywords.ts';
import type { Workbench } from '../workbench.ts';

export type Annotation = { file: string; suggestions: Suggestion[] } | Failure;

const BATCH_SIZE = 32;
/** With the word model the first batch is larger, since its pictures are the company that all are judged in. */
const COMPANY_SIZE = 256;

/** Suggests keywords for every picture of the sources. It adds no photo and changes no keyword. */
export async function* annotateSources(
  workbench: Workbench,
  sources: string[],
  options: SuggestOptions,
  work: Work,
): AsyncIterable<Annotation> {
  const space = await readySpace(workbench, work);
  if (ANNOTATORS[options.method ?? 'default'].usesWords) await prepareWords(workbench, work);
  work.report({ stage: 'Getting to know the training set' });
  const { needs, suggest } = await prepareSuggester(
    workbench,
    { ...options, space, waitsFor: 'everything', many: {} },
    work,
  );

  async function* batches() {
    const batch: (InputPicture | Failure)[] = [];
    let size = needs.words ? COMPANY_SIZE : BATCH_SIZE;
    for await (const input of inputPicturesOf(
      workbench,
      { sources, descriptors: descriptorsOf(needs) },
      work,
    )) {
      if (batch.push(input) < size) continue;
      yield batch.splice(0);
      size = BATCH_SIZE;
    }
    yield batch;
  }

  async function annotateBatch(inputs: (InputPicture | Failure)[]): Promise<Annotation[]> {
    const all = await suggest(inputs.filter((input) => 'hash' in input));
    return inputs.map((input) => {
      if ('error' in input) return input;
      const { file } = input;
      const suggestions = all.shift();
      return suggestions ? { file, suggestions } : { file, error: 'Its file is missing or has changed' };
    });
  }

  // The papers' annotators answer one call at a time.
  const concurrency = (options.method ?? 'default') === 'default' ? workbench.threads.size + 1 : 1;
  for await (const annotations of pMapIterable(batches(), annotateBatch, { concurrency })) yield* annotations;
}

/** Why nothing can be suggested from looks, if that is so. */
export function whatIsLacking(
  { library }: Workbench,
  { method = 'default' }: SuggestOptions,
): string | undefined {
  if (hasTrainingSet(library)) return undefined;
  const advice = 'The training set is empty. Import photos with keywords, or approve a topic.';
  if (!ANNOTATORS[method].usesWords) return advice;
  if (wordModelState() === 'off')
    return `${advice} With the word model, which is turned off, keywords would need no examples.`;
  return hasKeywords(library)
    ? undefined
    : 'The library has no keywords. "tagwright vocabulary starter" adds general ones, which need no examples.';
}
