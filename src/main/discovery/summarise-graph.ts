import { Matrix } from 'ml-matrix';
import type { TopicGraph } from '../../shared/exploration.ts';
import type { ComplexGraph, ThemeGraph } from '../../shared/topics.ts';
import { indexOfLargest } from '../maths/largest.ts';
import { clusterMeans, linkPattern, type ClusteredGraph } from './complex-graph.ts';
import type { ThemeModel } from './lda.ts';
import type { Material } from './material.ts';
import { themeWords } from './themes.ts';

/** The graph that produced a result. It keeps each photo's themes, so that it can be summed up for any grouping. */
export function summariseGraph(
  { phrases }: Material,
  model: ThemeModel,
  S: Matrix,
  A: Matrix,
  clustered: ClusteredGraph,
): ComplexGraph {
  const shares = A.mean('row');
  const byPhoto = A.transpose();
  return {
    themes: themeWords(model, phrases).map((words, theme) => ({ words, share: shares[theme]! })),
    themeLinks: S.to2DArray(),
    photoLinks: clusterMeans(byPhoto, clustered.photos).transpose().to2DArray(),
    photoThemes: byPhoto.to2DArray().map((row) => row.map((share) => Number(share.toFixed(3)))),
  };
}

/**
 * D, B and P (Wang Eq. 5 and step 6) for any groups of photos, given the themes of each one's photos. Each theme goes
 * with the group that it is strongest in.
 */
export function graphOfGroups(
  { themes, themeLinks }: ThemeGraph,
  groups: number[][][],
): Omit<TopicGraph, 'topicIds' | 'lookLinks'> {
  const photoLinks = new Matrix(groups.map((photos) => new Matrix(photos).mean('column'))).transpose();
  const homeOf = photoLinks.to2DArray().map(indexOfLargest);
  const homes = [...groups.keys()].filter((group) => homeOf.includes(group));
  const clusters = Int32Array.from(homeOf, (home) => homes.indexOf(home));
  const D = linkPattern(new Matrix(themeLinks), clusters, clusters);
  const B = clusterMeans(photoLinks, clusters);
  return {
    themes: themes.map(({ words, share }, theme) => ({ words, share, home: homeOf[theme]! })),
    themeLinks,
    photoLinks: photoLinks.to2DArray(),
    homes,
    D: D.to2DArray(),
    B: B.to2DArray(),
    P: D.mmul(B).to2DArray(),
  };
}
