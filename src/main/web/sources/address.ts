import { WebError } from '../client/web-error.ts';
import { decodeMarkup, mayBeMarkup } from '../markup.ts';
import { readPage } from '../page/read-page.ts';
import { readListing } from './listing.ts';
import type { Source } from './source.ts';

const FEED_PATH = /\.(rss|atom|xml|json)$|\/(feed|rss)\/?$/i;

/** A feed, a IIIF manifest or collection, a page or a picture. */
export const address: Source = async function* (target, request) {
  const { status, headers, bytes, url } = await request.web.get(target, { validators: request.seen(target) });
  if (status === 304) return;
  const type = headers.get('content-type') ?? '';
  if (type.startsWith('image/'))
    yield { hits: [{ addresses: [url.href] }], load: () => Promise.resolve(bytes) };
  else {
    const listing =
      mayBeMarkup(type) || /json/i.test(type)
        ? readListing({ bytes, type, where: url.href }, request)
        : undefined;
    if (listing) yield* listing.articles;
    else if (!mayBeMarkup(type)) throw new WebError(`It is neither a page nor a feed, but ${type}.`);
    else if (FEED_PATH.test(url.pathname))
      throw new WebError(`${url.host} sent a page in place of the feed. It may be turning programs away.`, {
        isPassing: true,
      });
    else yield { hits: readPage(decodeMarkup(bytes, type), url.href).hits };
    if (listing?.isNested) return;
  }
  request.remember(target, {
    etag: headers.get('etag') ?? undefined,
    lastModified: headers.get('last-modified') ?? undefined,
  });
};
