import type { Decided } from '../../../shared/domain.ts';
import { isInBranch, levelsOf } from '../../../shared/keyword-path.ts';
import { plural } from '../../../shared/plural.ts';
import { decide } from '../../library/decisions.ts';
import type { Workbench } from '../workbench.ts';

/** Makes the same change to each keyword, the deepest first, as one decision. If one is refused, none is made. */
export const changeSeveral = (
  { library }: Workbench,
  paths: string[],
  change: (path: string) => Decided,
): Decided =>
  decide(library, 'vocabulary', () => {
    const deepestFirst = paths.toSorted((a, b) => levelsOf(b).length - levelsOf(a).length);
    const [first, ...others] = deepestFirst.map((path) => change(path).summary);
    return others.length > 0 ? `${first}, and likewise ${plural(others.length, 'other keyword')}` : first!;
  });

/** Those that are not under another of them. */
export const headsAmong = (paths: string[]): string[] =>
  paths.filter((path) => !paths.some((other) => other !== path && isInBranch(other, path)));
