import type { Work } from '../../shared/work.ts';
import { installModel, modelFolder } from '../vision/model/install.ts';

/** Builds the picture model from the weights in a folder, or from a download. Returns where it is kept. */
export async function setUpModel(weightsFolder: string | undefined, work: Work): Promise<string> {
  await installModel(work, weightsFolder);
  return modelFolder();
}
