import { CATALOGUE_FIELDS, type Catalogued } from '../../shared/domain.ts';
import { escapeXml } from '../../shared/escape-xml.ts';
import { asCategories } from './categories.ts';
import { changedFields, FIELDS, XMP_FIELDS, type FieldName, type Fields } from './fields.ts';
import { RECORD_PROPERTIES } from './record-texts.ts';
import { keyOf, parseXmp, readXmp, type Property } from './xmp.ts';

export const EMPTY_SIDECAR = `<?xpacket begin="\uFEFF" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/" x:xmptk="Tagwright">
 <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
 </rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>
`;

/** A description as this file adds one, after it has lost its properties again. */
const EMPTIED = / <((?:\w+:)?Description) (?:\w+:)?about="[^"]*"(?: xmlns:\w+="[^"]*")+>\s*<\/\1>\r?\n /g;

/** A property to write. Without a kind of `list`, it is its one value as plain text. */
export interface Setting {
  xmp: readonly [prefix: string, uri: string, local: string];
  list?: 'Bag' | 'Seq' | 'Alt';
  values: string[];
}

/** Sets some top-level properties and drops others. Every other byte stays, so no edit history or unknown namespace can suffer. */
export function withProperties(
  xml: string,
  settings: Setting[],
  isDropped: (property: Property) => boolean,
): string {
  const { properties, rdf } = parseXmp(xml);
  const r = rdf.prefix && `${rdf.prefix}:`;
  const newline = xml.includes('\r\n') ? '\r\n' : '\n';

  function element({ list, values }: Setting, name: string, declares?: string): string {
    const prefix = name.includes(':') ? `:${name.split(':')[0]}` : '';
    const start = `<${name}${declares ? ` xmlns${prefix}="${escapeXml(declares)}"` : ''}>`;
    if (!list) return `${start}${escapeXml(values[0]!)}</${name}>`;
    if (values.length === 0) return `${start}<${r}${list}/></${name}>`;
    const language = list === 'Alt' ? ' xml:lang="x-default"' : '';
    return [
      start,
      ` <${r}${list}>`,
      ...values.map((value) => `  <${r}li${language}>${escapeXml(value)}</${r}li>`),
      ` </${r}${list}>`,
      `</${name}>`,
    ].join(`${newline}   `);
  }

  const unplaced = new Map(settings.map((setting) => [keyOf(setting.xmp[1], setting.xmp[2]), setting]));
  const setKeys = new Set(unplaced.keys());
  const edits: { start: number; end: number; edit: (old: string) => string }[] = [];
  for (const property of properties) {
    const { key, name, declares, isAttribute, start, end } = property;
    if (!setKeys.has(key) && !isDropped(property)) continue;
    const setting = unplaced.get(key);
    if (isAttribute) {
      // Blanks of the same length leave every other position as it is.
      const attribute = new RegExp(`\\s${name}\\s*=\\s*("[^"]*"|'[^']*')`);
      edits.push({ start, end, edit: (tag) => tag.replace(attribute, ({ length }) => ' '.repeat(length)) });
    } else if (setting) {
      unplaced.delete(key);
      edits.push({ start, end, edit: () => element(setting, name, declares) });
    } else edits.push({ start: xml.slice(0, start).trimEnd().length, end, edit: () => '' });
  }

  const added = [...unplaced.values()];
  if (added.length > 0) {
    const namespaces = [...new Set(added.map(({ xmp: [prefix, uri] }) => ` xmlns:${prefix}="${uri}"`))].join(
      '',
    );
    const description = [
      ` <${r}Description ${r}about="${escapeXml(rdf.about)}"${namespaces}>`,
      ...added.map((setting) => `   ${element(setting, `${setting.xmp[0]}:${setting.xmp[2]}`)}`),
      `  </${r}Description>`,
      ' ',
    ].join(newline);
    const isSelfClosing = xml[rdf.end + 1] !== '/';
    const end = xml.indexOf('>', rdf.end) + 1;
    edits.push({
      start: rdf.end,
      end,
      edit: (tag) => (isSelfClosing ? `${tag.slice(0, -2)}>${description}</${r}RDF>` : description + tag),
    });
  }
  return edits
    .reduceRight(
      (text, { start, end, edit }) => text.slice(0, start) + edit(text.slice(start, end)) + text.slice(end),
      xml,
    )
    .replace(EMPTIED, '')
    .replace(/^(<\?xml[^>]*encoding=["'])(?!utf-8)[^"']*/i, '$1UTF-8');
}

function settingFor(field: FieldName, values: string[]): Setting {
  const { xmp } = FIELDS[field as 'subject'];
  if (field === 'categories') return { xmp, values: [asCategories(values)] };
  return { xmp, list: field === 'tagsList' ? 'Seq' : 'Bag', values };
}

/** Gives a packet these keyword fields. One that is given as an empty list is written so, and any other that is empty goes. */
export function withFields(xml: string, fields: Fields): string {
  const changed = changedFields(readXmp(xml).fields, fields);
  const written = XMP_FIELDS.filter(
    (field) => fields[field] && (changed.includes(field) || fields[field].length === 0),
  );
  return withProperties(
    xml,
    written.map((field) => settingFor(field, fields[field]!)),
    ({ field }) => field !== undefined && changed.includes(field),
  );
}

/** Gives a packet these texts. The property of an empty one goes. */
export function withTexts(xml: string, texts: Catalogued): string {
  const settings = CATALOGUE_FIELDS.flatMap((field) =>
    texts[field] === undefined ? [] : { ...RECORD_PROPERTIES[field], values: [texts[field]] },
  );
  if (settings.length === 0) return xml;
  return withProperties(
    xml,
    settings.filter(({ values }) => values[0]),
    ({ key }) => settings.some(({ xmp }) => key === keyOf(xmp[1], xmp[2])),
  );
}
