import { UserError } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { DESCRIPTOR_KINDS } from '../../descriptors/descriptors.ts';
import type { Sight } from '../../descriptors/sight.ts';
import { contentsLacking } from '../../library/contents.ts';
import { installModel, isModelInstalled } from '../../vision/model/install.ts';
import type { Workbench } from '../workbench.ts';

const WITHOUT_MODEL =
  'Until then Tagwright compares photos by colour and texture, which is much less accurate. ' +
  'It upgrades the library by itself when the model arrives.';

let installing: Promise<void> | undefined;

/** For work that must answer at once. A library that the model has wholly described needs no model to be used. */
export function currentSight({ library }: Workbench): Sight {
  return isModelInstalled() || contentsLacking(library, DESCRIPTOR_KINDS.model).length === 0
    ? 'model'
    : 'classic';
}

/** Gets the model on first use. If it cannot be had, the work goes on without it, and says so. */
export async function chooseSight(work: Work): Promise<Sight> {
  if (isModelInstalled()) return 'model';
  try {
    await (installing ??= installModel(work).finally(() => (installing = undefined)));
    return 'model';
  } catch (error) {
    work.signal.throwIfAborted();
    // It was another job's download, and that job was cancelled.
    if (error instanceof Error && error.name === 'AbortError') return chooseSight(work);
    if (!(error instanceof UserError)) throw error;
    work.note(`${error.message} ${WITHOUT_MODEL}`);
    return 'classic';
  }
}
