// Pictures that a page's scripts would have put in, and whose addresses are in its markup all the same.
import type { CheerioAPI } from 'cheerio/slim';
import { isTag, type AnyNode, type Element } from 'domhandler';

const isImageObject = ({ attribs }: Element) => attribs.itemtype?.includes('ImageObject') ?? false;
const isFrame = (element: Element) =>
  element.name === 'figure' || element.name === 'picture' || isImageObject(element);
const isOtherMatter = ({ name, attribs }: Element) =>
  /^(video|audio|iframe|script)$/.test(name) ||
  /logo|author|VideoObject/.test(`${attribs.itemprop} ${attribs.itemtype}`);

/** As an img would have them. */
function addressIn({ attribs }: Element, isInImageObject: boolean): Record<string, string> | undefined {
  const { itemid, itemtype, itemprop, content, href, style = '' } = attribs;
  const src =
    (itemtype?.includes('ImageObject') && !itemid?.includes('#') && itemid) ||
    (isInImageObject && /\b(contentUrl|url)\b/.test(itemprop ?? '') && (content ?? href)) ||
    attribs['data-src'] ||
    /background(?:-image)?:[^;(]{0,100}url\(\s*['"]?([^'")]+)/.exec(style)?.[1];
  const srcset = attribs['data-srcset'] ?? attribs.srcset;
  return src || srcset ? { src: src || '', srcset: srcset ?? '' } : undefined;
}

/** Gives an img to each figure that names a picture and has none. */
export function addUnrenderedPictures($: CheerioAPI): void {
  for (const element of $('amp-img').toArray())
    element.name = element.children.some((child) => isTag(child) && child.name === 'noscript')
      ? 'div'
      : 'img';
  const withPicture = new Set<AnyNode>();
  function mark(picture: AnyNode): void {
    for (let node: AnyNode | null = picture; node && !withPicture.has(node); node = node.parent)
      withPicture.add(node);
  }
  $('img').toArray().forEach(mark);

  /** Microdata in a figure that has its picture only repeats that. */
  function visit(node: AnyNode, outer?: Element, figure?: Element): void {
    if (!isTag(node) || isOtherMatter(node)) return;
    const frame = isFrame(node) ? node : outer;
    if (node.name === 'figure') figure = node;
    const address = frame && !withPicture.has(figure ?? frame) && addressIn(node, isImageObject(frame));
    if (frame && address) {
      $(frame).prepend($('<img>').attr(address));
      mark(frame);
    }
    for (const child of node.children.slice()) visit(child, frame, figure);
  }
  for (const node of $.root()[0]!.children) visit(node);
}
