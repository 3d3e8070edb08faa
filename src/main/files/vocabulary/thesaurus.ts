// A thesaurus of tagged records, as text or XML. The Library of Congress publishes TGM so.
import sax from 'sax';
import { checkCount, type Concept } from './concept.ts';

/** A term, and the values under each of its tags. */
interface Entry {
  name: string;
  tags: Partial<Record<string, string[]>>;
}

const TAGGED = /^\s+([A-Za-z][\w-]*):\s*(.*)$/;

export const isThesaurusText = (text: string): boolean => /^[ \t]+(USE|UF|BT|NT|TNR): /m.test(text);
export const isThesaurusXml = (start: string): boolean => /<THESAURUS[\s>]/i.test(start);

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** A term that only says USE is a synonym of the others. One with several broader terms goes under the first. */
function conceptsOf(entries: Entry[]): Concept[] {
  checkCount(entries.length);
  const concepts = new Map<string, Concept>();
  for (const { name, tags } of entries) {
    if (tags.USE) continue;
    const { BT: parents = [], UF: synonyms = [], SN: notes } = tags;
    concepts.set(name, {
      key: name,
      name,
      parents,
      synonyms,
      translations: [],
      scopeNote: notes?.join('\n'),
    });
  }
  for (const { name, tags } of entries) {
    for (const used of tags.USE ?? []) concepts.get(used)?.synonyms.push(name);
    for (const narrower of tags.NT ?? []) concepts.get(narrower)?.parents.push(name);
  }
  return [...concepts.values()].map((concept) => ({
    ...concept,
    parents: [...new Set(concept.parents)].filter((parent) => parent !== concept.key && concepts.has(parent)),
  }));
}

export function parseThesaurusText(text: string): Concept[] {
  const entries: Entry[] = [];
  let open: { tag: string; values: string[] } | undefined;
  for (const line of text.split(/\r\n|\n|\r/)) {
    if (!line.trim()) continue;
    const [, tag, value] = TAGGED.exec(line) ?? [];
    if (/^\S/.test(line)) {
      entries.push({ name: oneLine(line), tags: {} });
      open = undefined;
    } else if (tag && entries.length > 0) {
      open = { tag, values: (entries.at(-1)!.tags[tag.toUpperCase()] ??= []) };
      if (value!.trim()) open.values.push(oneLine(value!));
    } else if (open) {
      // Under a relation, a line without a tag is another term. Elsewhere it goes on with a note.
      const start = /^(USE|UF|[BNR]T)$/.test(open.tag) ? '' : (open.values.pop() ?? '');
      open.values.push(oneLine(`${start} ${line}`));
    }
  }
  // The file starts with the time at which it was made.
  return conceptsOf(
    entries.filter(({ name, tags }) => Object.keys(tags).length > 0 || !/\d:\d\d/.test(name)),
  );
}

export function parseThesaurusXml(xml: string): Concept[] {
  const parser = sax.parser(true, { position: true });
  const entries: Entry[] = [];
  let tags: Entry['tags'] = {};
  let text = '';
  parser.onerror = ({ message }) => {
    throw new Error(
      `It is cut short, or is not valid XML (${message.split('\n')[0]}, line ${parser.line + 1})`,
    );
  };
  parser.ontext = parser.oncdata = (more) => void (text += more);
  parser.onopentag = ({ name }) => {
    if (name.toUpperCase() === 'CONCEPT') tags = {};
    text = '';
  };
  parser.onclosetag = (tag) => {
    if (text.trim()) (tags[tag.toUpperCase()] ??= []).push(oneLine(text));
    text = '';
    const name = tags.DESCRIPTOR?.[0] ?? (tags.USE && tags['NON-DESCRIPTOR']?.[0]);
    if (tag.toUpperCase() === 'CONCEPT' && name) entries.push({ name, tags });
  };
  parser.write(xml).close();
  return conceptsOf(entries);
}
