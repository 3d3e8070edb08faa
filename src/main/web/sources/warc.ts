import { createReadStream } from 'node:fs';
import { promisify } from 'node:util';
import { brotliDecompress, zstdDecompress } from 'node:zlib';
import { AsyncIterReader, WARCParser, type WARCRecord } from 'warcio';
import { errorCode } from '../../../shared/user-error.ts';
import { WebError } from '../client/web-error.ts';
import type { Hit } from '../hit.ts';
import { decodeMarkup, isoDate, tidy, webAddress } from '../markup.ts';
import { readPage } from '../page/read-page.ts';
import { MOST_BYTES, readCapped, tooLarge } from '../read-capped.ts';
import type { Source } from './source.ts';

/** Those that warcio leaves packed. */
const UNPACKERS = new Map([
  ['br', promisify(brotliDecompress)],
  ['zstd', promisify(zstdDecompress)],
]);

async function bodyOf(record: WARCRecord, most: number): Promise<Buffer> {
  const header = (name: string) => record.httpHeaders?.headers.get(name)?.trim().toLowerCase() ?? '';
  const encoding = header('content-encoding');
  if (/^(|identity|none|utf-?8|(x-)?gzip|deflate)$/.test(encoding)) return readCapped(record, most);
  const unpack = UNPACKERS.get(encoding);
  if (!unpack) throw new WebError(`Its record is packed as “${tidy(encoding, 40)}”, which cannot be read.`);
  const packed = await readCapped(
    new AsyncIterReader(record.reader, null, header('transfer-encoding') === 'chunked'),
    most,
  );
  const bytes = await unpack(packed, { maxOutputLength: most }).catch((error: unknown) => {
    if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(most);
  });
  if (bytes?.length) return bytes;
  // Some crawlers store a page unpacked, under the headers that it came with.
  if (/^\s*<[!?a-z]{2}/i.test(packed.toString('utf8', 0, 1000))) return packed;
  throw new WebError(`Its record is packed as “${encoding}”, and is damaged or cut short.`);
}

async function* responsesIn(file: string) {
  for await (const record of new WARCParser(createReadStream(file))) {
    const { warcType, warcTargetURI, warcContentType, httpHeaders } = record;
    const address = webAddress(warcTargetURI?.replace(/^<|>$/g, ''));
    const isWhole =
      warcType === 'resource' || (warcType === 'response' && Number(httpHeaders?.statusCode) === 200);
    if (address && isWhole)
      yield { record, address, type: httpHeaders?.headers.get('content-type') ?? warcContentType ?? '' };
  }
}

/** Read twice, first for its pages and then for their pictures, so that the archive is never in memory whole. */
export const warc: Source = async function* (file, { failed }) {
  const wanted = new Map<string, Hit[]>();
  let pageCount = 0;
  for await (const { record, address, type } of responsesIn(file)) {
    if (!/html/i.test(type)) continue;
    pageCount++;
    try {
      for (const found of readPage(decodeMarkup(await bodyOf(record, MOST_BYTES.text), type), address).hits) {
        const hit = { ...found, date: found.date ?? isoDate(record.warcDate ?? undefined) };
        for (const one of hit.addresses) (wanted.get(one) ?? wanted.set(one, []).get(one)!).push(hit);
      }
    } catch (error) {
      failed(address, error);
    }
  }
  if (pageCount === 0) throw new WebError('It holds no page, or is not a WARC.');

  const done = new Set<Hit>();
  for await (const { record, address } of responsesIn(file)) {
    const hits = wanted.get(address)?.filter((hit) => !done.has(hit)) ?? [];
    const bytes =
      hits.length > 0 &&
      (await bodyOf(record, MOST_BYTES.picture).catch((error: unknown) => failed(address, error)));
    if (!bytes) continue;
    for (const hit of hits) done.add(hit);
    yield { hits: hits.map((hit) => ({ ...hit, addresses: [address] })), load: () => Promise.resolve(bytes) };
  }
};
