// The sums on vectors that are stored at a byte a value. Each takes all their `codes` and `scales`, and may pick some `rows`.
import { OnnxGraph } from './onnx-graph.ts';
import { type RunGraph, loadGraph } from './onnx-session.ts';

export const ZERO = 128;
const FLOAT = 1;

interface Stored {
  codes: string;
  scales: string;
}

function loadedOnUse(
  build: (graph: OnnxGraph, stored: Stored) => string,
  options?: { allCores: boolean },
): RunGraph {
  let loading: Promise<RunGraph> | undefined;
  function load() {
    const graph = new OnnxGraph();
    const stored = {
      codes: graph.input('codes', ['n', 'width'], 'uint8'),
      scales: graph.input('scales', ['n']),
    };
    return loadGraph(graph.encode(build(graph, stored)), options);
  }
  return async (inputs) => (await (loading ??= load()))(inputs);
}

function picked(graph: OnnxGraph, { codes, scales }: Stored): Stored {
  const rows = graph.input('rows', ['picked'], 'int32');
  return { codes: graph.op('Gather', [codes, rows]), scales: graph.op('Gather', [scales, rows]) };
}

function unpacked(graph: OnnxGraph, { codes, scales }: Stored): string {
  const centred = graph.op('Sub', [
    graph.op('Cast', [codes], { to: FLOAT }),
    graph.constant(Float32Array.of(ZERO)),
  ]);
  return graph.op('Mul', [centred, graph.op('Unsqueeze', [scales, graph.constant(BigInt64Array.of(1n))])]);
}

/** With `queries` that are rounded too, as columns, and their `queryScales`. */
function roundedProducts(graph: OnnxGraph, { codes, scales }: Stored): string {
  const queries = graph.input('queries', ['width', 'm'], 'int8');
  const sums = graph.op('MatMulInteger', [codes, queries, graph.constant(Uint8Array.of(ZERO), [])]);
  const byQuery = graph.op('Cast', [graph.op('Transpose', [sums])], { to: FLOAT });
  return graph.op('Mul', [graph.op('Mul', [byQuery, scales]), graph.input('queryScales', ['m', 1])]);
}

export const runProductsOnAllCores = loadedOnUse(roundedProducts, { allCores: true });

export const runProductsWithAll = loadedOnUse(roundedProducts);

export const runProductsWithRows = loadedOnUse((graph, stored) =>
  roundedProducts(graph, picked(graph, stored)),
);

export const runFloatProducts = loadedOnUse((graph, stored) =>
  graph.op('Gemm', [graph.input('queries', ['m', 'width']), unpacked(graph, picked(graph, stored))], {
    transB: 1,
  }),
);

/** exp(`steepness` · (product − 1)) for each pair. */
export const runKernel = loadedOnUse((graph, stored) => {
  const vectors = unpacked(graph, picked(graph, stored));
  const shortfall = graph.op('Sub', [
    graph.op('Gemm', [vectors, vectors], { transB: 1 }),
    graph.constant(Float32Array.of(1)),
  ]);
  return graph.op('Exp', [graph.op('Mul', [shortfall, graph.input('steepness', [1])])]);
});
