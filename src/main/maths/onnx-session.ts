import { UserError, reasonOf } from '../../shared/user-error.ts';

export interface Values {
  data: Float32Array | Uint8Array | Int8Array | Int32Array;
  shape: number[];
}

export type RunGraph = (inputs: Record<string, Values>) => Promise<Float32Array>;

const NEEDS: Partial<Record<NodeJS.Platform, string>> = {
  win32:
    'It needs Microsoft’s Visual C++ Redistributable. Install that from https://aka.ms/vs/17/release/vc_redist.x64.exe.',
  darwin: 'It needs macOS 14 or later, on Apple silicon.',
};

function refuse(error: unknown): never {
  const needs = NEEDS[process.platform] ?? 'Install Tagwright again.';
  throw new UserError(
    `ONNX Runtime, which Tagwright calculates with, cannot start on this computer. ${needs} (${reasonOf(error).split('\n')[0]})`,
    { cause: error },
  );
}

let mayUseAllCores = true;

/** For a thread that is one of several. */
export function keepToOneCore(): void {
  mayUseAllCores = false;
}

/** Loads a graph with one output, from its bytes or its file. It runs on the calling thread alone, unless it may use `allCores`. */
export async function loadGraph(model: Uint8Array | string, { allCores = false } = {}): Promise<RunGraph> {
  // Since 1.29 ONNX Runtime reports usage to its maker unless this is set before it starts.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const { InferenceSession, Tensor } = await import('onnxruntime-node').catch(refuse);
  const options = {
    intraOpNumThreads: allCores && mayUseAllCores ? 0 : 1,
    logSeverityLevel: 3,
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  } as const;
  const session = await (typeof model === 'string'
    ? InferenceSession.create(model, options)
    : InferenceSession.create(model, options));

  return async (inputs) => {
    const feeds = Object.entries(inputs).map(
      ([name, { data, shape }]) => [name, new Tensor(data as Float32Array, shape)] as const,
    );
    const outputs = await session.run(Object.fromEntries(feeds));
    return outputs[session.outputNames[0]!]!.data as Float32Array;
  };
}
