// A BERT encoder as an int8 graph.
import { ModelGraph } from '../models/layers.ts';
import type { Weights } from '../models/safetensors.ts';

const LAYERS = 12;
const HEADS = 12;
const EPSILON = 1e-12;

/** Input: `tokens`, the rows of the token table. Output: the mean over the tokens. */
export function buildSentenceGraph(
  weights: Weights,
  { width, mostTokens }: { width: number; mostTokens: number },
): Uint8Array {
  const graph = new ModelGraph(weights, EPSILON);
  const input = graph.input('tokens', [1, 'count', width]);
  const firstType = weights('embeddings.token_type_embeddings.weight');
  const positions = weights('embeddings.position_embeddings.weight', { first: 0, count: mostTokens * width });
  const added = graph.constant(
    positions.map((value, i) => value + firstType[i % width]!),
    [1, mostTokens, width],
  );
  const count = graph.op('Shape', [input], { start: 1, end: 2 });
  let tokens = graph.normalise(
    graph.op('Add', [input, graph.op('Slice', [added, graph.integers(0), count, graph.integers(1)])]),
    'embeddings.LayerNorm',
  );
  for (let index = 0; index < LAYERS; index++) {
    const layer = `encoder.layer.${index}`;
    const dense = (from: string, ...names: string[]) =>
      graph.int8(from, graph.layer(...names.map((name) => `${layer}.${name}`)));
    const attended = graph.selfAttention(
      dense(tokens, 'attention.self.query', 'attention.self.key', 'attention.self.value'),
      HEADS,
    );
    const mixed = graph.normalise(
      graph.op('Add', [tokens, dense(attended, 'attention.output.dense')]),
      `${layer}.attention.output.LayerNorm`,
    );
    const widened = graph.op('Gelu', [dense(mixed, 'intermediate.dense')]);
    tokens = graph.normalise(
      graph.op('Add', [mixed, dense(widened, 'output.dense')]),
      `${layer}.output.LayerNorm`,
    );
  }
  return graph.encode(graph.op('ReduceMean', [tokens], { axes: [1] }));
}
