import { pMapIterable } from 'p-map';
import type { Reply } from '../client/transport.ts';
import { WebError } from '../client/web-error.ts';
import { isFeed, readFeed, type FeedItem } from '../feed.ts';
import type { Article } from '../hit.ts';
import { decodeMarkup } from '../markup.ts';
import { readPage } from '../page/read-page.ts';
import type { SourceRequest, Source } from './source.ts';

const PAGES_AT_ONCE = 4;
/** The rest wait for the next check. */
const MOST_NEW_ITEMS = 2000;

const typeOf = ({ headers }: Reply) => headers.get('content-type') ?? '';
const isMarkup = (reply: Reply) => /^$|html|xml|text\/plain|octet-stream/i.test(typeOf(reply));
const defined = (fields: object) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

/** An item's own pictures and those of its page. If the page fails, the former still count. */
async function articleOf({ key, credit, hits }: FeedItem, { web, failed }: SourceRequest): Promise<Article> {
  if (!credit.page) return { key, hits };
  try {
    const reply = await web.get(credit.page);
    if (typeOf(reply).startsWith('image/'))
      return { key, hits: [...hits, { ...credit, addresses: [reply.url.href] }] };
    if (!isMarkup(reply)) return { key, hits };
    const { page, hits: onPage } = readPage(decodeMarkup(reply.bytes, typeOf(reply)), reply.url.href);
    const shown = new Set(onPage.flatMap(({ addresses }) => addresses));
    const fromPage = onPage.map((hit) => ({
      ...credit,
      ...defined(hit),
      ...defined({ date: credit.date, title: credit.title }),
      addresses: hit.addresses,
    }));
    return {
      key,
      hits: [...fromPage, ...hits.filter(({ addresses }) => !addresses.some((one) => shown.has(one)))].map(
        (hit) => ({ ...hit, page }),
      ),
    };
  } catch (error) {
    failed(credit.page, error);
    return { key, hits, error: error instanceof WebError ? error : undefined };
  }
}

export async function* articlesOfFeed(
  xml: string,
  where: string,
  request: SourceRequest,
): AsyncIterable<Article> {
  const items = [...new Map(readFeed(xml, where).map((item) => [item.key, item])).values()].filter(
    ({ key }) => !request.seen(key),
  );
  if (items.length > MOST_NEW_ITEMS)
    request.failed(
      where,
      new WebError(`Only ${MOST_NEW_ITEMS} new items are read at a time.`, { isPassing: true }),
    );
  yield* pMapIterable(items.slice(0, MOST_NEW_ITEMS), (item) => articleOf(item, request), {
    concurrency: PAGES_AT_ONCE,
  });
}

/** A feed, a page or a picture. */
export const address: Source = async function* (target, request) {
  const reply = await request.web.get(target, { validators: request.seen(target) });
  if (reply.status === 304) return;
  const { headers, bytes, url } = reply;
  if (typeOf(reply).startsWith('image/'))
    yield { hits: [{ addresses: [url.href] }], load: () => Promise.resolve(bytes) };
  else if (!isMarkup(reply)) throw new WebError(`It is neither a page nor a feed, but ${typeOf(reply)}.`);
  else {
    const text = decodeMarkup(bytes, typeOf(reply));
    if (isFeed(text)) yield* articlesOfFeed(text, url.href, request);
    else if (/\.(rss|atom|xml)$|\/(feed|rss)\/?$/i.test(url.pathname))
      throw new WebError(`${url.host} sent a page in place of the feed. It may be turning programs away.`, {
        isPassing: true,
      });
    else yield { hits: readPage(text, url.href).hits };
  }
  request.remember(target, {
    etag: headers.get('etag') ?? undefined,
    lastModified: headers.get('last-modified') ?? undefined,
  });
};
