// Vectors by a key, at a byte a value, in a file that only grows. Several processes may add to it.
import { createHash } from 'node:crypto';
import { appendFileSync, readFileSync } from 'node:fs';
import { packVector, packedLength, unpackVector } from '../maths/byte-rows.ts';
import { stateOf } from './file-state.ts';

const DIGEST_BYTES = 16;

const digestOf = (key: string) => createHash('sha256').update(key).digest().subarray(0, DIGEST_BYTES);

export class VectorFile {
  readonly #file: string;
  readonly #recordBytes: number;
  readonly #records = new Map<string, Uint8Array>();

  constructor(file: string, width: number) {
    this.#file = file;
    this.#recordBytes = packedLength(width) + DIGEST_BYTES;
    const bytes = stateOf(file) ? readFileSync(file) : Buffer.of();
    for (let end = this.#recordBytes; end <= bytes.length; end += this.#recordBytes)
      this.#records.set(
        bytes.toString('hex', end - DIGEST_BYTES, end),
        bytes.subarray(end - this.#recordBytes, end - DIGEST_BYTES),
      );
  }

  get size(): number {
    return this.#records.size;
  }

  has(key: string): boolean {
    return this.#records.has(digestOf(key).toString('hex'));
  }

  get(key: string): Float32Array | undefined {
    const packed = this.#records.get(digestOf(key).toString('hex'));
    return packed && unpackVector(packed);
  }

  /** The key's digest ends the record, so one that was cut short is never found. */
  add(key: string, vector: Float32Array): void {
    const packed = packVector(vector);
    this.#records.set(digestOf(key).toString('hex'), packed);
    const cutShort = (stateOf(this.#file)?.size ?? 0) % this.#recordBytes;
    const padding = Buffer.alloc(cutShort && this.#recordBytes - cutShort);
    try {
      appendFileSync(this.#file, Buffer.concat([padding, packed, digestOf(key)]));
    } catch {
      // It is only a cache, so a full disk costs no more than working the vector out again.
    }
  }
}
