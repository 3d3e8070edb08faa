import type { Matrix } from 'ml-matrix';
import type { ComplexGraph } from '../../shared/topics.ts';
import { dot, meanVector, rowAt } from '../maths/rows.ts';
import { clusterMeans, type ClusteredGraph } from './complex-graph.ts';
import type { ThemeModel } from './lda.ts';
import type { Material } from './material.ts';
import { membersOf } from './partition.ts';
import { themeWords } from './themes.ts';

/** The graph that produced a result, with its photos summed up by cluster. */
export function summariseGraph(
  { phrases, vectors }: Material,
  model: ThemeModel,
  S: Matrix,
  A: Matrix,
  clustered: ClusteredGraph,
): ComplexGraph {
  const shares = A.mean('row');
  const looks = membersOf(clustered.photos).map((photos) =>
    meanVector(photos.map((photo) => rowAt(vectors, photo))),
  );
  return {
    themes: themeWords(model, phrases).map((words, theme) => ({
      words,
      cluster: clustered.themes[theme]!,
      share: shares[theme]!,
    })),
    themeLinks: S.to2DArray(),
    photoLinks: clusterMeans(A.transpose(), clustered.photos).transpose().to2DArray(),
    lookLinks: looks.map((a) => looks.map((b) => dot(a, b))),
    D: clustered.D.to2DArray(),
    B: clustered.B.to2DArray(),
    P: clustered.P.to2DArray(),
  };
}
