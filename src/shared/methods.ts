import { UserError } from './user-error.ts';

export const ANNOTATION_METHODS = {
  default: 'Tagwright',
  wang: 'Wang',
  sbia: 'SBIA',
  lta: 'LTA',
  xu: 'Xu',
  modelfmd: 'ModelFMD',
  nokwcor: 'noKWCor',
  rr: 'RR',
  'ctr-rr': 'Ctr+RR',
  ppwr: 'PPWR',
};
export type AnnotationMethod = keyof typeof ANNOTATION_METHODS;

export const CLUSTERING_METHODS = {
  default: 'Tagwright',
  three: 'Wang, three relations',
  two: 'Wang, two relations',
  kmeans: 'k-means',
};
export type ClusteringMethod = keyof typeof CLUSTERING_METHODS;

export const DISCOVERY_METHODS = { ...CLUSTERING_METHODS, xu: 'Xu, by what pages name' };
export type DiscoveryMethod = keyof typeof DISCOVERY_METHODS;

const FEATURES = ['colour', 'wavelets', 'sift', 'model'] as const;
export type Feature = (typeof FEATURES)[number];

export interface MethodOptions {
  /** For Wang and its baselines: "colour+sift" combines two, and "colour/sift" gives each stage its own. */
  features?: string;
  /** For Xu's keyword graph: "library", "wordnet", or a keyword table. */
  related?: string;
}

/** The features that choose the groups, and those that choose the photos. */
export function featureStages(features = 'colour+wavelets+sift'): [Feature[], Feature[]] {
  const stages = features
    .toLowerCase()
    .replaceAll('color', 'colour')
    .split('/')
    .map((stage) => stage.split('+').map((name) => name.trim()));
  if (stages.length > 2 || stages.flat().some((name) => !FEATURES.includes(name as Feature))) {
    throw new UserError(
      `The features are ${FEATURES.join(', ')}. Join them with "+", or part two stages with "/".`,
    );
  }
  return [stages[0], stages.at(-1)] as [Feature[], Feature[]];
}
