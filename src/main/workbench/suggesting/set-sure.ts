import type { Decided } from '../../../shared/domain.ts';
import { decide } from '../../library/decisions.ts';
import { setSureFrom } from '../../library/settings.ts';
import type { Workbench } from '../workbench.ts';

export function changeSureFrom({ library }: Workbench, probability: number): Decided {
  return decide(library, 'vocabulary', () => {
    setSureFrom(library, probability);
    return `Made suggestions sure from ${Math.round(100 * probability)} %`;
  });
}
