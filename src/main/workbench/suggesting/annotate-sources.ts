import { hasTrainingSet } from '../../library/photo-keywords.ts';
import type { Suggestion } from '../../../shared/domain.ts';
import type { Work } from '../../../shared/work.ts';
import { descriptorsOf } from '../pictures.ts';
import { readySpace } from '../model/ready-space.ts';
import { inputPicturesOf, type Failure, type InputPicture } from './input-pictures.ts';
import { prepareSuggester, type SuggestOptions } from './suggest-keywords.ts';
import type { Workbench } from '../workbench.ts';

export type Annotation = { file: string; suggestions: Suggestion[] } | Failure;

const BATCH_SIZE = 32;

/** Suggests keywords for every picture of the sources. It adds no photo and changes no keyword. */
export async function* annotateSources(
  workbench: Workbench,
  sources: string[],
  options: SuggestOptions,
  work: Work,
): AsyncIterable<Annotation> {
  const space = await readySpace(workbench, work);
  work.report({ stage: 'Getting to know the training set' });
  const { needs, suggest } = await prepareSuggester(
    workbench,
    { ...options, space, waitsFor: 'everything' },
    work,
  );
  const batch: (InputPicture | Failure)[] = [];

  async function annotateBatch(): Promise<Annotation[]> {
    const inputs = batch.splice(0);
    const all = await suggest(inputs.filter((input) => 'hash' in input));
    return inputs.map((input) => {
      if ('error' in input) return input;
      const { file } = input;
      const suggestions = all.shift();
      return suggestions ? { file, suggestions } : { file, error: 'Its file is missing or has changed' };
    });
  }

  for await (const input of inputPicturesOf(
    workbench,
    { sources, descriptors: descriptorsOf(needs) },
    work,
  )) {
    if (batch.push(input) === BATCH_SIZE) yield* await annotateBatch();
  }
  yield* await annotateBatch();
}

export const hasExamples = ({ library }: Workbench): boolean => hasTrainingSet(library);
