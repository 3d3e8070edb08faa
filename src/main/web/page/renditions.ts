import { isTag, type Element } from 'domhandler';
import { parseSrcset } from 'srcset';

const WIDEST_WANTED = 2000;
const MOST_SOURCES = 50;
const LAZY = ['data-src', 'data-lazy-src', 'data-original', 'data-lazy'];
const UNREADABLE_TYPE = /svg|jxl|heic|heif|jp2/;
/** A shorter data: address is a placeholder. */
const SHORTEST_INLINE = 2000;

const lazySrcset = ({ attribs }: Element) => attribs['data-srcset'] ?? attribs['data-lazy-srcset'];

/** The largest first, but those of a wasteful size last. */
function fromSrcset(srcset = ''): string[] {
  const worth = ({ width, density = 1 }: { width?: number; density?: number }) =>
    width === undefined ? density : width > WIDEST_WANTED ? -width : width;
  const all = parseSrcset(srcset);
  return all.toSorted((a, b) => worth(b) - worth(a)).map(({ url }) => url);
}

/** An img's addresses, the best first. Beside a lazy one, `src` is only a placeholder. */
export function renditionsOf(img: Element, base: string): { addresses: string[]; isDeclaredSize: boolean } {
  const siblings =
    img.parent && isTag(img.parent) && img.parent.name === 'picture'
      ? img.parent.children.slice(0, MOST_SOURCES)
      : [];
  const sources = siblings
    .filter(isTag)
    .filter(({ name, attribs }) => name === 'source' && !UNREADABLE_TYPE.test(attribs.type ?? ''));
  const lazy = [...fromSrcset(lazySrcset(img)), ...LAZY.flatMap((name) => img.attribs[name] || [])];
  const own =
    lazy.length > 0
      ? [...lazy, ...(base.startsWith('file:') ? [img.attribs.src ?? ''] : [])]
      : [...fromSrcset(img.attribs.srcset), img.attribs.src ?? ''];
  const addresses = [
    ...sources.flatMap((source) => fromSrcset(lazySrcset(source) ?? source.attribs.srcset)),
    ...own,
  ].flatMap((address) => {
    const url = address.trim() ? URL.parse(address.trim(), base) : null;
    return url && (url.protocol !== 'data:' || address.length >= SHORTEST_INLINE) ? [url.href] : [];
  });
  return { addresses: [...new Set(addresses)], isDeclaredSize: lazy.length === 0 };
}
