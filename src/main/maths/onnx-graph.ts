import onnxProto from 'onnx-proto';

const { onnx } = onnxProto;
const { DataType } = onnx.TensorProto;
const { AttributeType } = onnx.AttributeProto;

type Attribute = string | number | number[];
type Attributes = Record<string, Attribute>;
type Shape = (number | string)[];

/** Operators that ONNX Runtime adds to the standard set. */
const FUSED = new Set(['DynamicQuantizeMatMul', 'MultiHeadAttention', 'Gelu', 'FastGelu']);

function attribute([name, value]: [string, Attribute]): onnxProto.onnx.IAttributeProto {
  if (typeof value === 'string') return { name, type: AttributeType.STRING, s: Buffer.from(value) };
  if (Array.isArray(value)) return { name, type: AttributeType.INTS, ints: value };
  if (Number.isInteger(value)) return { name, type: AttributeType.INT, i: value };
  return { name, type: AttributeType.FLOAT, f: value };
}

const TYPES = {
  float32: DataType.FLOAT,
  uint8: DataType.UINT8,
  int8: DataType.INT8,
  int32: DataType.INT32,
  int64: DataType.INT64,
};
type Type = keyof typeof TYPES;

function declared(name: string, type: Type, shape?: Shape): onnxProto.onnx.IValueInfoProto {
  const dim = shape?.map((size) => (typeof size === 'string' ? { dimParam: size } : { dimValue: size }));
  return { name, type: { tensorType: { elemType: TYPES[type], shape: dim && { dim } } } };
}

/** Writes an ONNX model. Each method returns the name of the value it made. */
export class OnnxGraph {
  readonly #inputs: onnxProto.onnx.IValueInfoProto[] = [];
  readonly #constants: onnxProto.onnx.ITensorProto[] = [];
  readonly #nodes: onnxProto.onnx.INodeProto[] = [];

  input(name: string, shape: Shape, type: Type = 'float32'): string {
    this.#inputs.push(declared(name, type, shape));
    return name;
  }

  constant(values: Float32Array | Uint8Array | Int8Array | BigInt64Array, dims = [values.length]): string {
    const name = `constant${this.#constants.length}`;
    const dataType = TYPES[values[Symbol.toStringTag].replace(/Big|Array/g, '').toLowerCase() as Type];
    const rawData = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.#constants.push({ name, dims, dataType, rawData });
    return name;
  }

  op(opType: string, input: string[], attributes: Attributes = {}): string {
    return this.opWithOutputs(1, opType, input, attributes)[0]!;
  }

  opWithOutputs(count: number, opType: string, input: string[], attributes: Attributes): string[] {
    const output = Array.from({ length: count }, (_, i) => `value${this.#nodes.length}_${i}`);
    const domain = FUSED.has(opType) ? 'com.microsoft' : '';
    this.#nodes.push({ opType, domain, input, output, attribute: Object.entries(attributes).map(attribute) });
    return output;
  }

  encode(output: string): Uint8Array {
    return onnx.ModelProto.encode({
      irVersion: 8,
      opsetImport: [
        { domain: '', version: 17 },
        { domain: 'com.microsoft', version: 1 },
      ],
      graph: {
        name: 'tagwright',
        input: this.#inputs,
        initializer: this.#constants,
        node: this.#nodes,
        output: [declared(output, 'float32')],
      },
    }).finish();
  }
}
