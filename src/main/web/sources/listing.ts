// Documents that list pictures elsewhere: feeds and IIIF. They are read alike from an address and from a file.
import { pMapIterable } from 'p-map';
import { plural } from '../../../shared/plural.ts';
import { WebError } from '../client/web-error.ts';
import { isFeed, readFeed, type FeedItem } from '../feed.ts';
import { filledIn, joinRepeats, type Article } from '../hit.ts';
import { isCollection, isManifest } from '../iiif/presentation.ts';
import { isJsonFeed, readJsonFeed } from '../json-feed.ts';
import { parseJsonObject } from '../json.ts';
import { decodeMarkup, mayBeMarkup } from '../markup.ts';
import { readPage } from '../page/read-page.ts';
import { articlesOfIiif } from './iiif.ts';
import { MOST_NEW_ITEMS, tooManyItems, type SourceRequest } from './source.ts';

const PAGES_AT_ONCE = 4;

/** An item's own pictures and those of its page. If the page fails, the former still count. */
async function articleOf({ key, credit, hits }: FeedItem, { web, failed }: SourceRequest): Promise<Article> {
  if (!credit.page) return { key, hits };
  try {
    const { headers, url, bytes } = await web.get(credit.page);
    const type = headers.get('content-type') ?? '';
    if (type.startsWith('image/'))
      return { key, hits: joinRepeats([...hits, { ...credit, addresses: [url.href] }]) };
    if (!mayBeMarkup(type)) return { key, hits };
    const { page, credit: ofPage, hits: onPage } = readPage(decodeMarkup(bytes, type), url.href);
    // The page may show any of the renditions that the feed lists.
    const shown = new Set(onPage.flatMap(({ addresses }) => addresses));
    const inFeed = hits.map((hit) => ({
      ...hit,
      addresses: hit.addresses.toSorted((a, b) => Number(shown.has(b)) - Number(shown.has(a))),
    }));
    return {
      key,
      hits: joinRepeats([...onPage, ...inFeed]).map((hit) => ({
        ...filledIn(hit, filledIn(credit, ofPage)),
        date: credit.date ?? ofPage.date,
        title: credit.title ?? ofPage.title,
        page,
      })),
    };
  } catch (error) {
    failed(credit.page, error);
    return { key, hits, error: error instanceof WebError ? error : undefined };
  }
}

function articlesOfFeed(all: FeedItem[], where: string, request: SourceRequest): AsyncIterable<Article> {
  const items = [...new Map(all.map((item) => [item.key, item])).values()].filter(
    ({ key }) => !request.seen(key),
  );
  if (items.length > MOST_NEW_ITEMS) request.failed(where, tooManyItems());
  return pMapIterable(items.slice(0, MOST_NEW_ITEMS), (item) => articleOf(item, request), {
    concurrency: PAGES_AT_ONCE,
  });
}

/** Undefined if it is no such document. With `isNested`, there may be something new though the document is unchanged. */
export function readListing(
  { bytes, type, where }: { bytes: Buffer; type?: string; where: string },
  request: SourceRequest,
): { articles: AsyncIterable<Article>; isNested?: boolean } | undefined {
  const json = parseJsonObject(bytes);
  if (!json) {
    const text = decodeMarkup(bytes, type);
    return isFeed(text) ? { articles: articlesOfFeed(readFeed(text, where), where, request) } : undefined;
  }
  if (isManifest(json) || isCollection(json))
    return { articles: articlesOfIiif(json, where, request), isNested: isCollection(json) };
  if (!isJsonFeed(json))
    throw new WebError('It is JSON, but not a JSON Feed, a IIIF manifest or a IIIF collection.');
  if (!Array.isArray(json.items)) throw new WebError('This JSON Feed has no list of items.');
  const { items, withoutId } = readJsonFeed(json, where);
  if (withoutId > 0)
    request.failed(where, new WebError(`It has ${plural(withoutId, 'item')} without an id.`));
  return { articles: articlesOfFeed(items, where, request) };
}
