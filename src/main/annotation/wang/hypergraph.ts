import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { clusterEigenvectors } from '../../maths/k-means.ts';
import { indexOfLargest, largest } from '../../maths/largest.ts';

const MOST_CLUSTERS = 6;

/** Dv^-½ H De⁻¹ Hᵀ Dv^-½ (Zhou et al. 2006), with photos as vertices and keywords as hyperedges. */
export function hypergraphAffinity(keywordsOfPhotos: number[][]): Matrix {
  const edges = Map.groupBy(keywordsOfPhotos.flat(), (keywordId) => keywordId);
  return new Matrix(
    keywordsOfPhotos.map((a) =>
      keywordsOfPhotos.map(
        (b) =>
          a.reduce((sum, id) => sum + (b.includes(id) ? 1 / edges.get(id)!.length : 0), 0) /
          Math.sqrt(a.length * b.length),
      ),
    ),
  );
}

/** Wang §5.1: spectral clustering of the hypergraph. The widest gap in its eigenvalues gives the number of clusters. */
export async function clusterHypergraph(keywordsOfPhotos: number[][]): Promise<Int32Array> {
  const affinity = hypergraphAffinity(keywordsOfPhotos);
  const { realEigenvalues: values, eigenvectorMatrix: vectors } = new EigenvalueDecomposition(affinity, {
    assumeSymmetric: true,
  });
  const order = largest(values, values.length);
  // Each part that shares no keyword with the rest has an eigenvalue of 1, and is a cluster however many there are.
  const most = Math.max(MOST_CLUSTERS, values.filter((value) => value > 1 - 1e-9).length);
  const gaps = order.slice(0, most).map((index, i) => values[index]! - (values[order[i + 1]!] ?? 0));
  const leading = order.slice(0, indexOfLargest(gaps) + 1);
  return clusterEigenvectors(
    keywordsOfPhotos.map((_, photo) => Float32Array.from(leading, (index) => vectors.get(photo, index))),
  );
}
