import type { Cheerio, CheerioAPI } from 'cheerio/slim';
import type { Element } from 'domhandler';
import { WebError } from './client/web-error.ts';
import { filledIn, joinRepeats, type Hit } from './hit.ts';
import { articleAddress, isoDate, parseMarkup, textOfHtml, tidy, webAddress } from './markup.ts';
import { isFurniturePicture, isTooSmall } from './page/furniture.ts';
import { readPage } from './page/read-page.ts';

export interface FeedItem {
  /** Its page, or else whatever tells it from the others. */
  key: string;
  credit: Pick<Hit, 'page' | 'title' | 'date' | 'author' | 'licence' | 'tags'>;
  /** The pictures that the feed itself shows. */
  hits: Hit[];
}

const NOT_A_PICTURE = /\.(mp[34]|m4[av]|ogg|webm|mov|swf|pdf)(\?|$)|\/embed\//i;

/** By the first element, since servers give feeds any type. */
export const isFeed = (text: string): boolean =>
  /^(\w+:)?(rss|feed|RDF)$/.test(/<([a-z][\w:]*)/i.exec(text.replace(/<!--[^]{0,5000}?-->/g, ''))?.[1] ?? '');

function isPicture({ name, attribs: { url, href, type, medium, width, height } }: Element): boolean {
  if (Number(width) > 0 && Number(height) > 0 && isTooSmall(Number(width), Number(height))) return false;
  const kind = type ?? medium;
  return (
    name === 'media:thumbnail' || (kind ? kind.startsWith('image') : !NOT_A_PICTURE.test(url ?? href ?? ''))
  );
}

/** Media RSS: the contents of a group, or those that differ only in width, are renditions of one picture. */
function mediaOf($: CheerioAPI, item: Cheerio<Element>, base: string): Hit[] {
  const pictures = ['media\\:content, enclosure, link[rel="enclosure"]', 'media\\:thumbnail']
    .map((selector) => item.find(selector).toArray().filter(isPicture))
    .find(({ length }) => length > 0);
  const addressOf = ({ attribs }: Element) => webAddress(attribs.url ?? attribs.href, base);
  const groups = Map.groupBy(pictures ?? [], (element) =>
    element.name === 'media:thumbnail' || $(element).parent().is('media\\:group')
      ? element.parent
      : addressOf(element)?.replace(/[?&](w|width|s|quality)=.*/, ''),
  );
  return [...groups.values()].flatMap((group) => {
    const addresses = group
      .sort((a, b) => (Number(b.attribs.width) || 0) - (Number(a.attribs.width) || 0))
      .flatMap((one) => addressOf(one) ?? []);
    // The deepest one wins.
    const about = (name: string) =>
      [$(group[0]), $(group[0]).parent(), item]
        .map((scope) => scope.children(`media\\:${name}`).first())
        .map((found) => (found.attr('type') === 'plain' ? tidy : textOfHtml)(found.text()))
        .find(Boolean);
    const caption = about('description') ?? about('text') ?? about('title') ?? tidy(group[0]!.attribs.title);
    const author = about('credit');
    return addresses[0] && !isFurniturePicture(addresses[0], { caption })
      ? [{ addresses, caption, ...(author && { author }) }]
      : [];
  });
}

/** One item's broken markup must not cost the feed. */
export function readItemContent(html: string, base: string): { text?: string; hits: Hit[] } {
  try {
    const hits = readPage(html, base).hits.map(({ addresses, alt, caption, heading, text }) => ({
      addresses,
      alt,
      caption,
      heading,
      text,
    }));
    return { text: textOfHtml(html), hits };
  } catch (error) {
    if (error instanceof WebError) return { hits: [] };
    throw error;
  }
}

/** RSS 1.0, RSS 2.0 and Atom. A strict parser such as feedsmith refuses real feeds that are cut short or ill-formed. */
export function readFeed(xml: string, address: string): FeedItem[] {
  const $ = parseMarkup(xml, { xmlMode: true });
  const rights = tidy($('channel, feed').children('copyright, rights, dc\\:rights').first().text());
  const feedBase = webAddress($('feed, rss').attr('xml:base'), address) ?? address;
  return $('item, entry')
    .toArray()
    .map((element) => {
      const item = $(element);
      const first = (...names: string[]) =>
        names
          .map((name) => item.children(name).first())
          .find((found) => found.text().trim() || found.children().length > 0);
      const field = (...names: string[]) => tidy(first(...names)?.text());
      const base = webAddress(element.attribs['xml:base'], feedBase) ?? feedBase;
      const permalink =
        /^https?:/.test(field('guid') ?? '') && first('guid')?.attr('isPermaLink') !== 'false'
          ? field('guid')
          : undefined;
      const link = webAddress(
        item.children('link[href]:not([rel]), link[rel="alternate"]').attr('href') ??
          field('link') ??
          permalink,
        base,
      );
      const content = first('content\\:encoded', 'content', 'description', 'summary');
      const html = (content?.children().length ? content.html() : content?.text()) ?? '';
      const credit = {
        page: link && articleAddress(link),
        title: textOfHtml(field('title')),
        date: isoDate(field('pubDate', 'published', 'dc\\:date', 'updated')),
        author: tidy(item.find('author > name').first().text()) ?? field('dc\\:creator', 'author'),
        licence: field('rights', 'dc\\:rights', 'media\\:license') ?? rights,
        tags: field('media\\:keywords')?.replace(/\s*,\s*/g, '\n'),
      };
      const { text, hits: inContent } = readItemContent(html, link ?? base);
      const hits = joinRepeats([...mediaOf($, item, base), ...inContent]).map((hit) =>
        filledIn(hit, { ...credit, page: credit.page ?? address, text }),
      );
      return {
        // The entries of a live blog differ only after the #.
        key: credit.page
          ? credit.page + new URL(link!).hash
          : `${address}#${field('guid', 'id') ?? credit.title ?? hits[0]?.addresses[0]}`,
        credit,
        hits,
      };
    });
}
