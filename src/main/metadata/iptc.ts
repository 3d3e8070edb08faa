import { isUtf8 } from 'node:buffer';
import { TextDecoder } from '@exodus/bytes/encoding-lite.js';

const TAG_MARKER = 0x1c;
const APPLICATION_RECORD = 2;
const DATASETS = {
  title: 5,
  urgency: 10,
  category: 15,
  otherCategory: 20,
  keyword: 25,
  instructions: 40,
  date: 55,
  time: 60,
  creator: 80,
  creatorsTitle: 85,
  city: 90,
  location: 92,
  state: 95,
  countryCode: 100,
  country: 101,
  reference: 103,
  headline: 105,
  credit: 110,
  source: 115,
  rights: 116,
  caption: 120,
  captionWriter: 122,
};
/** From here on, the datasets of the record are binary. */
const FIRST_BINARY = 200;

export const IPTC_KEYWORD_BYTES = 64;

/** A value that was cut to length may end inside a character. */
function wholeCharacters(bytes: Buffer): Buffer | undefined {
  const mayBeCut = bytes.length === IPTC_KEYWORD_BYTES;
  return (mayBeCut ? [0, 1, 2, 3] : [0])
    .map((cut) => bytes.subarray(0, bytes.length - cut))
    .find((part) => isUtf8(part));
}

/** Real files hold UTF-8 and Latin-1 whatever they declare, and Latin-1 text is almost never valid UTF-8. */
export const legacyText = (bytes: Buffer): string =>
  (wholeCharacters(bytes)?.toString() ?? new TextDecoder('windows-1252').decode(bytes)).replaceAll('\0', '');

export interface Iptc {
  texts: (name: keyof typeof DATASETS) => string[];
  /** As ISO 8601. */
  day?: string;
  /** Its texts other than keywords are not all UTF-8. */
  isLegacy: boolean;
}

/** Reads an IPTC IIM block: a run of marker, record, dataset, length and value. */
export function readIptc(block: Buffer): Iptc {
  const datasets: [number, Buffer][] = [];
  for (let at = 0; at + 5 <= block.length && block[at] === TAG_MARKER;) {
    const record = block[at + 1]!;
    const dataset = block[at + 2]!;
    const declared = block.readUInt16BE(at + 3);
    const lengthBytes = declared & 0x8000 ? declared & 0x7fff : 0;
    const start = at + 5 + lengthBytes;
    at = start + (lengthBytes ? block.readUIntBE(at + 5, lengthBytes) : declared);
    if (record === APPLICATION_RECORD && dataset > 0 && dataset < FIRST_BINARY)
      datasets.push([dataset, block.subarray(start, at)]);
  }
  const texts: Iptc['texts'] = (name) =>
    datasets
      .flatMap(([dataset, bytes]) => (dataset === DATASETS[name] ? legacyText(bytes) : []))
      .filter((text) => text.trim());
  return {
    texts,
    day: texts('date')[0]
      ?.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
      .replace(/(-00)+$/, ''),
    isLegacy: datasets.some(([dataset, bytes]) => dataset !== DATASETS.keyword && !isUtf8(bytes)),
  };
}
