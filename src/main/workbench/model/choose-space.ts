import { UserError } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import type { Library } from '../../library/library.ts';
import { contentsLacking } from '../../library/contents.ts';
import { isInstalled } from '../../spaces/models/installed.ts';
import type { Space } from '../../spaces/space.ts';
import { SPACES } from '../../spaces/spaces.ts';
import type { Workbench } from '../workbench.ts';
import { installModel } from './install-model.ts';

const WITHOUT_MODEL =
  'Until then Tagwright compares photos by colour and texture, which is much less accurate. ' +
  'It upgrades the library by itself when the model arrives.';

const { dinov2, colourAndTexture } = SPACES;

/** The best space that a new picture can be described in now. */
export const installedSpace = (): Space => (isInstalled(dinov2.model) ? dinov2 : colourAndTexture);

export const isWhollyDescribed = (library: Library, { descriptors }: Space): boolean =>
  descriptors.every((descriptor) => contentsLacking(library, descriptor).length === 0);

/** For work that must answer at once. A library that the model has wholly described needs no model to be used. */
export const currentSpace = ({ library }: Workbench): Space =>
  isInstalled(dinov2.model) || isWhollyDescribed(library, dinov2) ? dinov2 : colourAndTexture;

/** Gets the model on first use. If it cannot be had, the work goes on without it, and says so. */
export async function chooseSpace({ vision }: Workbench, work: Work): Promise<Space> {
  if (isInstalled(dinov2.model)) return dinov2;
  try {
    await installModel(vision, dinov2.model, work);
    return dinov2;
  } catch (error) {
    work.signal.throwIfAborted();
    if (!(error instanceof UserError)) throw error;
    work.note(`${error.message} ${WITHOUT_MODEL}`);
    return colourAndTexture;
  }
}
