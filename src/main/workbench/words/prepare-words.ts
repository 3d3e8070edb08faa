import type { Work } from '../../../shared/work.ts';
import { hasKeywords } from '../../library/keywords.ts';
import type { Workbench } from '../workbench.ts';
import { tryWordModel, requireWordModel } from './get-word-model.ts';
import { catchUpIfFew } from './second-pass.ts';

/** For a command that suggests: gets the word model, and lets it read the vocabulary and catch up with the photos. */
export async function prepareWords(workbench: Workbench, work: Work): Promise<boolean> {
  const { library, meanings, vision } = workbench;
  if (!hasKeywords(library) || !(await tryWordModel(workbench, work))) return false;
  await meanings.phrases.complete(meanings.waiting, vision, work);
  await catchUpIfFew(workbench, work);
  return true;
}

export async function prepareForPhrases(workbench: Workbench, work: Work): Promise<void> {
  await requireWordModel(workbench, work);
  await catchUpIfFew(workbench, work);
}
