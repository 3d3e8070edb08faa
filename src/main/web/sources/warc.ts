import { createReadStream } from 'node:fs';
import { WARCParser } from 'warcio';
import { WebError } from '../client/web-error.ts';
import type { Hit } from '../hit.ts';
import { decodeMarkup, isoDate, webAddress } from '../markup.ts';
import { readPage } from '../page/read-page.ts';
import { MOST_BYTES, readCapped } from '../read-capped.ts';
import type { Source } from './source.ts';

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
      for (const found of readPage(decodeMarkup(await readCapped(record, MOST_BYTES.text), type), address)
        .hits) {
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
      (await readCapped(record, MOST_BYTES.picture).catch((error: unknown) => failed(address, error)));
    if (!bytes) continue;
    for (const hit of hits) done.add(hit);
    yield { hits: hits.map((hit) => ({ ...hit, addresses: [address] })), load: () => Promise.resolve(bytes) };
  }
};
