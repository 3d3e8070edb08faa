import type { ComplexGraph } from '../../shared/topics.ts';
import type { Likeness } from '../descriptors/likeness.ts';
import type { Random } from '../maths/random.ts';
import { selectRows, type Rows } from '../maths/rows.ts';
import type { Bag, Phrase } from '../text/phrases.ts';
import type { Partition } from './partition.ts';

/** The photos to cluster: the words and the vector of each. */
export interface Material {
  phrases: Phrase[];
  bags: Bag[];
  vectors: Rows;
  likeness: Likeness;
}

export const partOf = ({ bags, vectors, ...rest }: Material, photos: number[]): Material => ({
  ...rest,
  bags: photos.map((photo) => bags[photo]!),
  vectors: selectRows(vectors, photos),
});

export interface ClusteringOptions {
  /** Steps coarser (below 0) or finer than the number of topics that it would choose. */
  detail?: number;
  topicCount?: number;
  themeCount?: number;
  /** The topic that each photo is in already, which is then the start. */
  earlier?: number[];
  /** Within one topic, where groups may run together more. */
  isSubdivision?: boolean;
}

export interface Clustering {
  photos: Partition;
  graph: ComplexGraph | null;
  settings: object;
  /** L of Wang Eq. 4, for a method that has a graph. */
  loss?: number;
}

export type Clusterer = (
  material: Material,
  options: ClusteringOptions,
  random: Random,
  report: (stage: string, done?: number, total?: number) => void,
) => Promise<Clustering>;
