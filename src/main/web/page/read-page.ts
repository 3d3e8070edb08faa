import type { Element } from 'domhandler';
import { joinRepeats, type Hit } from '../hit.ts';
import { licenceName } from '../licences.ts';
import { articleAddress, isoDate, parseMarkup, tidy, webAddress } from '../markup.ts';
import { flowOf, mainElements } from './flow.ts';
import { isFurniturePicture, isTooSmall } from './furniture.ts';
import { linkedData } from './linked-data.ts';
import { renditionsOf } from './renditions.ts';
import { datesInStory } from './story-dates.ts';
import { surroundingsOf } from './surroundings.ts';
import { addUnrenderedPictures } from './unrendered.ts';

const MOST_PICTURES = 1000;
/** Of one picture, in search of its caption. */
const MOST_SHOWINGS = 5;
const LONGEST_LABEL = 25;

/** Whether its size in the markup says that it is an icon. A zero on one side only leaves that side to the browser. */
function isDeclaredSmall({ attribs: { width, height } }: Element): boolean {
  const sides = [width, height].filter(Boolean).map(Number);
  const given = sides.filter((side) => side > 0);
  if (given.length === 2) return isTooSmall(given[0]!, given[1]!);
  return given.length === 1 ? given[0]! < 50 : sides.length === 2 && sides.every((side) => side === 0);
}

/** A site may not speak for another, and some call a section's page the canonical address of all its articles. */
function isSameArticle(stated: URL, own: URL): boolean {
  const [statedName, ownName] = [stated, own].map(({ pathname }) =>
    pathname.split('/').findLast((step) => !/^(amp|print|)$/.test(step)),
  );
  return stated.host === own.host && statedName !== undefined && statedName === ownName;
}

/** A page's real pictures, each with Xu's texts and the page's credit. `address` is where it was read from. */
export function readPage(html: string, address: string): { page: string; credit: Partial<Hit>; hits: Hit[] } {
  const $ = parseMarkup(html);
  const meta = (...names: string[]) =>
    names
      .map((name) => tidy($(`meta[property="${name}"], meta[name="${name}"]`).attr('content'), 4000))
      .find(Boolean);
  const isSaved = address.startsWith('file:');
  const base = (!isSaved && webAddress($('base[href]').attr('href'), address)) || address;
  const stated = webAddress(
    $('link[rel="canonical"]').attr('href') ?? /<!-- saved from url=\(\d+\)(\S+)/.exec(html)?.[1],
    base,
  );
  const page = articleAddress(
    stated && (isSaved || isSameArticle(new URL(stated), new URL(address))) ? stated : address,
  );
  addUnrenderedPictures($);
  const main = mainElements($);
  const marked = datesInStory($.root()[0]!, main);
  const linked = linkedData($, page);
  const licence = licenceName($('link[rel~="license"], a[rel~="license"]').attr('href'));
  const credit = {
    page,
    title: tidy($('title').not('svg title').first().text()) ?? meta('og:title'),
    author: linked.author ?? meta('author', 'article:author', 'dc.creator'),
    date: [
      meta('article:published_time'),
      linked.date,
      ...marked.published,
      meta('date', 'dc.date'),
      ...marked.others,
    ]
      .map(isoDate)
      .find(Boolean),
    // A page's licence need not be its pictures'.
    licence: licence && `${licence} (the page’s)`,
  };

  const blocks = flowOf($, main);
  const hits = [] as Hit[];
  const examined = new Map<string, number>();
  for (const [at, block] of blocks.entries()) {
    if (block.kind !== 'picture') continue;
    const { addresses, isDeclaredSize } = renditionsOf(block.img, base);
    if (!addresses[0] || (isDeclaredSize && isDeclaredSmall(block.img))) continue;
    const showings = (examined.get(addresses[0]) ?? 0) + 1;
    if (showings > MOST_SHOWINGS) continue;
    if (examined.set(addresses[0], showings).size > MOST_PICTURES) break;
    const alt = tidy(block.img.attribs.alt);
    const texts = surroundingsOf(blocks, at, block);
    // A short ALT names the picture, as in "Site logo". A long one only describes it.
    const label = `${block.img.attribs.class ?? ''} ${alt && alt.length <= LONGEST_LABEL ? alt : ''}`;
    if (isFurniturePicture(addresses[0], { caption: texts.caption, label })) continue;
    hits.push({ ...credit, ...texts, alt, addresses });
  }

  const shared = URL.parse(meta('og:image', 'twitter:image') ?? 'no:', base);
  if (shared && shared.protocol !== 'no:' && !isFurniturePicture(shared.href)) {
    const text = meta('og:description', 'description') ?? tidy($('p').first().text());
    hits.push({
      ...credit,
      heading: tidy($('h1').first().text()),
      alt: meta('og:image:alt'),
      text,
      addresses: [shared.href],
    });
  }
  return { page, credit, hits: joinRepeats(hits) };
}
