// Both halves of SigLIP 2 as int8 graphs.
import { dot, rowAt } from '../../maths/rows.ts';
import { ModelGraph, buildPositionsGraph } from '../models/layers.ts';
import type { Weights } from '../models/safetensors.ts';
import { WIDTH, PATCH_SIZE, TEXT_LENGTH, PATCH_COUNT } from './shape.ts';
import { type Tokens, attendBySize, mergeTokens } from './token-merging.ts';

const LAYERS = 12;
const TRAINED_GRID = 14;
/** How many of a picture's tokens go on from a layer. Merging in earlier layers loses small things. */
const TOKENS_KEPT: Record<number, number> = { 7: 92, 9: 54 };

function encoder(
  graph: ModelGraph,
  half: string,
  input: string,
  count: number,
  kept: typeof TOKENS_KEPT = {},
): Tokens {
  let tokens = { values: input, sizes: graph.constant(new Float32Array(count).fill(1), [1, 1, count]) };
  for (let index = 0; index < LAYERS; index++) {
    const layer = `${half}.encoder.layers.${index}`;
    const dense = (...names: string[]) => graph.layer(...names.map((name) => `${layer}.${name}`));
    const projected = graph.int8(
      graph.normalise(tokens.values, `${layer}.layer_norm1`),
      dense('self_attn.q_proj', 'self_attn.k_proj', 'self_attn.v_proj'),
    );
    const parts = graph.opWithOutputs(3, 'Split', [projected], { axis: 2 });
    const { attention, attended } = attendBySize(graph, parts, tokens.sizes);
    tokens.values = graph.op('Add', [tokens.values, graph.int8(attended, dense('self_attn.out_proj'))]);
    if (index in kept) tokens = mergeTokens(graph, tokens, { keys: parts[1]!, attention }, kept[index]!);
    const widened = graph.int8(graph.normalise(tokens.values, `${layer}.layer_norm2`), dense('mlp.fc1'));
    tokens.values = graph.op('Add', [
      tokens.values,
      graph.int8ByToken(graph.op('FastGelu', [widened]), dense('mlp.fc2')),
    ]);
  }
  return tokens;
}

/** One learnt query attends to all the patches. What follows is one token's work, and so stays in float. */
function pool(graph: ModelGraph, weights: Weights, { values, sizes }: Tokens): string {
  const head = 'vision_model.head';
  const weight = weights(`${head}.attention.in_proj_weight`);
  const bias = weights(`${head}.attention.in_proj_bias`);
  const probe = weights(`${head}.probe`);
  const query = probe.map((_, i) => dot(probe, rowAt({ data: weight, width: WIDTH }, i)) + bias[i]!);
  const projected = graph.int8(graph.normalise(values, 'vision_model.post_layernorm'), {
    weight: weight.subarray(WIDTH * WIDTH),
    bias: bias.subarray(WIDTH),
  });
  const keysAndValues = graph.opWithOutputs(2, 'Split', [projected], { axis: 2 });
  const { attended } = attendBySize(graph, [graph.constant(query, [1, 1, WIDTH]), ...keysAndValues], sizes);
  const pooled = graph.float(attended, graph.layer(`${head}.attention.out_proj`));
  const widened = graph.float(graph.normalise(pooled, `${head}.layernorm`), graph.layer(`${head}.mlp.fc1`));
  return graph.op('Add', [
    pooled,
    graph.float(graph.op('FastGelu', [widened]), graph.layer(`${head}.mlp.fc2`)),
  ]);
}

export const buildPicturePositions = (weights: Weights): Uint8Array =>
  buildPositionsGraph(weights('vision_model.embeddings.position_embedding.weight'), TRAINED_GRID);

/** Inputs: `patches`, each as three planes of pixels, and their `positions`. */
export function buildPictureGraph(weights: Weights): Uint8Array {
  const graph = new ModelGraph(weights);
  const patches = graph.input('patches', [1, PATCH_COUNT, 3 * PATCH_SIZE * PATCH_SIZE]);
  const embedded = graph.op('Add', [
    graph.float(patches, graph.layer('vision_model.embeddings.patch_embedding')),
    graph.input('positions', [1, PATCH_COUNT, WIDTH]),
  ]);
  return graph.encode(
    pool(graph, weights, encoder(graph, 'vision_model', embedded, PATCH_COUNT, TOKENS_KEPT)),
  );
}

/** Input: `tokens`, the rows of the token table. The last position holds the result. */
export function buildTextGraph(weights: Weights): Uint8Array {
  const graph = new ModelGraph(weights);
  const positions = graph.constant(weights('text_model.embeddings.position_embedding.weight'), [
    1,
    TEXT_LENGTH,
    WIDTH,
  ]);
  const placed = graph.op('Add', [graph.input('tokens', [1, TEXT_LENGTH, WIDTH]), positions]);
  const last = graph.op('Slice', [
    encoder(graph, 'text_model', placed, TEXT_LENGTH).values,
    graph.integers(TEXT_LENGTH - 1),
    graph.integers(TEXT_LENGTH),
    graph.integers(1),
  ]);
  return graph.encode(
    graph.float(graph.normalise(last, 'text_model.final_layer_norm'), graph.layer('text_model.head')),
  );
}
