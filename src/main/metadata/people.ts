// The names of the people in a picture. They are only read: a face's name belongs to the program that marked it.
import sax from 'sax';

/** A top-level property of XMP, and where it stands in the text. */
type Property = { key: string; values: string[]; start: number; end: number; isAttribute?: boolean };

const PERSON_IN_IMAGE = 'http://iptc.org/std/Iptc4xmpExt/2008-02-29 PersonInImage';

/** For each list of regions, the field that holds a region's name. */
const NAME_IN: Record<string, string> = {
  'http://www.metadataworkinggroup.com/schemas/regions Regions': 'Name',
  'http://ns.microsoft.com/photo/1.2 RegionInfo': 'PersonDisplayName',
  'http://ns.acdsee.com/regions Regions': 'Name',
  'http://iptc.org/std/Iptc4xmpExt/2008-02-29 PersonInImageWDetails': 'PersonName',
};

/** The fields of each item of a list, whether they are written as elements or as attributes. Of a field, its first text. */
function itemsIn(xml: string): Map<string, string>[] {
  const parser = sax.parser(true, { position: false });
  const items: Map<string, string>[] = [];
  const open: string[] = [];
  const localOf = (name: string) => name.split(':').at(-1)!;
  function keep(name: string, text: string): void {
    if (text.trim() && !items.at(-1)?.has(name)) items.at(-1)?.set(name, text.trim());
  }
  parser.onopentag = ({ name, attributes }) => {
    if (localOf(name) === 'li' && !open.includes('li')) items.push(new Map());
    open.push(localOf(name));
    for (const [key, value] of Object.entries(attributes)) keep(localOf(key), String(value));
  };
  parser.ontext = parser.oncdata = (text) =>
    keep(open.findLast((name) => !/^(li|Alt)$/.test(name)) ?? '', text);
  parser.onclosetag = () => void open.pop();
  parser.write(xml).close();
  return items;
}

/** A region may also mark a pet, a barcode or the point of focus. */
export const peopleIn = (xml: string, properties: Property[]): string[] =>
  properties.flatMap(({ key, values, start, end, isAttribute }) => {
    if (key === PERSON_IN_IMAGE) return values;
    if (!NAME_IN[key] || isAttribute) return [];
    return itemsIn(xml.slice(start, end)).flatMap((item) =>
      (item.get('Type') ?? 'Face') === 'Face' ? (item.get(NAME_IN[key]!) ?? []) : [],
    );
  });
