import { escapeXml } from '../../shared/escape-xml.ts';
import { changedFields, FIELDS, type FieldName, type Fields } from './fields.ts';
import { parseXmp, readXmp } from './xmp.ts';

export const EMPTY_SIDECAR = `<?xpacket begin="\uFEFF" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/" x:xmptk="Tagwright">
 <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
 </rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>
`;

/** A description as this file adds one, after it has lost its properties again. */
const EMPTIED = / <((?:\w+:)?Description) (?:\w+:)?about="[^"]*"(?: xmlns:\w+="[^"]*")+>\s*<\/\1>\r?\n /g;

/** Gives a packet these keyword fields. Every other byte stays, so no edit history or unknown namespace can suffer. */
export function withFields(xml: string, fields: Fields): string {
  const { properties, rdf } = parseXmp(xml);
  const changed = changedFields(readXmp(xml).fields, fields);
  const [r, newline] = [rdf.prefix && `${rdf.prefix}:`, xml.includes('\r\n') ? '\r\n' : '\n'];

  function element(field: FieldName, name: string, declares?: string): string {
    const list = field === 'tagsList' ? 'Seq' : 'Bag';
    const prefix = name.includes(':') ? `:${name.split(':')[0]}` : '';
    return [
      `<${name}${declares ? ` xmlns${prefix}="${escapeXml(declares)}"` : ''}>`,
      ` <${r}${list}>`,
      ...fields[field]!.map((value) => `  <${r}li>${escapeXml(value)}</${r}li>`),
      ` </${r}${list}>`,
      `</${name}>`,
    ].join(`${newline}   `);
  }

  const unplaced = new Set(changed.filter((field) => fields[field]?.length));
  const edits: { start: number; end: number; edit: (old: string) => string }[] = [];
  for (const { field, name, declares, isAttribute, start, end } of properties) {
    if (!field || !changed.includes(field)) continue;
    if (isAttribute) {
      // Blanks of the same length leave every other position as it is.
      const attribute = new RegExp(`\\s${name}\\s*=\\s*("[^"]*"|'[^']*')`);
      edits.push({ start, end, edit: (tag) => tag.replace(attribute, ({ length }) => ' '.repeat(length)) });
    } else if (unplaced.delete(field)) edits.push({ start, end, edit: () => element(field, name, declares) });
    else edits.push({ start: xml.slice(0, start).trimEnd().length, end, edit: () => '' });
  }

  const added = [...unplaced].map((field) => [field, ...FIELDS[field as 'subject'].xmp] as const);
  if (added.length > 0) {
    const namespaces = added.map(([, prefix, uri]) => ` xmlns:${prefix}="${uri}"`).join('');
    const description = [
      ` <${r}Description ${r}about="${escapeXml(rdf.about)}"${namespaces}>`,
      ...added.map(([field, prefix, , local]) => `   ${element(field, `${prefix}:${local}`)}`),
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
