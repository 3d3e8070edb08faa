// Typed arrays in one file: a header's length, a JSON header, and then their bytes.
import { open } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { type Column, type Saved, sharedBytes } from '../maths/columns.ts';
import { writeAtomically } from './write-atomically.ts';

const TYPES = { Uint8Array, Int32Array, Float32Array };
/** Memory that is never touched costs nothing, and saves a copy when a column grows. */
const SPARE_ROOM = 1.15;
const MOST_HEADER_BYTES = 200e6;

interface Header {
  facts: Saved['facts'];
  columns: [name: string, type: keyof typeof TYPES, length: number, checksum: number][];
}

const bytesOf = (column: Column, length = column.length) =>
  new Uint8Array(column.buffer, column.byteOffset, length * column.BYTES_PER_ELEMENT);
const checksumOf = (bytes: Uint8Array) => (bytes.length > 0 ? crc32(bytes) : 0);

export function writeColumns(file: string, { facts, columns }: Saved): Promise<void> {
  const listed = Object.entries(columns).map(([name, column]) => [
    name,
    column[Symbol.toStringTag],
    column.length,
    checksumOf(bytesOf(column)),
  ]);
  const header = Buffer.from(JSON.stringify({ facts, columns: listed }));
  const parts = [
    bytesOf(Int32Array.of(header.length, crc32(header))),
    header,
    ...Object.values(columns).map((column) => bytesOf(column)),
  ];
  return writeAtomically(file, parts, { flush: false });
}

/** Throws if the file is damaged, or if `isWanted` turns down its facts. */
export async function readColumns(
  file: string,
  isWanted: (facts: Saved['facts']) => boolean,
): Promise<Saved> {
  const handle = await open(file);
  async function fill(bytes: Uint8Array, checksum?: number): Promise<void> {
    const { bytesRead } = await handle.read(bytes, 0, bytes.length);
    if (bytesRead < bytes.length || (checksum !== undefined && checksumOf(bytes) !== checksum >>> 0))
      throw new Error('It is damaged');
  }
  try {
    const start = new Int32Array(2);
    await fill(bytesOf(start));
    const text = Buffer.alloc(Math.min(start[0]!, MOST_HEADER_BYTES));
    await fill(text, start[1]);
    const header = JSON.parse(text.toString()) as Header;
    if (!isWanted(header.facts)) throw new Error('It is out of date');
    const columns: Saved['columns'] = {};
    for (const [name, type, length, checksum] of header.columns) {
      const room = Math.ceil(length * SPARE_ROOM);
      columns[name] = type === 'Uint8Array' ? sharedBytes(room) : new TYPES[type](room);
      await fill(bytesOf(columns[name], length), checksum);
    }
    return { facts: header.facts, columns };
  } finally {
    await handle.close();
  }
}
