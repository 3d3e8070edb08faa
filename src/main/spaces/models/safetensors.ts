import { closeSync, openSync, readSync } from 'node:fs';

interface Entry {
  data_offsets: [number, number];
}

/** A float32 tensor by its name, or `count` of its values from `first` on. */
export type Weights = (name: string, part?: { first: number; count: number }) => Float32Array;

function readBytes(file: string, start: number, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  const handle = openSync(file, 'r');
  try {
    readSync(handle, bytes, 0, length, start);
    return bytes;
  } finally {
    closeSync(handle);
  }
}

/** The file is a header's length, a JSON header, and then the values. Only those that are asked for are read. */
export function openSafetensors(file: string): Weights {
  const headerLength = Number(Buffer.from(readBytes(file, 0, 8)).readBigUInt64LE());
  const header = JSON.parse(Buffer.from(readBytes(file, 8, headerLength)).toString()) as Record<
    string,
    Entry
  >;
  return (name, part) => {
    const [start, end] = header[name]!.data_offsets;
    const { first, count } = part ?? { first: 0, count: (end - start) / 4 };
    return new Float32Array(readBytes(file, 8 + headerLength + start + 4 * first, 4 * count).buffer);
  };
}
