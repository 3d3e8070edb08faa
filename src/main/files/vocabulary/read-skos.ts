import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Readable, type Transform } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { pathToFileURL } from 'node:url';
import { createGunzip } from 'node:zlib';
import { StreamParser, type Quad } from 'n3';
import { RdfXmlParser } from 'rdfxml-streaming-parser';
import type { Translation } from '../../../shared/domain.ts';
import { readText } from '../read-text.ts';
import { checkCount, MOST_CONCEPTS, type Concept } from './concept.ts';

export const SKOS = 'http://www.w3.org/2004/02/skos/core#';
const XL = 'http://www.w3.org/2008/05/skos-xl#';
const GETTY = 'http://vocab.getty.edu/ontology#';
const RDF = 'http://www.w3.org/1999/02/22-rdf-syntax-ns#';
/** These only group the Getty's concepts, and are not for indexing. */
const GETTY_HEADINGS = ['Facet', 'Hierarchy', 'GuideTerm'].map((type) => GETTY + type);
const READ_WHOLE_UP_TO = 50e6;
const MOST_DEPTH = 5000;
const MOST_STATEMENTS = 20 * MOST_CONCEPTS;

/** The statements that are kept. All others stream past. */
const MEANINGS: Record<string, string> = {
  [`${RDF}type`]: 'type',
  [`${RDF}value`]: 'text',
  [`${XL}literalForm`]: 'text',
  [`${SKOS}prefLabel`]: 'name',
  [`${XL}prefLabel`]: 'name',
  [`${SKOS}altLabel`]: 'synonym',
  [`${XL}altLabel`]: 'synonym',
  [`${SKOS}scopeNote`]: 'note',
  [`${SKOS}definition`]: 'definition',
  [`${SKOS}broader`]: 'parent',
  [`${GETTY}broader`]: 'parent',
  [`${GETTY}broaderGeneric`]: 'parent',
  [`${GETTY}broaderPartitive`]: 'parent',
  [`${GETTY}broaderInstantial`]: 'parent',
  [`${GETTY}broaderPreferred`]: 'firstParent',
  [`${SKOS}narrower`]: 'child',
  [`${SKOS}exactMatch`]: 'foreign',
  [`${SKOS}closeMatch`]: 'foreign',
  [`${SKOS}broadMatch`]: 'foreign',
  [`${SKOS}inScheme`]: 'scheme',
  'http://www.w3.org/2002/07/owl#deprecated': 'retired',
};

/** A literal has a language, if only an empty one. */
type Value = { value: string; language?: string };
type Statements = Map<string, Partial<Record<string, Value[]>>>;

export const isRdfXml = (file: string): boolean => /\.(rdf|xml|owl|skos)(\.gz)?$/i.test(file);

async function readStatements(file: string, statements: Statements): Promise<void> {
  const isXml = isRdfXml(file);
  let count = 0;
  function keep({ subject, predicate, object }: Quad): void {
    const meaning = MEANINGS[predicate.value];
    if (!meaning) return;
    if (++count > MOST_STATEMENTS) checkCount(Infinity);
    if (!statements.has(subject.value)) statements.set(subject.value, {});
    const language = object.termType === 'Literal' ? object.language.toLowerCase() : undefined;
    (statements.get(subject.value)![meaning] ??= []).push({ value: object.value.trim(), language });
  }
  const baseIRI = pathToFileURL(file).href;
  const parser = isXml
    ? new RdfXmlParser({ baseIRI, validateUri: false, trackPosition: true, allowDuplicateRdfIds: true })
    : new StreamParser({ baseIRI });
  const stages = /\.gz$/i.test(file)
    ? [createReadStream(file), createGunzip().setEncoding('utf8')]
    : (await stat(file)).size > READ_WHOLE_UP_TO
      ? [createReadStream(file, 'utf8')]
      : [Readable.from([await readText(file)])];
  let ending = '';
  let depth = 0;
  async function* watched(chunks: AsyncIterable<string>) {
    for await (const chunk of chunks) {
      // The XML parser's time grows with the square of the depth, and it has no limit of its own.
      for (const [, slash, selfClosing] of isXml ? chunk.matchAll(/<(\/?)[^\s!?<>/][^<>]*?(\/?)>/g) : []) {
        depth += slash ? -1 : selfClosing ? 0 : 1;
        if (depth > MOST_DEPTH)
          throw new Error(`It nests deeper than ${MOST_DEPTH.toLocaleString('en')} levels`);
      }
      ending = (ending + chunk).slice(-10_000);
      yield chunk;
    }
  }
  async function keepAll(quads: AsyncIterable<Quad>) {
    for await (const quad of quads) keep(quad);
  }
  await pipeline([...stages, watched, parser, keepAll] as unknown as Transform[]);
  // The XML parser does not mind an element that is never closed.
  if (isXml && !/<\/([\w-]+:)?RDF\s*>/.test(ending)) throw new Error('It is cut short, or is not RDF/XML');
}

