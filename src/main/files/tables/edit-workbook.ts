// Changes cells inside a workbook's XML. Writing it anew through a library would lose its styles, charts and comments.
import { posix } from 'node:path';
import { utils } from '@e965/xlsx';
import { strFromU8, strToU8, type Unzipped } from 'fflate';
import sax from 'sax';
import { escapeXml } from '../../../shared/escape-xml.ts';
import type { CellEdits } from './sheet.ts';

interface Element {
  prefix: string;
  local: string;
  attributes: Record<string, string | undefined>;
  start: number;
  end: number;
}

/** Visits each element as it closes, so a row comes after its cells. */
function eachElement(xml: string, visit: (element: Element) => void): void {
  const parser = sax.parser(true, { xmlns: true, position: true });
  const open: Omit<Element, 'end'>[] = [];
  parser.onerror = (error) => {
    throw error;
  };
  parser.onopentag = ({ prefix, local, attributes }) =>
    void open.push({
      prefix: prefix && `${prefix}:`,
      local,
      attributes: Object.fromEntries(Object.values(attributes).map((one) => [one.local, one.value])),
      start: parser.startTagPosition - 1,
    });
  parser.onclosetag = () => visit({ ...open.pop()!, end: parser.position });
  parser.write(xml).close();
}

function partOfSheet(parts: Unzipped, name: string): string {
  function lookUp(part: string, key: string, value: string | undefined, wanted: string): string {
    let found = '';
    eachElement(strFromU8(parts[part]!), ({ attributes }) => {
      if (attributes[key] === value) found ||= attributes[wanted] ?? '';
    });
    return found;
  }
  const id = lookUp('xl/workbook.xml', 'name', name, 'id');
  return posix.resolve('/xl', lookUp('xl/_rels/workbook.xml.rels', 'Id', id, 'Target')).slice(1);
}

/** The format reads _x0041_ as a character's code. */
const asCellText = (text: string) => escapeXml(text.replace(/_(?=x[0-9a-f]{4}_)/gi, '_x005F_'));

function editedRow(
  xml: string,
  row: Element,
  line: number,
  cells: Element[],
  texts: Map<number, string>,
): string {
  const { prefix: p } = row;
  const written = new Map<number, string>();
  const styles = new Map<number, string | undefined>();
  let at = -1;
  for (const { attributes, start, end } of cells) {
    at = attributes.r ? utils.decode_cell(attributes.r).c : at + 1;
    written.set(at, xml.slice(start, end));
    styles.set(at, attributes.s);
  }
  for (const [column, text] of texts) {
    const style = styles.get(column) ? ` s="${escapeXml(styles.get(column)!)}"` : '';
    written.set(
      column,
      `<${p}c r="${utils.encode_col(column)}${line}"${style} t="inlineStr"><${p}is><${p}t xml:space="preserve">${asCellText(text)}</${p}t></${p}is></${p}c>`,
    );
  }
  // "spans" only hints at the columns in use, and may be wrong now.
  const opening = xml.slice(row.start, cells[0]!.start).replace(/ spans="[^"]*"/, '');
  const inOrder = [...written].sort(([a], [b]) => a - b).map(([, cell]) => cell);
  return opening + inOrder.join('') + xml.slice(cells.at(-1)!.end, row.end);
}

/** Every other part, and every other cell of this sheet, stays byte for byte. */
export function editWorkbook(parts: Unzipped, sheetName: string, edits: CellEdits): Unzipped {
  const part = partOfSheet(parts, sheetName);
  const xml = strFromU8(parts[part]!);
  const lastColumn = edits.values().reduce((last, texts) => Math.max(last, ...texts.keys()), 0);
  const pieces: string[] = [];
  let copiedTo = 0;
  let line = 0;
  let cells: Element[] = [];
  function replace({ start, end }: Element, text: string): void {
    pieces.push(xml.slice(copiedTo, start), text);
    copiedTo = end;
  }
  eachElement(xml, (element) => {
    const { local, prefix, attributes } = element;
    if (local === 'dimension' && attributes.ref) {
      const range = utils.decode_range(attributes.ref);
      range.e.c = Math.max(range.e.c, lastColumn);
      replace(element, `<${prefix}dimension ref="${utils.encode_range(range)}"/>`);
    }
    if (local === 'c') cells.push(element);
    if (local !== 'row') return;
    line = Number(attributes.r ?? line + 1);
    if (edits.has(line) && cells.length > 0)
      replace(element, editedRow(xml, element, line, cells, edits.get(line)!));
    cells = [];
  });
  return { ...parts, [part]: strToU8(pieces.join('') + xml.slice(copiedTo)) };
}
