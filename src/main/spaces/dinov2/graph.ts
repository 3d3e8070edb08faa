import { OnnxGraph } from '../../maths/onnx-graph.ts';
import { rowAt, rowCount, stackRows, type Rows } from '../../maths/rows.ts';
import { PATCH_SIZE, TOKEN_WIDTH } from './embed.ts';

const LAYERS = 12;
const HEADS = 6;
const TRAINED_GRID = 37;
const INT64 = 7;
// Seven bits, because uint8 × int8 sums can saturate on x86 without VNNI. So all machines agree.
const LARGEST_WEIGHT = 63;

type Weights = (name: string) => Float32Array;

/** Symmetric quantisation with one scale an output, transposed to inputs × outputs. */
function quantise(weights: Rows): { values: Int8Array; scales: Float32Array } {
  const outputs = rowCount(weights);
  const values = new Int8Array(weights.data.length);
  const scales = new Float32Array(outputs);
  for (let output = 0; output < outputs; output++) {
    const row = rowAt(weights, output);
    let most = 1e-12;
    for (let i = 0; i < row.length; i++) most = Math.max(most, Math.abs(row[i]!));
    const scale = (scales[output] = most / LARGEST_WEIGHT);
    for (let i = 0; i < row.length; i++) values[i * outputs + output] = Math.round(row[i]! / scale);
  }
  return { values, scales };
}

/**
 * DINOv2-small as an int8 graph for pictures of any shape.
 * Inputs: `pixels` (1 × 3 × height × width) and `positions` (1 × patches × 384). Output: the final tokens.
 */
export function buildDinov2Graph(weights: Weights): Uint8Array {
  const graph = new OnnxGraph();
  const integers = (...values: number[]) => graph.constant(BigInt64Array.from(values, BigInt));
  const parameters = (name: string) => ['weight', 'bias'].map((part) => weights(`${name}.${part}`));

  /** Dense layers side by side as one. A layer scale that follows them is folded in. */
  function linear(input: string, names: string[], layerScale?: Float32Array): string {
    const joined = (part: string) => {
      const blocks = names.map((name) => weights(`${name}.${part}`));
      return stackRows(blocks, blocks[0]!.length).data;
    };
    const scaled = (values: Float32Array) =>
      graph.constant(values.map((value, output) => value * (layerScale?.[output] ?? 1)));
    const data = joined('weight');
    const bias = joined('bias');
    const width = data.length / bias.length;
    const { values, scales } = quantise({ data, width });
    const matrix = graph.constant(values, [width, bias.length]);
    const noZeroPoint = '';
    return graph.op('DynamicQuantizeMatMul', [input, matrix, scaled(scales), noZeroPoint, scaled(bias)]);
  }

  const normalise = (input: string, name: string) =>
    graph.op('LayerNormalization', [input, ...parameters(name).map((values) => graph.constant(values))], {
      epsilon: 1e-6,
    });

  function embed(): string {
    const [kernel, bias] = parameters('embeddings.patch_embeddings.projection');
    const patches = graph.op(
      'Conv',
      [
        graph.input('pixels', [1, 3, 'height', 'width']),
        graph.constant(kernel!, [TOKEN_WIDTH, 3, PATCH_SIZE, PATCH_SIZE]),
        graph.constant(bias!),
      ],
      { strides: [PATCH_SIZE, PATCH_SIZE] },
    );
    const flat = graph.op('Reshape', [patches, integers(1, TOKEN_WIDTH, -1)]);
    const placed = graph.op('Add', [
      graph.op('Transpose', [flat], { perm: [0, 2, 1] }),
      graph.input('positions', [1, 'patches', TOKEN_WIDTH]),
    ]);
    const position = weights('embeddings.position_embeddings');
    const classToken = weights('embeddings.cls_token').map((value, i) => value + position[i]!);
    return graph.op('Concat', [graph.constant(classToken, [1, 1, TOKEN_WIDTH]), placed], { axis: 1 });
  }

  function transform(input: string, layer: string): string {
    const projections = ['query', 'key', 'value'].map((name) => `${layer}.attention.attention.${name}`);
    const projected = linear(normalise(input, `${layer}.norm1`), projections);
    const split = graph.opWithOutputs(3, 'Split', [projected], { axis: 2 });
    const attended = graph.op('MultiHeadAttention', split, { num_heads: HEADS });
    const layerScale = (index: number) => weights(`${layer}.layer_scale${index}.lambda1`);
    const mixed = graph.op('Add', [
      input,
      linear(attended, [`${layer}.attention.output.dense`], layerScale(1)),
    ]);
    const widened = graph.op('Gelu', [linear(normalise(mixed, `${layer}.norm2`), [`${layer}.mlp.fc1`])]);
    return graph.op('Add', [mixed, linear(widened, [`${layer}.mlp.fc2`], layerScale(2))]);
  }

  let tokens = embed();
  for (let layer = 0; layer < LAYERS; layer++) tokens = transform(tokens, `encoder.layer.${layer}`);
  return graph.encode(normalise(tokens, 'layernorm'));
}

/** Stretches the trained position embeddings to another grid. Input: `grid`, the values 1, 384, rows, columns. */
export function buildPositionsGraph(weights: Weights): Uint8Array {
  const graph = new OnnxGraph();
  const trained = weights('embeddings.position_embeddings').subarray(TOKEN_WIDTH);
  const channelsFirst = { perm: [0, 3, 1, 2] };
  const source = graph.constant(trained, [1, TRAINED_GRID, TRAINED_GRID, TOKEN_WIDTH]);
  const sizes = graph.op('Cast', [graph.input('grid', [4])], { to: INT64 });
  const resized = graph.op('Resize', [graph.op('Transpose', [source], channelsFirst), '', '', sizes], {
    mode: 'cubic',
  });
  return graph.encode(graph.op('Transpose', [resized], { perm: [0, 2, 3, 1] }));
}
