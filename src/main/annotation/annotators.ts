import type { AnnotationMethod } from '../../shared/methods.ts';
import type { Annotator } from './annotator.ts';
import { defaultAnnotator } from './default/default-annotator.ts';
import { lta, sbia } from './wang/baselines.ts';
import { wang } from './wang/wang.ts';
import { xu } from './xu/xu.ts';

const WHOLE = { correlation: true, adaptive: true, piecewise: true, constrained: true };

export const ANNOTATORS: Record<AnnotationMethod, Annotator> = {
  default: defaultAnnotator,
  wang,
  sbia,
  lta,
  xu: xu(WHOLE),
  modelfmd: xu({ correlation: false, adaptive: false, piecewise: false, constrained: false }),
  nokwcor: xu({ ...WHOLE, correlation: false }),
  rr: xu({ ...WHOLE, piecewise: false, constrained: false }),
  'ctr-rr': xu({ ...WHOLE, piecewise: false }),
  ppwr: xu({ ...WHOLE, constrained: false }),
};
