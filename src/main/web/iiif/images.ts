import { listOf, objectsOf, stringOf, type JsonObject } from '../json.ts';
import { webAddress } from '../markup.ts';
import { idOf, typeOf } from './values.ts';

/** Masters are often too large to fetch, and this is plenty to look at. */
const WANTED_WIDTH = 1600;

const widthOf = ({ width }: JsonObject) => Math.trunc(Number(width)) || undefined;

/** Addresses of the Image API, which spells a whole picture differently in each version. */
function fromService(
  image: JsonObject,
  width: number | undefined,
  region: string,
): { scaled?: string; whole?: string } {
  const kindOf = (service: JsonObject) =>
    [typeOf(service), ...listOf(service['@context']), ...listOf(service.profile)].map(stringOf).join(' ');
  const service = objectsOf(image.service).find((one) =>
    /ImageService|api\/image\/|image-api|level\d/.test(kindOf(one)),
  );
  const id = idOf(service)?.replace(/\/(info\.json)?$/, '');
  if (!service || !id) return {};
  const kind = kindOf(service);
  const isThird = /ImageService3|api\/image\/3/.test(kind);
  const quality = /ImageService1|api\/image\/1|image-api/.test(kind) ? 'native' : 'default';
  const address = (size: string) => `${id}/${region}/${size}/0/${quality}.jpg`;
  const whole = address(isThird ? 'max' : 'full');

  // Level 0 is a set of static files, so it has only the sizes that it lists.
  if (kind.includes('level0')) {
    const [size] = objectsOf(service.sizes)
      .filter((one) => (widthOf(one) ?? Infinity) <= WANTED_WIDTH)
      .sort((a, b) => widthOf(b)! - widthOf(a)!);
    return { scaled: size && address(`${widthOf(size)},${isThird ? stringOf(size.height) : ''}`), whole };
  }
  const most = Math.min(WANTED_WIDTH, Number(service.maxWidth) || Infinity);
  // A server refuses to enlarge.
  const fullWidth = region === 'full' ? (widthOf(service) ?? width) : Number(region.split(',')[2]);
  return { scaled: (fullWidth ?? Infinity) > most ? address(`${most},`) : whole, whole };
}

/** Of a choice, the default. A part of an image is that region, if its service can cut it out. */
function imageIn(body: JsonObject): { image?: JsonObject; region: string } {
  const [chosen] =
    typeOf(body) === 'Choice' ? objectsOf([body.default, body.items, body.item].flat()) : [body];
  if (!chosen || typeOf(chosen) !== 'SpecificResource') return { image: chosen, region: 'full' };
  const source = chosen.source ?? chosen.full;
  const region = objectsOf(chosen.selector)
    .map((selector) => stringOf(selector.region))
    .find(Boolean);
  return { image: objectsOf(source)[0] ?? { id: source }, region: region ?? 'full' };
}

/** Each image that is painted on a canvas, with its addresses, the best first. */
export function imagesOn(canvas: JsonObject, base: string): { image: JsonObject; addresses: string[] }[] {
  return [...objectsOf(canvas.images), ...objectsOf(canvas.items).flatMap(({ items }) => objectsOf(items))]
    .filter(({ motivation = 'painting' }) =>
      listOf(motivation).some((one) => stringOf(one)?.endsWith('painting')),
    )
    .flatMap(({ body, resource }) => objectsOf(body ?? resource))
    .flatMap((body) => {
      const { image, region } = imageIn(body);
      if (!image || !/^(Image|)$/i.test(typeOf(image))) return [];
      const { scaled, whole } = fromService(image, widthOf(image) ?? widthOf(canvas), region);
      const addresses = [scaled, idOf(image), whole].flatMap((one) => webAddress(one, base) ?? []);
      return addresses.length > 0 ? [{ image, addresses: [...new Set(addresses)] }] : [];
    });
}
