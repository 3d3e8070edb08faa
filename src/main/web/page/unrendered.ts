// Pictures that a page's scripts would have put in, and whose addresses are in its markup all the same.
import type { CheerioAPI } from 'cheerio/slim';
import type { AnyNode, Element } from 'domhandler';

const FRAME = 'figure, picture, [itemtype*="ImageObject"]';
const CARRIER =
  '[itemid], [itemprop~="contentUrl"], [itemprop~="url"], [data-src], [data-srcset], picture > source, [style*="url("]';
const NOT_A_PICTURE =
  'video, audio, iframe, script, [itemprop~="logo"], [itemprop~="author"], [itemtype*="VideoObject"]';
const MOST_CARRIERS = 5000;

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
    element.name = $(element).children('noscript').length > 0 ? 'div' : 'img';
  const withPicture = new Set<AnyNode>();
  function mark(picture: AnyNode): void {
    for (let node: AnyNode | null = picture; node && !withPicture.has(node); node = node.parent)
      withPicture.add(node);
  }
  $('img').toArray().forEach(mark);

  for (const carrier of $(CARRIER).toArray().slice(0, MOST_CARRIERS)) {
    const frame = $(carrier).closest(FRAME);
    if (!frame[0] || withPicture.has(frame[0]) || $(carrier).closest(NOT_A_PICTURE).length > 0) continue;
    // Microdata beside an img repeats it.
    if (withPicture.has(frame.parent().closest('figure')[0]!)) continue;
    const address = addressIn(carrier, frame.is('[itemtype*="ImageObject"]'));
    if (!address) continue;
    frame.prepend($('<img>').attr(address));
    mark(frame[0]);
  }
}
