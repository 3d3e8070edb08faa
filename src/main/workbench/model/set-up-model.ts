import type { Work } from '../../../shared/work.ts';
import { installModel, modelFolder } from '../../spaces/models/install.ts';
import { SPACES } from '../../spaces/spaces.ts';
import type { Workbench } from '../workbench.ts';
import { readySpace } from './ready-space.ts';

/** Builds the picture model from the weights in a folder, or from a download. Returns where it is kept. */
export async function setUpModel(
  workbench: Workbench,
  weightsFolder: string | undefined,
  work: Work,
): Promise<string> {
  await installModel(SPACES.dinov2.model, work, weightsFolder);
  await readySpace(workbench, work);
  return modelFolder(SPACES.dinov2.model);
}
