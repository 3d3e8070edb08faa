// Both halves of SigLIP 2 as int8 graphs.
import { dot, rowAt } from '../../maths/rows.ts';
import { ModelGraph, buildPositionsGraph } from '../models/layers.ts';
import type { Weights } from '../models/safetensors.ts';
import { WIDTH, PATCH_SIZE, TEXT_LENGTH } from './shape.ts';

const LAYERS = 12;
const HEADS = 12;
const TRAINED_GRID = 14;

function encoder(graph: ModelGraph, input: string, half: string): string {
  let tokens = input;
  for (let index = 0; index < LAYERS; index++) {
    const layer = `${half}.encoder.layers.${index}`;
    const dense = (...names: string[]) => graph.layer(...names.map((name) => `${layer}.${name}`));
    const projections = dense('self_attn.q_proj', 'self_attn.k_proj', 'self_attn.v_proj');
    const attended = graph.selfAttention(
      graph.int8(graph.normalise(tokens, `${layer}.layer_norm1`), projections),
      HEADS,
    );
    const mixed = graph.op('Add', [tokens, graph.int8(attended, dense('self_attn.out_proj'))]);
    const widened = graph.int8(graph.normalise(mixed, `${layer}.layer_norm2`), dense('mlp.fc1'));
    tokens = graph.op('Add', [mixed, graph.int8ByToken(graph.op('FastGelu', [widened]), dense('mlp.fc2'))]);
  }
  return tokens;
}

/** One learnt query attends to all the patches. What follows is one token's work, and so stays in float. */
function pool(graph: ModelGraph, weights: Weights, tokens: string): string {
  const head = 'vision_model.head';
  const weight = weights(`${head}.attention.in_proj_weight`);
  const bias = weights(`${head}.attention.in_proj_bias`);
  const probe = weights(`${head}.probe`);
  const query = probe.map((_, i) => dot(probe, rowAt({ data: weight, width: WIDTH }, i)) + bias[i]!);
  const projected = graph.int8(tokens, {
    weight: weight.subarray(WIDTH * WIDTH),
    bias: bias.subarray(WIDTH),
  });
  const keysAndValues = graph.opWithOutputs(2, 'Split', [projected], { axis: 2 });
  const attended = graph.op('MultiHeadAttention', [graph.constant(query, [1, 1, WIDTH]), ...keysAndValues], {
    num_heads: HEADS,
  });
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
  const patches = graph.input('patches', [1, 'count', 3 * PATCH_SIZE * PATCH_SIZE]);
  const embedded = graph.op('Add', [
    graph.float(patches, graph.layer('vision_model.embeddings.patch_embedding')),
    graph.input('positions', [1, 'count', WIDTH]),
  ]);
  const tokens = graph.normalise(encoder(graph, embedded, 'vision_model'), 'vision_model.post_layernorm');
  return graph.encode(pool(graph, weights, tokens));
}

/** Input: `tokens`, the rows of the token table. The last position holds the result. */
export function buildTextGraph(weights: Weights): Uint8Array {
  const graph = new ModelGraph(weights);
  const positions = graph.constant(weights('text_model.embeddings.position_embedding.weight'), [
    1,
    TEXT_LENGTH,
    WIDTH,
  ]);
  const tokens = encoder(
    graph,
    graph.op('Add', [graph.input('tokens', [1, TEXT_LENGTH, WIDTH]), positions]),
    'text_model',
  );
  const last = graph.op('Slice', [
    tokens,
    graph.integers(TEXT_LENGTH - 1),
    graph.integers(TEXT_LENGTH),
    graph.integers(1),
  ]);
  return graph.encode(
    graph.float(graph.normalise(last, 'text_model.final_layer_norm'), graph.layer('text_model.head')),
  );
}
