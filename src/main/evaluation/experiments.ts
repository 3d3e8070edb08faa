import type { EvaluationOptions, AnnotationExperiment } from '../../shared/evaluation.ts';
import { ANNOTATION_METHODS, type AnnotationMethod, type MethodOptions } from '../../shared/methods.ts';
import type { Picture } from '../annotation/picture.ts';
import { seededRandom, shuffled } from '../maths/random.ts';

/** One row of an experiment's table. */
export interface Trial extends MethodOptions {
  label: string;
  method: AnnotationMethod;
  /** In place of the whole training set. */
  train?: Picture[];
  size?: number;
  /** How many of its keywords each test photo keeps. */
  given?: number;
  /** Scores these keywords only. */
  scored?: (keywordId: number) => boolean;
}

export interface Material {
  train: Picture[];
  test: Picture[];
}

const FEATURE_SETS = [
  'colour',
  'wavelets',
  'sift',
  'colour+wavelets+sift',
  'colour/wavelets',
  'colour/sift',
  'sift/wavelets',
];
const SHARES = [0.03, 0.1, 0.3, 1];
const UPDATED_KEYWORDS = 10;

const trial = (method: AnnotationMethod, note?: string, rest?: Partial<Trial>): Trial => ({
  label: [ANNOTATION_METHODS[method], note].filter(Boolean).join(', '),
  method,
  ...rest,
});

function bySize({ train }: Material): Trial[] {
  const order = shuffled(train, seededRandom(0));
  const sizes = [...new Set(SHARES.map((share) => Math.ceil(share * train.length)))];
  return (['default', 'wang'] as const).flatMap((method) =>
    sizes.map((size) => trial(method, undefined, { size, train: order.slice(0, size) })),
  );
}

/** Takes the rarest keywords that can be tested well, so that withholding them leaves most of the training set. */
function beforeAndAfterUpdate({ train, test }: Material): Trial[] {
  const tally = (pictures: Picture[]) =>
    Map.groupBy(
      pictures.flatMap(({ accepted }) => accepted),
      (id) => id,
    );
  const taught = tally(train);
  const tested = tally(test);
  const testCount = (id: number) => Math.min(tested.get(id)?.length ?? 0, 5);
  const withheld = [...taught.keys()]
    .filter((id) => testCount(id) > 0)
    .sort((a, b) => testCount(b) - testCount(a) || taught.get(a)!.length - taught.get(b)!.length)
    .slice(0, Math.min(UPDATED_KEYWORDS, Math.ceil(taught.size / 4)));
  const topicsOf = ({ accepted }: Picture) => accepted.filter((id) => withheld.includes(id));
  const stages = {
    before: train.filter((picture) => topicsOf(picture).length === 0),
    after: train.map((picture) => ({
      ...picture,
      topics: [...picture.topics, ...topicsOf(picture).map((id) => -id)],
    })),
  };
  return (['default', 'wang'] as const).flatMap((method) =>
    Object.entries(stages).flatMap(([stage, pictures]) => [
      trial(method, `those keywords, ${stage}`, { train: pictures, scored: (id) => withheld.includes(id) }),
      trial(method, `the rest, ${stage}`, { train: pictures, scored: (id) => !withheld.includes(id) }),
    ]),
  );
}

export const TRIALS: Record<
  AnnotationExperiment,
  (material: Material, options: EvaluationOptions) => Trial[]
> = {
  quick: (_, { method }) => [trial(method)],
  methods: () => [
    trial('default'),
    trial('wang', 'on the model', { features: 'model' }),
    ...(['wang', 'sbia', 'lta', 'xu', 'modelfmd'] as const).map((method) => trial(method)),
  ],
  given: () =>
    [1, 3].flatMap((given) =>
      (['default', 'wang', 'sbia', 'lta'] as const).map((method) =>
        trial(method, `given ${given}`, { given }),
      ),
    ),
  features: () =>
    [...FEATURE_SETS, 'model'].map((features) =>
      trial('wang', features.replace('/', ' then '), { features }),
    ),
  size: bySize,
  update: beforeAndAfterUpdate,
  graphs: (_, { related }) => [
    trial('nokwcor'),
    trial('xu', 'WordNet', { related: 'wordnet' }),
    trial('xu', 'this library', { related: 'library' }),
    ...(related && !['wordnet', 'library'].includes(related)
      ? [trial('xu', related === 'flickr' ? 'Flickr' : 'the keyword sets', { related })]
      : []),
  ],
  regressions: () => [trial('rr'), trial('ctr-rr'), trial('ppwr'), { ...trial('xu'), label: 'Ctr+PPWR' }],
};
