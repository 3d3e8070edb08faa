// One keyword a line, under the last one that is indented less. {text} is a synonym, and [text] only groups others.
import { checkCount, type Concept } from './concept.ts';

export function parseKeywordList(text: string): Concept[] {
  const concepts: Concept[] = [];
  const open: { indent: number; concept: Concept }[] = [];
  const lines = text.split(/\r\n|\n|\r/);
  // An editor may have turned the tabs into blanks. Where there are tabs, a blank is a slip.
  const indentation = lines.some((line) => /^ *\t+ *\S/.test(line)) ? /\t/g : / /g;
  for (const [index, line] of lines.entries()) {
    // A spreadsheet quotes a name that has a comma or a quote.
    const entry = line
      .trim()
      .replace(/^"((?:[^"]|"")*[,"](?:[^"]|"")*)"$/, (_, inner: string) => inner.replaceAll('""', '"'));
    if (!entry) continue;
    const indent = line.slice(0, line.length - line.trimStart().length).match(indentation)?.length ?? 0;
    const synonym = /^\{(.+)\}$/s.exec(entry)?.[1];
    const heading = /^\[(.+)\]$/s.exec(entry)?.[1];
    if (synonym) {
      const owner = open.findLast((one) => one.indent < indent) ?? open.at(-1);
      if (!owner) throw new Error(`Line ${index + 1} is a synonym of nothing`);
      owner.concept.synonyms.push(synonym.trim());
      continue;
    }
    if (entry.includes('\t'))
      throw new Error(`Line ${index + 1} has several columns, and a keyword list has one keyword a line`);
    while (open.length > 0 && open.at(-1)!.indent >= indent) open.pop();
    const parents = open.slice(-1).map(({ concept }) => concept.key);
    const concept = {
      key: String(index),
      name: (heading ?? entry).trim(),
      parents,
      synonyms: [],
      translations: [],
      isHeading: Boolean(heading),
    };
    open.push({ indent, concept });
    checkCount(concepts.push(concept));
  }
  return concepts;
}

/** Lightroom parts keywords at commas, semicolons and bars, and allows no asterisk at the end of one. */
export const forLightroom = (name: string): string =>
  name
    .replace(/\s*[,;|\t\r\n]\s*/g, ' ')
    .replace(/[\s*]+$/, '')
    .trim() || '-';

/** Each concept must follow its first parent. The format has no room for other parents, notes or URIs. */
export function asKeywordList(concepts: Concept[]): string {
  const depths = new Map<string | undefined, number>();
  return concepts
    .flatMap(({ key, name, parents, synonyms, isHeading }) => {
      const depth = (depths.get(parents[0]) ?? -1) + 1;
      depths.set(key, depth);
      const indent = '\t'.repeat(depth);
      return [
        indent + (isHeading ? `[${forLightroom(name)}]` : forLightroom(name)),
        ...synonyms.map((synonym) => `${indent}\t{${forLightroom(synonym)}}`),
      ];
    })
    .map((line) => `${line}\n`)
    .join('');
}
