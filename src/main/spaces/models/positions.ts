// A model is trained on one square of patches. Its position embeddings are stretched to any other grid.
import { loadGraph, type Values } from '../../maths/onnx-session.ts';

/** Returns a function that gives a grid's embeddings, row after row, from a graph of `buildPositionsGraph`. */
export async function loadPositions(file: string, width: number) {
  const stretch = await loadGraph(file);
  const byGrid = new Map<string, Float32Array>();
  return async (rows: number, columns: number): Promise<Values> => {
    const grid = Float32Array.of(1, width, rows, columns);
    const data = byGrid.get(grid.join()) ?? (await stretch({ grid: { data: grid, shape: [4] } }));
    byGrid.set(grid.join(), data);
    return { data, shape: [1, rows * columns, width] };
  };
}
