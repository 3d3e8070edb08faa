import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { Splitter, type MimeNode, type SplitterChunk } from '@zone-eu/mailsplit';
import { WebError } from '../client/web-error.ts';
import { decodeMarkup } from '../markup.ts';
import { readPage } from '../page/read-page.ts';
import { MOST_BYTES, readCapped } from '../read-capped.ts';
import type { Source } from './source.ts';

const MOST = { bytes: 300e6, parts: 10_000 };

/** RFC 2557: the first page is the one that was saved, and each part is known by its Content-Location or Content-ID. */
export const mhtml: Source = async function* (file) {
  const splitter = new Splitter({ maxChildNodes: MOST.parts });
  splitter.end(await readCapped(createReadStream(file), MOST.bytes));
  const parts: { node: MimeNode; chunks: Buffer[] }[] = [];
  for await (const chunk of splitter as AsyncIterable<SplitterChunk>) {
    if (chunk.type === 'node') parts.push({ node: chunk, chunks: [] });
    if (chunk.type === 'body') parts.at(-1)!.chunks.push(chunk.value);
  }

  type Part = (typeof parts)[number];
  const header = ({ node: { headers } }: Part, name: string) => (headers ? headers.getFirst(name) : '');
  const bytesOf = ({ node, chunks }: Part, most: number) =>
    readCapped(Readable.from(chunks).pipe(node.getDecoder()), most);
  const page = parts.find(({ node }) => node.contentType === 'text/html');
  if (!page) throw new WebError('It holds no page.');
  const base = URL.parse(header(page, 'content-location'))?.href ?? pathToFileURL(file).href;
  const byAddress = new Map(
    parts.flatMap((part) => [
      [URL.parse(header(part, 'content-location'), base)?.href, part],
      [`cid:${header(part, 'content-id').slice(1, -1)}`, part],
    ]),
  );
  yield {
    hits: readPage(decodeMarkup(await bytesOf(page, MOST_BYTES.text), header(page, 'content-type')), base)
      .hits,
    load: async (address) => {
      const part = byAddress.get(address);
      return part && bytesOf(part, MOST_BYTES.picture);
    },
  };
};
