import type { ComplexGraph } from '../../shared/topics.ts';
import type { Random } from '../maths/random.ts';
import { selectRows, type Rows } from '../maths/rows.ts';
import type { Bag, Term } from '../text/terms.ts';
import type { Partition } from './partition.ts';

/** The photos to cluster: the words and the vector of each. */
export interface Material {
  terms: Term[];
  bags: Bag[];
  vectors: Rows;
}

export const partOf = ({ terms, bags, vectors }: Material, photos: number[]): Material => ({
  terms,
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
}

export type Clusterer = (
  material: Material,
  options: ClusteringOptions,
  random: Random,
  report: (stage: string, done?: number, total?: number) => void,
) => Promise<Clustering>;
