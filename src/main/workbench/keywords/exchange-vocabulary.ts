import { basename, resolve } from 'node:path';
import type { Decided } from '../../../shared/domain.ts';
import { keywordLevels, LEVEL_SEPARATOR } from '../../../shared/keyword-path.ts';
import { plural } from '../../../shared/plural.ts';
import { reasonOf, UserError } from '../../../shared/user-error.ts';
import { extensionOf } from '../../files/picture-extensions.ts';
import { readText } from '../../files/read-text.ts';
import type { Concept } from '../../files/vocabulary/concept.ts';
import { asKeywordList } from '../../files/vocabulary/lightroom-list.ts';
import { readVocabulary } from '../../files/vocabulary/read-vocabulary.ts';
import { asRdfXml, asTurtle } from '../../files/vocabulary/write-skos.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import { decide } from '../../library/decisions.ts';
import {
  addChild,
  addSensitiveTerm,
  addSynonym,
  findChild,
  keywordPath,
  listKeywords,
} from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { addOtherParent, addTranslation, findByUri, markAsTerm, termDetail } from '../../library/terms.ts';
import type { Workbench } from '../workbench.ts';
import { vocabulary } from './vocabulary.ts';

const WRITERS: Record<string, (concepts: Concept[]) => string | Promise<string>> = {
  txt: asKeywordList,
  ttl: asTurtle,
  rdf: asRdfXml,
};

function addConcept(library: Library, concept: Concept, parentId: number | null): number {
  const { uri } = concept;
  const [name] = keywordLevels(concept.name.replaceAll(LEVEL_SEPARATOR, '/')) as [string];
  const namesake = findChild(library, parentId, name);
  // Two concepts may share a label, and a keyword's path must be its own.
  const isTaken = uri && namesake !== undefined && termDetail(library, namesake).uri;
  const id =
    (uri ? findByUri(library, uri) : undefined) ??
    addChild(library, parentId, isTaken ? `${name} (${uri.split(/[/#]/).findLast(Boolean)})` : name);
  keywordLevels(keywordPath(library, id));
  // The same vocabulary, read again for another language, has nothing new.
  if (uri && (termDetail(library, id).language ?? concept.language) !== concept.language) return id;
  markAsTerm(library, id, concept);
  for (const synonym of concept.synonyms) addSynonym(library, id, synonym.normalize());
  for (const translation of concept.translations) addTranslation(library, id, translation);
  return id;
}

/** Each concept goes under its first parent. A cycle is cut where it is met. */
function addConcepts(library: Library, concepts: Concept[]): void {
  const childrenOf = Map.groupBy(
    concepts.filter(({ parents }) => parents.length > 0),
    ({ parents }) => parents[0],
  );
  const ids = new Map<string, number>();
  for (const top of [...concepts.filter(({ parents }) => parents.length === 0), ...concepts]) {
    const waiting = ids.has(top.key) ? [] : [top];
    for (const concept of waiting) {
      try {
        ids.set(concept.key, addConcept(library, concept, ids.get(concept.parents[0]!) ?? null));
      } catch (error) {
        throw error instanceof UserError
          ? new UserError(`Cannot add “${concept.name.slice(0, 80)}”: ${reasonOf(error)}.`)
          : error;
      }
      for (const child of childrenOf.get(concept.key) ?? []) if (!ids.has(child.key)) waiting.push(child);
    }
  }
  for (const { key, parents } of concepts)
    for (const parent of parents.slice(1)) addOtherParent(library, ids.get(key)!, ids.get(parent)!);
}

/** Merges a Lightroom keyword list or a SKOS file into the vocabulary. Nothing is removed or moved. */
export async function importVocabulary(
  { library }: Workbench,
  file: string,
  language?: string,
): Promise<Decided & { terms: number; added: number }> {
  const concepts = await readVocabulary(resolve(file), language);
  let added = -listKeywords(library).length;
  const decided = decide(library, 'vocabulary', () => {
    addConcepts(library, concepts);
    added += listKeywords(library).length;
    return `Imported “${basename(file)}” (${plural(concepts.length, 'term')}, ${added.toLocaleString('en')} new)`;
  });
  return { ...decided, terms: concepts.length, added };
}

/** Candidates are left out, unless a full term is under them. Returns the number of terms. */
export async function exportVocabulary(workbench: Workbench, file: string): Promise<number> {
  const write = WRITERS[extensionOf(file)];
  if (!write)
    throw new UserError(
      'The name must end in .txt for a Lightroom keyword list, or in .ttl or .rdf for SKOS.',
    );
  const [all, wanted] = [vocabulary(workbench), new Set<number | null>()];
  for (const { id, parentId, isCandidate } of all.toReversed())
    if (!isCandidate || wanted.has(id)) wanted.add(id).add(parentId);
  const concepts = all
    .filter(({ id }) => wanted.has(id))
    .map(({ id, parentId, name, synonyms, isHeading }): Concept => {
      const { uri, language, scopeNote, translations, otherParentIds } = termDetail(workbench.library, id);
      const parents = [parentId, ...otherParentIds]
        .filter((other) => other !== null && wanted.has(other))
        .map(String);
      return {
        key: String(id),
        name,
        parents,
        synonyms,
        translations,
        isHeading,
        uri: uri ?? undefined,
        language: language ?? undefined,
        scopeNote: scopeNote ?? undefined,
      };
    });
  await writeAtomically(resolve(file), await write(concepts));
  return concepts.length;
}

/** A term a line. It holds for keywords that come later too. */
export async function importSensitiveTerms({ library }: Workbench, file: string): Promise<Decided> {
  const lines = (await readText(resolve(file))).split(/[\r\n]+/).map((line) =>
    line
      .replace(/[,;\t]+$/, '')
      .trim()
      .replace(/^"(.*)"$/, '$1'),
  );
  const terms = lines.filter((line) => line && !line.startsWith('# '));
  if (terms.length === 0) throw new UserError(`${resolve(file)} lists no term.`);
  return decide(library, 'vocabulary', () => {
    for (const term of terms) addSensitiveTerm(library, term);
    const blocked = listKeywords(library).filter(({ neverSuggest }) => neverSuggest).length;
    return `Listed ${plural(terms.length, 'sensitive term')}; ${plural(blocked, 'keyword')} will never be suggested`;
  });
}
