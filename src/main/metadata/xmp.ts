import { hash } from 'node:crypto';
import sax from 'sax';
import { readCategories } from './categories.ts';
import {
  FIELD_NAMES,
  FIELDS,
  OUR_NAMESPACE,
  withoutEmpty,
  type FieldName,
  type Fields,
  type Metadata,
} from './fields.ts';
import { peopleIn } from './people.ts';
import { RECORD_PROPERTIES } from './record-texts.ts';

const RDF = 'http://www.w3.org/1999/02/22-rdf-syntax-ns#';
const MOST_DEPTH = 200;

/** Windows writes its namespace both with and without the last slash. */
export const keyOf = (uri: string, local: string) => `${uri.replace(/\/$/, '')} ${local}`;

const FIELD_BY_KEY = new Map(
  FIELD_NAMES.flatMap((name) => {
    const field = FIELDS[name];
    return 'xmp' in field ? [[keyOf(field.xmp[1], field.xmp[2]), name] as const] : [];
  }),
);

/** In a sidecar of ours: the digest of all else that it was made with. */
export const COPIED = ['tagwright', OUR_NAMESPACE, 'CopiedFromPicture'] as const;
const COPIED_KEY = keyOf(COPIED[1], COPIED[2]);

const TEXTS = {
  title: ['http://purl.org/dc/elements/1.1 title'],
  caption: [
    'http://purl.org/dc/elements/1.1 description',
    'http://ns.acdsee.com/iptc/1.0 caption',
    'http://ns.acdsee.com/iptc/1.0 notes',
  ],
  date: [
    'http://ns.adobe.com/photoshop/1.0 DateCreated',
    'http://ns.adobe.com/exif/1.0 DateTimeOriginal',
    'http://ns.adobe.com/xap/1.0 CreateDate',
  ],
};

/** A top-level property, and where it stands in the text. That of an attribute is its element's start tag. */
export interface Property {
  key: string;
  field?: FieldName;
  name: string;
  values: string[];
  /** Every text and attribute inside it, however deep. */
  leaves: string[];
  start: number;
  end: number;
  isAttribute?: boolean;
  /** The namespace, if the element declares its own. */
  declares?: string;
}

export interface Packet {
  properties: Property[];
  /** The prefix of RDF, what the packet is about, and where its closing tag starts. */
  rdf: { prefix: string; about: string; end: number };
}

/** Throws unless the text is well-formed XML that holds RDF. */
export function parseXmp(xml: string): Packet {
  const parser = sax.parser(true, { xmlns: true, position: true });
  const properties: Property[] = [];
  const rdf = { prefix: '', about: '', end: -1 };
  let depth = 0;
  let rdfDepth = -Infinity;
  let text = '';
  let isDefault = false;
  let open: Property | undefined;

  function property(tag: { uri: string; local: string; name: string }, values: string[]): Property {
    const key = keyOf(tag.uri, tag.local);
    const place = { start: parser.startTagPosition - 1, end: parser.position };
    return { key, field: FIELD_BY_KEY.get(key), name: tag.name, values, leaves: [...values], ...place };
  }

  parser.onerror = ({ message }) => {
    throw new Error(`${message.split('\n')[0]!.replace(/\.$/, '')}, line ${parser.line + 1}`);
  };
  parser.ontext = parser.oncdata = (more) => void (text += more);
  parser.onopentag = (tag) => {
    const attributes = Object.values(tag.attributes);
    if (++depth > MOST_DEPTH) throw new Error(`It nests deeper than ${MOST_DEPTH} levels`);
    text = '';
    isDefault = tag.attributes['xml:lang']?.value === 'x-default';
    if (tag.uri === RDF && tag.local === 'RDF' && !open) {
      rdfDepth = depth;
      rdf.prefix = tag.prefix;
    }
    if (depth === rdfDepth + 1) {
      rdf.about ||= attributes.find(({ local }) => local === 'about')?.value ?? '';
      for (const one of attributes) {
        if (one.prefix && one.prefix !== 'xmlns' && one.uri !== RDF)
          properties.push({ ...property(one, [one.value]), isAttribute: true });
      }
    }
    if (depth === rdfDepth + 2) {
      const declaration = tag.attributes[tag.prefix ? `xmlns:${tag.prefix}` : 'xmlns'];
      properties.push((open = { ...property(tag, []), declares: declaration?.value }));
    }
    for (const { prefix, local, uri, value } of attributes)
      if (prefix !== 'xmlns' && prefix !== 'xml' && (uri !== RDF || local === 'resource'))
        open?.leaves.push(value);
  };
  parser.onclosetag = (name) => {
    if (text.trim()) open?.leaves.push(text);
    if (open && text.trim() && (depth === rdfDepth + 2 || /(^|:)(li|value)$/.test(name)))
      open.values[isDefault ? 'unshift' : 'push'](text);
    text = '';
    if (open && depth === rdfDepth + 2) {
      open.end = parser.position;
      open = undefined;
    }
    if (depth-- === rdfDepth) {
      rdf.end = parser.startTagPosition - 1;
      rdfDepth = -Infinity;
    }
  };
  parser.write(xml).close();
  if (rdf.end < 0) throw new Error('It holds no XMP');
  return { properties, rdf };
}

export const isDarktables = ({ key }: Property): boolean => key.startsWith('http://darktable.sf.net ');

/** Of all but the keywords, and empty if there is nothing else. It outlasts a program that only lays the XML out anew. */
export function digestOf(properties: Property[]): string {
  const others = properties.filter(({ field, key }) => !field && key !== COPIED_KEY);
  const said = others.map(({ key, leaves }) => JSON.stringify([key, leaves.toSorted()]));
  return others.length > 0 ? hash('sha1', said.sort().join()) : '';
}

export function readXmp(xml: string): Metadata {
  const { properties } = parseXmp(xml);
  const fields: Fields = {};
  for (const { field, values } of properties)
    if (field)
      fields[field] = (fields[field] ?? []).concat(
        field === 'categories' ? values.flatMap(readCategories) : values,
      );
  const first = (keys: string[]) =>
    keys.flatMap((wanted) => properties.find(({ key }) => key === wanted)?.values ?? [])[0];
  const copied = first([COPIED_KEY]) ?? (xml.includes('x:xmptk="Tagwright"') ? '' : undefined);
  return {
    fields: withoutEmpty(fields),
    people: peopleIn(xml, properties),
    record: Object.fromEntries(
      Object.entries(RECORD_PROPERTIES).flatMap(([field, { xmp }]) =>
        properties.filter(({ key }) => key === keyOf(xmp[1], xmp[2])).map(({ values }) => [field, values]),
      ),
    ),
    hasXmp: properties.length > 0,
    isDarktables: properties.some(isDarktables),
    copied: copied !== undefined && copied === digestOf(properties) ? copied : undefined,
    title: first(TEXTS.title),
    caption: first(TEXTS.caption),
    date: first(TEXTS.date),
  };
}
