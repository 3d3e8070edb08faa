import type { Work } from '../../../shared/work.ts';
import { DESCRIPTOR_KINDS } from '../../descriptors/descriptors.ts';
import { contentsLacking } from '../../library/contents.ts';
import { installModel, isModelInstalled, modelFolder } from '../../vision/model/install.ts';
import { completeTopicMeans } from '../topics/approve-topics.ts';
import { completeDescriptors } from './complete-descriptors.ts';
import type { Workbench } from '../workbench.ts';

export const needsUpgrade = ({ library }: Workbench): boolean =>
  isModelInstalled() && contentsLacking(library, DESCRIPTOR_KINDS.model).length > 0;

/** Gives the model's vectors to the photos and topics that were stored without it. */
export async function upgradeLibrary(workbench: Workbench, work: Work): Promise<void> {
  if (!needsUpgrade(workbench)) return;
  await completeDescriptors(workbench, ['model'], work);
  completeTopicMeans(workbench);
}

/** Builds the picture model from the weights in a folder, or from a download. Returns where it is kept. */
export async function setUpModel(
  workbench: Workbench,
  weightsFolder: string | undefined,
  work: Work,
): Promise<string> {
  await installModel(work, weightsFolder);
  await upgradeLibrary(workbench, work);
  return modelFolder();
}
