// JSON Feed 1 and 1.1, in which only content_html is HTML.
import { readItemContent, type FeedItem } from './feed.ts';
import { filledIn, joinRepeats, type Hit } from './hit.ts';
import { listOf, objectsOf, stringOf, type JsonObject } from './json.ts';
import { articleAddress, isoDate, tidy, webAddress } from './markup.ts';
import { isFurniturePicture } from './page/furniture.ts';

const plain = (value: unknown) => tidy(stringOf(value));

export const isJsonFeed = ({ version }: JsonObject): boolean =>
  /^https?:\/\/(www\.)?jsonfeed\.org\/version\//.test(stringOf(version) ?? '');

const authorsOf = ({ authors, author }: JsonObject) =>
  tidy(
    objectsOf(authors ?? author)
      .flatMap(({ name }) => plain(name) ?? [])
      .join(', '),
  );

/** Attachments with the same title are renditions of one picture. */
function attachedPictures(item: JsonObject, base: string): Hit[] {
  const pictures = objectsOf(item.attachments).flatMap(({ url, mime_type: type, title }) => {
    const address = webAddress(stringOf(url), base);
    const isPicture =
      stringOf(type)?.startsWith('image/') ?? /\.(jpe?g|png|webp|avif|gif|tiff?)(\?|$)/i.test(address ?? '');
    return address && isPicture ? [{ address, caption: plain(title) }] : [];
  });
  return [...Map.groupBy(pictures, ({ address, caption }) => caption ?? address).values()].map((same) => ({
    addresses: same.map(({ address }) => address),
    caption: same[0]!.caption,
  }));
}

/** The specification has an item without an id discarded. Those are counted. */
export function readJsonFeed(feed: JsonObject, address: string): { items: FeedItem[]; withoutId: number } {
  const listed = objectsOf(feed.items);
  const items = listed.flatMap((item) => {
    const id = plain(item.id);
    if (!id) return [];
    const link = webAddress(stringOf(item.url), address) ?? webAddress(id);
    const credit = {
      page: link && articleAddress(link),
      title: plain(item.title),
      date: isoDate(plain(item.date_published)) ?? isoDate(plain(item.date_modified)),
      author: authorsOf(item) ?? authorsOf(feed),
      tags:
        listOf(item.tags)
          .flatMap((tag) => plain(tag) ?? [])
          .join('\n') || undefined,
    };
    const content = readItemContent(stringOf(item.content_html) ?? '', link ?? address);
    const featured = [item.image, item.banner_image]
      .flatMap((one) => webAddress(stringOf(one), address) ?? [])
      .map((one): Hit => ({ addresses: [one] }));
    const shared = {
      ...credit,
      page: credit.page ?? address,
      text: plain(item.content_text) ?? content.text ?? plain(item.summary),
    };
    const named = [...attachedPictures(item, address), ...featured].filter(
      ({ addresses, caption }) => !isFurniturePicture(addresses[0]!, { caption: caption ?? credit.title }),
    );
    const hits = joinRepeats([...content.hits, ...named]).map((hit) => filledIn(hit, shared));
    return [{ key: `${address}#${id}`, credit, hits }];
  });
  return { items, withoutId: listed.length - items.length };
}
