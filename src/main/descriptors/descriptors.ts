/** Everything that can be computed from a picture. */
export interface Descriptors {
  model: Float32Array;
  colour: Float32Array;
  wavelets: Float32Array;
  sift: Uint8Array;
  regions: Uint8Array;
}

export type DescriptorName = keyof Descriptors;

/** As stored with each one. A version goes up with any change to how it is made. */
export const DESCRIPTOR_KINDS: Record<DescriptorName, { kind: string; version: number; isBytes?: true }> = {
  model: { kind: 'dinov2-small', version: 1 },
  colour: { kind: 'lab-histogram', version: 1 },
  wavelets: { kind: 'wavelets', version: 1 },
  sift: { kind: 'sift', version: 1, isBytes: true },
  regions: { kind: 'mpeg7-regions', version: 1, isBytes: true },
};

export const toBytes = (values: Float32Array | Uint8Array): Uint8Array =>
  new Uint8Array(values.buffer, values.byteOffset, values.byteLength);

export function fromBytes<Name extends DescriptorName>(name: Name, bytes: Uint8Array): Descriptors[Name] {
  const copy = new Uint8Array(bytes);
  return (DESCRIPTOR_KINDS[name].isBytes ? copy : new Float32Array(copy.buffer)) as Descriptors[Name];
}
