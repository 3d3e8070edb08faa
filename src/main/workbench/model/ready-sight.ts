import type { Work } from '../../../shared/work.ts';
import { DESCRIPTORS_OF_SIGHT, type Sight } from '../../descriptors/sight.ts';
import { chooseSight } from './choose-sight.ts';
import { completeDescriptors } from './complete-descriptors.ts';
import { upgradeLibrary } from './set-up-model.ts';
import type { Workbench } from '../workbench.ts';

/** The best sight that can be had, with every photo of the library described for it. */
export async function readySight(workbench: Workbench, work: Work): Promise<Sight> {
  const sight = await chooseSight(work);
  await (sight === 'model'
    ? upgradeLibrary(workbench, work)
    : completeDescriptors(workbench, DESCRIPTORS_OF_SIGHT[sight], work));
  return sight;
}
