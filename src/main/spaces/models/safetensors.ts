interface Entry {
  data_offsets: [number, number];
}

/** Reads float32 tensors by name. The file is a header's length, a JSON header, then the values. */
export function readSafetensors(file: Buffer): (name: string) => Float32Array {
  const valuesStart = 8 + Number(file.readBigUInt64LE(0));
  const header = JSON.parse(file.toString('utf8', 8, valuesStart)) as Record<string, Entry>;
  return (name) => {
    const [start, end] = header[name]!.data_offsets;
    return new Float32Array(new Uint8Array(file.subarray(valuesStart + start, valuesStart + end)).buffer);
  };
}
