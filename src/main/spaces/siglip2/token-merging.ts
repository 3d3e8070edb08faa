// Most patches of a photo repeat others. Merging them between layers (Bolya et al., "Token Merging", 2023) saves a fifth
// of the model's time. It departs from that paper in which tokens stay: those that are attended to and unlike the rest.
import type { ModelGraph } from '../models/layers.ts';
import { HEADS, WIDTH } from './shape.ts';

/** The names of two values: the tokens, and how many patches each stands for, as 1 × 1 × tokens. */
export interface Tokens {
  values: string;
  sizes: string;
}

const scalar = (graph: ModelGraph, value: number) => graph.constant(Float32Array.of(value));

/** Attention in which a token counts as often as the patches that it stands for (Bolya Eq. 1). */
export function attendBySize(graph: ModelGraph, [queries, keys, values]: string[], sizes: string) {
  const byHead = (input: string, perm: number[]) =>
    graph.op('Transpose', [graph.op('Reshape', [input, graph.integers(-1, HEADS, WIDTH / HEADS)])], { perm });
  const scaled = graph.op('Mul', [queries!, scalar(graph, Math.sqrt(HEADS / WIDTH))]);
  const products = graph.op('MatMul', [byHead(scaled, [1, 0, 2]), byHead(keys!, [1, 2, 0])]);
  const attention = graph.op('Softmax', [graph.op('Add', [products, graph.op('Log', [sizes])])]);
  const mixed = graph.op('Transpose', [graph.op('MatMul', [attention, byHead(values!, [1, 0, 2])])], {
    perm: [1, 0, 2],
  });
  return { attention, attended: graph.op('Reshape', [mixed, graph.integers(1, -1, WIDTH)]) };
}

/** Keeps `count` tokens. Each of the others is averaged into the one whose key is most like its own. */
export function mergeTokens(
  graph: ModelGraph,
  { values, sizes }: Tokens,
  { keys, attention }: { keys: string; attention: string },
  count: number,
): Tokens {
  const turned = (input: string) => graph.op('Transpose', [input], { perm: [0, 2, 1] });
  const directions = graph.op('LpNormalization', [keys]);
  const likeness = graph.op('MatMul', [directions, turned(directions)]);
  const received = graph.op('ReduceMean', [attention], { axes: [0, 1] });
  const isStronger = graph.op('Greater', [received, turned(received)]);
  const nearestStronger = graph.op(
    'ReduceMax',
    [graph.op('Where', [isStronger, likeness, scalar(graph, -1)])],
    {
      axes: [2],
    },
  );
  const worth = graph.op('Mul', [
    graph.op('Sqrt', [turned(received)]),
    graph.op('Sub', [scalar(graph, 1), nearestStronger]),
  ]);
  const [, kept] = graph.opWithOutputs(
    2,
    'TopK',
    [graph.op('Reshape', [worth, graph.integers(-1)]), graph.integers(count)],
    {},
  );
  const joins = graph.op('Hardmax', [graph.op('Gather', [likeness, kept!], { axis: 1 })], { axis: 1 });
  const shares = graph.op('Mul', [joins, sizes]);
  // Of two tokens that are just the same, one may take in the other and leave it empty.
  const totals = graph.op('Max', [graph.op('ReduceSum', [shares, graph.integers(2)]), scalar(graph, 1e-6)]);
  return { values: graph.op('MatMul', [graph.op('Div', [shares, totals]), values]), sizes: turned(totals) };
}
