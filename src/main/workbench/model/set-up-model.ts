import type { Work } from '../../../shared/work.ts';
import { modelFolder, isInstalled } from '../../spaces/models/installed.ts';
import { SPACES, MODELS, TEXT_SPACES } from '../../spaces/spaces.ts';
import { wordModelState } from '../words/word-model-state.ts';
import type { Workbench } from '../workbench.ts';
import { installedSpace } from './choose-space.ts';
import { installModel, installModelsFrom } from './install-model.ts';
import { readySpace } from './ready-space.ts';

interface Wanted {
  /** With the models' files, in place of a download. */
  folder?: string;
  /** They are fetched and built again, though they are there. */
  rebuild?: boolean;
}

/** Installs the models that a folder holds, or downloads all that are wanted. Returns those that are ready. */
export async function setUpModels(
  workbench: Workbench,
  { folder, rebuild }: Wanted,
  work: Work,
): Promise<{ title: string; folder: string }[]> {
  const { vision } = workbench;
  const wanted = MODELS.filter(
    (model) => wordModelState() !== 'off' || !TEXT_SPACES.some((space) => space.model === model),
  );
  if (folder) await installModelsFrom(vision, folder, work);
  else for (const model of wanted) await installModel(vision, model, work, { rebuild });
  if (installedSpace().model) await readySpace(workbench, work);
  return wanted.filter(isInstalled).map((model) => ({ title: model.title, folder: modelFolder(model) }));
}

export async function setUpPictureModel(workbench: Workbench, work: Work): Promise<void> {
  await installModel(workbench.vision, SPACES.dinov2.model, work);
  await readySpace(workbench, work);
}
