// The layers that the models' graphs are made of.
import { OnnxGraph } from '../../maths/onnx-graph.ts';
import { rowCount, rowAt, stackRows, transpose, type Rows } from '../../maths/rows.ts';
import type { Weights } from './safetensors.ts';

// Seven bits, because uint8 × int8 sums can saturate on x86 without VNNI. So all machines agree.
const LARGEST_WEIGHT = 63;
const INT64 = 7;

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

/** A dense layer's weights, outputs × inputs, and its biases. */
export interface Dense {
  weight: Float32Array;
  bias: Float32Array;
}

/** An ONNX graph that is built from a publisher's weights. */
export class ModelGraph extends OnnxGraph {
  readonly #weights: Weights;
  readonly #epsilon: number;

  constructor(weights: Weights, epsilon = 1e-6) {
    super();
    this.#epsilon = epsilon;
    this.#weights = weights;
  }

  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  /** The dense layers of these names, side by side as one. */
  layer(...names: string[]): Dense {
    const joined = (part: string) => {
      const blocks = names.map((name) => this.#weights(`${name}.${part}`));
      return stackRows(blocks, blocks[0]!.length).data;
    };
    return { weight: joined('weight'), bias: joined('bias') };
  }

  normalise(input: string, name: string): string {
    const { weight, bias } = this.layer(name);
    return this.op('LayerNormalization', [input, this.constant(weight), this.constant(bias)], {
      epsilon: this.#epsilon,
    });
  }

  #int8Weights({ weight, bias }: Dense, outputScales?: Float32Array): string[] {
    const width = weight.length / bias.length;
    const { values, scales } = quantise({ data: weight, width });
    return [
      this.constant(values, [width, bias.length]),
      this.constant(scales.map((scale, i) => scale * (outputScales?.[i] ?? 1))),
    ];
  }

  /** Any `outputScales` that follow the layer are folded in. */
  int8(input: string, dense: Dense, outputScales?: Float32Array): string {
    const noZeroPoint = '';
    const bias = this.constant(dense.bias.map((value, i) => value * (outputScales?.[i] ?? 1)));
    return this.op('DynamicQuantizeMatMul', [
      input,
      ...this.#int8Weights(dense, outputScales),
      noZeroPoint,
      bias,
    ]);
  }

  /** For a GELU's output in which a few tokens are a thousand times the rest, which one scale for all would flatten. */
  int8ByToken(input: string, dense: Dense): string {
    const largest = this.op('Max', [
      this.op('ReduceMax', [input], { axes: [-1] }),
      this.constant(Float32Array.of(1)),
    ]);
    const product = this.op('DynamicQuantizeMatMul', [
      this.op('Div', [input, largest]),
      ...this.#int8Weights(dense),
    ]);
    return this.op('Add', [this.op('Mul', [product, largest]), this.constant(dense.bias)]);
  }

  float(input: string, { weight, bias }: Dense): string {
    const width = weight.length / bias.length;
    const matrix = this.constant(transpose({ data: weight, width }).data, [width, bias.length]);
    return this.op('Add', [this.op('MatMul', [input, matrix]), this.constant(bias)]);
  }

  /** `projected` holds the queries, keys and values side by side. */
  selfAttention(projected: string, heads: number): string {
    return this.op('MultiHeadAttention', this.opWithOutputs(3, 'Split', [projected], { axis: 2 }), {
      num_heads: heads,
    });
  }
}

/** Stretches a square of trained position embeddings. Input: `grid`, which is 1, their width, rows and columns. */
export function buildPositionsGraph(trained: Float32Array, side: number): Uint8Array {
  const graph = new OnnxGraph();
  const width = trained.length / side ** 2;
  const sizes = graph.op('Cast', [graph.input('grid', [4])], { to: INT64 });
  const channelsFirst = graph.constant(transpose({ data: trained, width }).data, [1, width, side, side]);
  const resized = graph.op('Resize', [channelsFirst, '', '', sizes], { mode: 'cubic' });
  return graph.encode(graph.op('Transpose', [resized], { perm: [0, 2, 3, 1] }));
}