/** Names are in `wanted`, or else in its main language, in no language, or in English. */
export async function readSkos(files: string[], wanted: string): Promise<Concept[]> {
  const statements: Statements = new Map();
  for (const file of files) await readStatements(file, statements);
  const valuesOf = (key: string, meaning: string) =>
    statements.get(key)?.[meaning]?.map(({ value }) => value) ?? [];
  /** SKOS-XL and the Getty keep a text one step away. */
  const textsOf = (key: string, meaning: string) =>
    (statements.get(key)?.[meaning] ?? [])
      .flatMap((one) => (one.language === undefined ? (statements.get(one.value)?.text ?? []) : one))
      .filter(({ value }) => value) as Required<Value>[];
  const namespaceOf = (uri: string) => uri.replace(/[^/#]*$/, '');
  const mainOf = (language: string) => language.split('-')[0];
  const rank = (language: string) =>
    [
      language === wanted,
      mainOf(language) === mainOf(wanted),
      !language,
      mainOf(language) === 'en',
      true,
    ].indexOf(true);

  const parentsOf = new Map<string, string[]>();
  const foreign = new Set<string>();
  for (const key of statements.keys()) {
    for (const child of valuesOf(key, 'child')) parentsOf.set(child, [...(parentsOf.get(child) ?? []), key]);
    // A record may carry the labels of what it matches in other vocabularies.
    for (const other of valuesOf(key, 'foreign'))
      if (namespaceOf(other) !== namespaceOf(key)) foreign.add(other);
  }

  const isHeading = (key: string) => valuesOf(key, 'type').some((type) => GETTY_HEADINGS.includes(type));

  function isConcept(key: string): boolean {
    const types = valuesOf(key, 'type');
    if (types.includes(`${SKOS}ConceptScheme`) || (types.includes(`${SKOS}Collection`) && !isHeading(key)))
      return false;
    if (types.includes(`${GETTY}ObsoleteSubject`)) return false;
    if (valuesOf(key, 'retired').some((value) => value !== 'false')) return false;
    const hasPlace =
      parentsOf.has(key) ||
      ['parent', 'firstParent', 'child', 'scheme'].some((meaning) => valuesOf(key, meaning).length > 0);
    return (
      textsOf(key, 'name').length > 0 && (hasPlace || (!foreign.has(key) && types.includes(`${SKOS}Concept`)))
    );
  }

  const keys = new Set(statements.keys().filter(isConcept));
  checkCount(keys.size);
  return [...keys].map((key) => {
    const [{ value: name, language }] = textsOf(key, 'name').sort(
      (a, b) => rank(a.language) - rank(b.language) || a.language.localeCompare(b.language),
    ) as [Required<Value>];
    const notes = [textsOf(key, 'note'), textsOf(key, 'definition')].find(({ length }) => length > 0) ?? [];
    const isOwn = (text: Required<Value>) => !text.language || text.language === language;
    const all: [Translation['role'], Required<Value>[]][] = [
      ['name', textsOf(key, 'name')],
      ['synonym', textsOf(key, 'synonym')],
      ['note', notes],
    ];
    const parents = [
      ...valuesOf(key, 'firstParent'),
      ...[...valuesOf(key, 'parent'), ...(parentsOf.get(key) ?? [])].sort(),
    ];
    return {
      key,
      name,
      isHeading: isHeading(key),
      language: language || undefined,
      uri: URL.canParse(key) && !key.startsWith('file:') ? key : undefined,
      parents: [...new Set(parents)].filter((parent) => parent !== key && keys.has(parent)),
      synonyms: textsOf(key, 'synonym')
        .filter(isOwn)
        .map(({ value }) => value),
      scopeNote: [...new Set(notes.filter(isOwn).map(({ value }) => value))].sort().join('\n') || undefined,
      translations: all.flatMap(([role, texts]) =>
        texts
          .filter((text) => !isOwn(text))
          .map((text) => ({ role, language: text.language, text: text.value })),
      ),
    };
  });
}
