import type { Work } from '../../../shared/work.ts';
import { hasKeywords } from '../../library/keywords.ts';
import type { Workbench } from '../workbench.ts';
import { tryWordModel, requireWordModel } from './get-word-model.ts';
import { catchUpIfFew } from './second-pass.ts';

/** For a command that names topics: gets the word model, and lets it read the vocabulary. False if it must do without. */
export async function prepareToName(workbench: Workbench, work: Work): Promise<boolean> {
  const { meanings, vision } = workbench;
  if (!(await tryWordModel(workbench, work))) return false;
  await meanings.phrases.complete(meanings.waiting, vision, work);
  return true;
}

/** For one that suggests. The word model catches up with the photos too. */
export async function prepareWords(workbench: Workbench, work: Work): Promise<void> {
  if (hasKeywords(workbench.library) && (await prepareToName(workbench, work)))
    await catchUpIfFew(workbench, work);
}

export async function prepareForPhrases(workbench: Workbench, work: Work): Promise<void> {
  await requireWordModel(workbench, work);
  await catchUpIfFew(workbench, work);
}
