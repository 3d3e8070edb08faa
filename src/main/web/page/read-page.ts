import type { Hit } from '../hit.ts';
import { articleAddress, isoDate, parseMarkup, tidy, webAddress } from '../markup.ts';
import { flowOf } from './flow.ts';
import { isFurniturePicture, isTooSmall } from './furniture.ts';
import { renditionsOf } from './renditions.ts';
import { surroundingsOf } from './surroundings.ts';

const MOST_PICTURES = 1000;
const LONGEST_LABEL = 25;

/** A page's licence need not be its pictures', so it is marked. */
function licenceName(address: string | undefined): string | undefined {
  const [, kind, version] = /creativecommons\.org\/licenses\/([a-z-]+)\/([\d.]+)/.exec(address ?? '') ?? [];
  return tidy(address) && `${kind ? `CC ${kind.toUpperCase()} ${version}` : tidy(address)} (the page’s)`;
}

/** A site may not speak for another, and some call a section's page the canonical address of all its articles. */
function isSameArticle(stated: URL, own: URL): boolean {
  const [statedName, ownName] = [stated, own].map(({ pathname }) =>
    pathname.split('/').findLast((step) => !/^(amp|print|)$/.test(step)),
  );
  return stated.host === own.host && statedName !== undefined && statedName === ownName;
}

/** A page's real pictures, each with Xu's texts and the page's credit. `address` is where it was read from. */
export function readPage(html: string, address: string): { page: string; hits: Hit[] } {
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
  const credit = {
    page,
    title: tidy($('title').not('svg title').first().text()) ?? meta('og:title'),
    author: meta('author', 'article:author', 'dc.creator'),
    date: isoDate(
      meta('article:published_time', 'date', 'dc.date') ?? $('time[datetime]').first().attr('datetime'),
    ),
    licence: licenceName($('link[rel~="license"], a[rel~="license"]').attr('href')),
  };

  const blocks = flowOf($);
  const hits = [] as Hit[];
  const taken = new Set<string>();
  const isNew = (addresses: string[]) => addresses.length > 0 && !taken.has(addresses[0]!);
  let examined = 0;
  for (const [at, block] of blocks.entries()) {
    if (block.kind !== 'picture') continue;
    const { addresses, isDeclaredSize } = renditionsOf(block.img, base);
    const { width, height, class: className } = block.img.attribs;
    const across = Number(width);
    const down = Number(height);
    const isSmall =
      across >= 0 && down >= 0 && width && height ? isTooSmall(across, down) : across < 50 || down < 50;
    if (!isNew(addresses) || (isDeclaredSize && isSmall && width !== '')) continue;
    if (++examined > MOST_PICTURES) break;
    const alt = tidy(block.img.attribs.alt);
    const texts = surroundingsOf(blocks, at, block);
    // A short ALT names the picture, as in "Site logo". A long one only describes it.
    const label = `${className ?? ''} ${alt && alt.length <= LONGEST_LABEL ? alt : ''}`;
    if (isFurniturePicture(addresses[0]!, { caption: texts.caption, label })) continue;
    for (const one of addresses) taken.add(one);
    hits.push({ ...credit, ...texts, alt, addresses });
  }

  const shared = URL.parse(meta('og:image', 'twitter:image') ?? 'no:', base);
  if (shared && shared.protocol !== 'no:' && isNew([shared.href]) && !isFurniturePicture(shared.href)) {
    const text = meta('og:description', 'description') ?? tidy($('p').first().text());
    hits.push({
      ...credit,
      heading: tidy($('h1').first().text()),
      alt: meta('og:image:alt'),
      text,
      addresses: [shared.href],
    });
  }
  return { page, hits };
}
