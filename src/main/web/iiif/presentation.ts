// Manifests and collections of IIIF Presentation 2 and 3.
import { filledIn, joinRepeats, type Hit } from '../hit.ts';
import { listOf, objectsOf, stringOf, type JsonObject } from '../json.ts';
import { licenceName } from '../licences.ts';
import { isoDate, tidy, webAddress } from '../markup.ts';
import { imagesOn } from './images.ts';
import { idOf, metadataOf, textsOf, typeOf } from './values.ts';

/** Metadata has no fixed labels, so these are the usual ones. */
const LABELS = {
  date: /^(dates?( (created|issued|of creation))?|creation date|created|year|datum|datierung|fecha|data)[\s:]*$/i,
  creator:
    /^(creator|author|artist|photographer|maker|urheber|fotograf|auteur|créateur|photographe|autor)(s|\(s\))?[\s:]*$/i,
  subject: /^(subject|keyword|topic|schlagwort|schlagwörter|sujet|onderwerp|materia)(s|\(s\))?[\s:]*$/i,
  description: /^(description|abstract|summary|beschreibung|beschrijving|descripción)[\s:]*$/i,
  rights: /^(rights( statement)?|licen[cs]e|copyright|rechte|lizenz|droits)[\s:]*$/i,
};

/** Such as "p. 3", "f. 12r", "Image 4" or a file's name, which say where a picture is and not what it shows. */
const isPosition = (label: string) =>
  /^\S+\.(jpe?g|tiff?|jp2|png)$/i.test(label) ||
  /^(p|pp|page|f|fol|folio|s|seite|image|img|canvas|scan|seq|view|plate|no)?(\d+[rv]?|recto|verso|front|back|np)?$|^[ivx]+$/i.test(
    label.replace(/[\s\p{P}]/gu, ''),
  );

export const isManifest = (json: JsonObject): boolean => typeOf(json) === 'Manifest';
export const isCollection = (json: JsonObject): boolean => typeOf(json) === 'Collection';

/** What a manifest, a canvas or an image says of itself. */
function describe(resource: JsonObject, base: string, language: string) {
  const text = (property: unknown) => tidy(textsOf(property, language).join('; '));
  const metadata = (label: RegExp) => metadataOf(resource, label, language);
  const rights = listOf(resource.rights ?? resource.license).flatMap((one) => licenceName(idOf(one)) ?? []);
  return {
    label: text(resource.label),
    text: text(resource.summary ?? resource.description) ?? text(metadata(LABELS.description)),
    // A date such as "ca. 1920" stays as it is written.
    date: isoDate(stringOf(resource.navDate)) ?? metadata(LABELS.date)[0],
    tags: metadata(LABELS.subject).join('\n') || undefined,
    creator: text(metadata(LABELS.creator)),
    statement: text(objectsOf(resource.requiredStatement)[0]?.value ?? resource.attribution),
    provider: text(objectsOf(resource.provider)[0]?.label),
    licence: text(rights) ?? licenceName(metadata(LABELS.rights)[0]),
    page: webAddress(idOf(resource.homepage ?? resource.related), base),
  };
}

/** A manifest's pictures. An image's own description comes before its canvas's, and that before the manifest's. */
export function readManifest(manifest: JsonObject, address: string, language: string): Hit[] {
  const { label: title, ...whole } = describe(manifest, address, language);
  // Further sequences put the same canvases in another order.
  const canvases = objectsOf(manifest.items ?? objectsOf(manifest.sequences)[0]?.canvases);
  return joinRepeats(
    canvases.flatMap((canvas) => {
      const view = describe(canvas, address, language);
      return imagesOn(canvas, address).map(({ image, addresses }) => {
        const own = describe(image, address, language);
        const { text, date, tags, creator, statement, provider, licence, page } = filledIn(
          own,
          filledIn(view, whole),
        );
        const caption = [view.label, own.label].find((label) => label && !isPosition(label));
        // The specification has the statement shown wherever the picture is, as a credit is.
        const author =
          [...new Set([creator, statement ?? provider])].filter(Boolean).join(' · ') || undefined;
        return { addresses, page: page ?? address, title, caption, text, date, tags, author, licence };
      });
    }),
  );
}

export interface Member {
  address?: string;
  isManifest: boolean;
  /** A collection may be given whole inside another. */
  embedded?: JsonObject;
}

/** What a collection lists, and then its first or next page. */
export function membersOf(collection: JsonObject, base: string): Member[] {
  const member = (link: unknown, usualType?: string): Member => {
    const [object = {}] = objectsOf(link);
    const isWhole = ['items', 'members', 'manifests', 'collections'].some(
      (name) => objectsOf(object[name]).length > 0,
    );
    const type = typeOf(object) || usualType;
    return {
      address: webAddress(idOf(link), base),
      isManifest: type === 'Manifest',
      embedded: type === 'Collection' && isWhole ? object : undefined,
    };
  };
  const members = (links: unknown, usualType?: string) =>
    listOf(links ?? []).map((link) => member(link, usualType));
  const { items, members: ordered, manifests, collections, first, next } = collection;
  return [
    ...((items ?? ordered)
      ? members(items ?? ordered)
      : [...members(manifests, 'Manifest'), ...members(collections, 'Collection')]),
    ...members(next ?? first, 'Collection'),
  ];
}
