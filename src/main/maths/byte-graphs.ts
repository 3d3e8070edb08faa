// The sums on vectors that are stored at a byte a value. Each takes their `codes` and their `scales`.
import { OnnxGraph } from './onnx-graph.ts';
import { type RunGraph, loadGraph } from './onnx-session.ts';

export const ZERO = 128;
const FLOAT = 1;

function loadedOnUse(
  build: (graph: OnnxGraph, codes: string) => string,
  options?: { allCores: boolean },
): RunGraph {
  let loading: Promise<RunGraph> | undefined;
  function load() {
    const graph = new OnnxGraph();
    return loadGraph(graph.encode(build(graph, graph.input('codes', ['n', 'width'], 'uint8'))), options);
  }
  return async (inputs) => (await (loading ??= load()))(inputs);
}

function unpacked(graph: OnnxGraph, codes: string): string {
  const centred = graph.op('Sub', [
    graph.op('Cast', [codes], { to: FLOAT }),
    graph.constant(Float32Array.of(ZERO)),
  ]);
  return graph.op('Mul', [centred, graph.input('scales', ['n', 1])]);
}

/** With `queries` that are rounded too, as columns, and their `queryScales`. */
export const runRoundedProducts = loadedOnUse(
  (graph, codes) => {
    const queries = graph.input('queries', ['width', 'm'], 'int8');
    const sums = graph.op('MatMulInteger', [codes, queries, graph.constant(Uint8Array.of(ZERO), [])]);
    const byQuery = graph.op('Cast', [graph.op('Transpose', [sums])], { to: FLOAT });
    const scaled = graph.op('Mul', [byQuery, graph.input('scales', ['n'])]);
    return graph.op('Mul', [scaled, graph.input('queryScales', ['m', 1])]);
  },
  { allCores: true },
);

export const runFloatProducts = loadedOnUse((graph, codes) =>
  graph.op('Gemm', [graph.input('queries', ['m', 'width']), unpacked(graph, codes)], { transB: 1 }),
);

/** exp(`steepness` · (product − 1)) for each pair. */
export const runKernel = loadedOnUse((graph, codes) => {
  const vectors = unpacked(graph, codes);
  const shortfall = graph.op('Sub', [
    graph.op('Gemm', [vectors, vectors], { transB: 1 }),
    graph.constant(Float32Array.of(1)),
  ]);
  return graph.op('Exp', [graph.op('Mul', [shortfall, graph.input('steepness', [1])])]);
});
