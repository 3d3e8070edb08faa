import type { Work } from '../../../shared/work.ts';
import type { Space } from '../../spaces/space.ts';
import { completeTopicMeans } from '../topics/topic-means.ts';
import type { Workbench } from '../workbench.ts';
import { installedSpace, isWhollyDescribed, chooseSpace } from './choose-space.ts';
import { completeDescriptors } from './complete-descriptors.ts';

/** Whether some photos were stored in another space than the best one that is installed. */
export const needsUpgrade = ({ library }: Workbench): boolean =>
  installedSpace().model !== undefined && !isWhollyDescribed(library, installedSpace());

/** The best space that can be had, with every photo and approved topic of the library described in it. */
export async function readySpace(workbench: Workbench, work: Work): Promise<Space> {
  const space = await chooseSpace(workbench, work);
  if (isWhollyDescribed(workbench.library, space)) return space;
  await completeDescriptors(workbench, space.descriptors, work);
  completeTopicMeans(workbench, space);
  return space;
}
