import type { Work } from '../../../shared/work.ts';
import { indexIfMany } from '../suggesting/prepare-annotator.ts';
import type { Workbench } from '../workbench.ts';
import { tryWordModel } from './get-word-model.ts';
import { contentsWaiting, runSecondPass } from './second-pass.ts';

/** For a command that leaves the library ready: the word model sees every photo. A failed download is only noted. */
export async function finishWithWords(workbench: Workbench, work: Work): Promise<void> {
  const contentIds = contentsWaiting(workbench.library);
  if (contentIds.length === 0 || !(await tryWordModel(workbench, work))) return;
  await runSecondPass(workbench, work, { contentIds });
  await indexIfMany(workbench, contentIds.length, work);
}
