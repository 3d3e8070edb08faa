import type { AnnotationMethod, MethodOptions } from './methods.ts';
import { plural } from './plural.ts';

export const ANNOTATION_EXPERIMENTS = {
  quick: {
    title: 'This library',
    about: 'How well the suggestions match the keywords of photos that were held out.',
  },
  methods: {
    title: 'Methods',
    about: 'Both papers’ methods and their baselines, with no keyword given (Wang §6.2, Xu §4.1).',
  },
  given: {
    title: 'Given keywords',
    about:
      'Each photo keeps one or three of its keywords, as SBIA and LTA need. The rest are scored (Wang §6.2).',
  },
  features: {
    title: 'Features',
    about:
      'Wang’s method with each descriptor alone, with all together, and with one for each stage (Wang §6.5).',
  },
  size: {
    title: 'Training size',
    about: 'The same test with less and less of the training set (Wang §6.5).',
  },
  update: {
    title: 'Update',
    about: 'The examples of ten keywords are withheld, and then added as topics (Wang §6.4).',
  },
  graphs: {
    title: 'Keyword graphs',
    about: 'Xu’s method with no keyword graph, and with each source of related tags (Xu §4.2).',
  },
  regressions: {
    title: 'Regressions',
    about: 'Xu’s four ways to weigh a photo’s texts. They differ only where texts name keywords (Xu §4.3).',
  },
};
export type AnnotationExperiment = keyof typeof ANNOTATION_EXPERIMENTS;

const DISCOVERY_EXPERIMENTS = {
  discovery: {
    title: 'Discovery',
    about:
      'Each way of clustering, by NMI against a corpus’s labels or subfolders, over three seeds (Wang §6.3.2).',
  },
  sweep: {
    title: 'Themes and topics',
    about: 'Wang’s three-relation form, by NMI, for each number of themes and of topics (Wang §6.3.1).',
  },
};
export type DiscoveryExperiment = keyof typeof DISCOVERY_EXPERIMENTS;

export const EXPERIMENTS = { ...ANNOTATION_EXPERIMENTS, ...DISCOVERY_EXPERIMENTS };
export type ExperimentName = keyof typeof EXPERIMENTS;

export const isAboutDiscovery = (name: ExperimentName): name is DiscoveryExperiment =>
  name in DISCOVERY_EXPERIMENTS;

export interface EvaluationOptions extends MethodOptions {
  experiment: AnnotationExperiment;
  /** The method of the quick experiment. */
  method: AnnotationMethod;
}

/** Xu's measures: means over keywords. F1 comes from the two means. */
export interface KeywordMeasures {
  precision: number;
  recall: number;
  f1: number;
  /** N+: the keywords that were right at least once. */
  recalled: number;
}

/** Wang's measures: means over photos (Eq. 7–8), and the share of the vocabulary that was used (Eq. 9). */
export interface PhotoMeasures {
  photoPrecision: number;
  photoRecall: number;
  coverage: number;
}

export interface EvaluationRow extends KeywordMeasures, PhotoMeasures {
  label: string;
  /** In the experiment on size, the number of training photos. */
  size?: number;
  /** The share of all its suggestions that are right. */
  right: number;
}

export interface KeywordResult {
  keyword: string;
  examples: number;
  tested: number;
  precision: number;
  recall: number;
}

const missed = ({ tested, recall }: KeywordResult) => tested * (1 - recall);

export const weakestFirst = (keywords: KeywordResult[]): KeywordResult[] =>
  keywords.toSorted((a, b) => a.recall - b.recall || missed(b) - missed(a));

/** Suggestions of about one confidence, and the share of them that were right. */
export interface ConfidenceBin {
  confidence: number;
  right: number;
  count: number;
}

export interface ClusteringRow {
  label: string;
  nmi: number;
  topics: number;
  themes?: number;
}

export interface Evaluation {
  experiment: ExperimentName;
  trainCount: number;
  testCount: number;
  /** How the photos were parted, in words. */
  split: string;
  rows: EvaluationRow[];
  /** In place of the rows, for an experiment on discovery. */
  clusterings?: ClusteringRow[];
  /** The quick experiment only. */
  detail?: { keywords: KeywordResult[]; bins: ConfidenceBin[]; calibrationGap: number };
}

const COLUMNS: {
  key: Exclude<keyof EvaluationRow, 'label' | 'size'>;
  heading: string;
  about: string;
}[] = [
  { key: 'precision', heading: 'P', about: 'Precision, the mean over keywords, at five keywords a photo' },
  { key: 'recall', heading: 'R', about: 'Recall, the mean over keywords, at five keywords a photo' },
  { key: 'f1', heading: 'F1', about: 'From those two means' },
  { key: 'recalled', heading: 'N+', about: 'Keywords that were right at least once' },
  { key: 'right', heading: 'Right', about: 'The share of those suggestions that are right' },
  {
    key: 'photoPrecision',
    heading: 'P@10',
    about: 'Precision, the mean over photos, at ten keywords a photo',
  },
  { key: 'photoRecall', heading: 'R@10', about: 'Recall, the mean over photos, at ten keywords a photo' },
  {
    key: 'coverage',
    heading: 'Coverage',
    about: 'The share of the vocabulary that was used, at ten keywords a photo',
  },
];

export interface ResultTable {
  columns: { heading: string; about: string }[];
  rows: { label: string; cells: string[] }[];
  /** What was measured, in words. */
  basis: string;
}

/** Shares are given as percentages. */
export function tableOf({
  rows,
  clusterings,
  detail,
  trainCount,
  testCount,
  split,
}: Evaluation): ResultTable {
  if (clusterings) {
    return {
      columns: [
        { heading: 'Topics', about: 'How many it made' },
        { heading: 'NMI', about: 'Normalised mutual information, from 0 to 1' },
      ],
      rows: clusterings.map(({ label, topics, nmi }) => ({
        label,
        cells: [String(Number(topics.toFixed(1))), nmi.toFixed(2)],
      })),
      basis: `${plural(testCount, 'photo')}. ${split}.`,
    };
  }
  const gap = detail
    ? ` Stated confidence is off by ${(100 * detail.calibrationGap).toFixed(1)} points on average.`
    : '';
  return {
    columns: COLUMNS,
    rows: rows.map((row) => ({
      label: row.size === undefined ? row.label : `${row.label}, ${plural(row.size, 'photo')}`,
      cells: COLUMNS.map(({ key }) => (key === 'recalled' ? String(row[key]) : (100 * row[key]).toFixed(1))),
    })),
    basis: `${plural(trainCount, 'training photo')} and ${plural(testCount, 'test photo')}. ${split}.${gap}`,
  };
}
