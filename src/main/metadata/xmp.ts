import sax from 'sax';
import { FIELD_NAMES, FIELDS, withoutEmpty, type FieldName, type Fields, type Metadata } from './fields.ts';

const RDF = 'http://www.w3.org/1999/02/22-rdf-syntax-ns#';
const MOST_DEPTH = 200;

/** Windows writes its namespace both with and without the last slash. */
const keyOf = (uri: string, local: string) => `${uri.replace(/\/$/, '')} ${local}`;

const FIELD_BY_KEY = new Map(
  FIELD_NAMES.flatMap((name) => {
    const field = FIELDS[name];
    return 'xmp' in field ? [[keyOf(field.xmp[1], field.xmp[2]), name] as const] : [];
  }),
);

const TEXTS = {
  title: ['http://purl.org/dc/elements/1.1 title'],
  caption: ['http://purl.org/dc/elements/1.1 description'],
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
  let [depth, rdfDepth, text, isDefault] = [0, -Infinity, '', false];
  let open: Property | undefined;

  function property(tag: { uri: string; local: string; name: string }, values: string[]): Property {
    const key = keyOf(tag.uri, tag.local);
    const place = { start: parser.startTagPosition - 1, end: parser.position };
    return { key, field: FIELD_BY_KEY.get(key), name: tag.name, values, ...place };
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
    if (tag.uri === RDF && tag.local === 'RDF' && !open) [rdfDepth, rdf.prefix] = [depth, tag.prefix];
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
  };
  parser.onclosetag = (name) => {
    if (open && text.trim() && (depth === rdfDepth + 2 || /(^|:)(li|value)$/.test(name)))
      open.values[isDefault ? 'unshift' : 'push'](text);
    text = '';
    if (open && depth === rdfDepth + 2) [open.end, open] = [parser.position, undefined];
    if (depth-- === rdfDepth) [rdf.end, rdfDepth] = [parser.startTagPosition - 1, -Infinity];
  };
  parser.write(xml).close();
  if (rdf.end < 0) throw new Error('It holds no XMP');
  return { properties, rdf };
}

export function readXmp(xml: string): Metadata {
  const { properties } = parseXmp(xml);
  const fields: Fields = {};
  for (const { field, values } of properties) if (field) fields[field] = (fields[field] ?? []).concat(values);
  const first = (keys: string[]) =>
    keys.flatMap((wanted) => properties.find(({ key }) => key === wanted)?.values ?? [])[0];
  return {
    fields: withoutEmpty(fields),
    title: first(TEXTS.title),
    caption: first(TEXTS.caption),
    date: first(TEXTS.date),
  };
}
