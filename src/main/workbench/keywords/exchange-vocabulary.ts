import { basename, resolve } from 'node:path';
import type { Decided } from '../../../shared/domain.ts';
import { keywordLevels, LEVEL_SEPARATOR, tidyKeyword } from '../../../shared/keyword-path.ts';
import { plural } from '../../../shared/plural.ts';
import { reasonOf, UserError } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { extensionOf } from '../../files/picture-extensions.ts';
import type { Concept } from '../../files/vocabulary/concept.ts';
import { asKeywordList, forLightroom } from '../../files/vocabulary/lightroom-list.ts';
import { readVocabulary } from '../../files/vocabulary/read-vocabulary.ts';
import { readTermList } from '../../files/vocabulary/term-list.ts';
import { asRdfXml, asTurtle } from '../../files/vocabulary/write-skos.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import { decide } from '../../library/decisions.ts';
import {
  addChild,
  addSensitiveTerm,
  addSynonym,
  findChild,
  findKeyword,
  formerlyAt,
  formerPathsOf,
  keywordPath,
  listKeywords,
} from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import {
  addOtherParent,
  addTermSource,
  addTranslation,
  findByUri,
  markAsTerm,
  termDetail,
  termsBySource,
} from '../../library/terms.ts';
import { withdrawSensitiveWords } from '../topics/sensitive-words.ts';
import type { Workbench } from '../workbench.ts';
import { exportTo, type ExportTarget } from '../writing/export-target.ts';
import { vocabulary } from './vocabulary.ts';

/** Two vocabulary files are editions of one if this share of each one's terms is in the other. */
const NEARLY_THE_SAME = 0.75;
/** One may also be a part of the other, if they share this many terms. */
const ENOUGH_FOR_A_PART = 10;

const WRITERS: Record<string, (concepts: Concept[]) => string | Promise<string>> = {
  txt: asKeywordList,
  ttl: asTurtle,
  rdf: asRdfXml,
};

const nameOf = ({ name }: Concept) => keywordLevels(name.replaceAll(LEVEL_SEPARATOR, '/'))[0]!;

const distinctNameOf = (concept: Concept) =>
  `${nameOf(concept)} (${concept.uri?.split(/[/#]/).findLast(Boolean)})`;

/** `formerId` is the keyword that it became when it was renamed, moved or merged. */
function addConcept(library: Library, concept: Concept, parentId: number | null, formerId?: number): number {
  const { uri } = concept;
  const name = nameOf(concept);
  const namesake = findChild(library, parentId, name);
  // Two concepts may share a label, and a keyword's path must be its own.
  const isTaken = uri && namesake !== undefined && termDetail(library, namesake).uri;
  const id =
    (uri ? findByUri(library, uri) : undefined) ??
    formerId ??
    addChild(library, parentId, isTaken ? distinctNameOf(concept) : name);
  keywordLevels(keywordPath(library, id));
  // The same vocabulary, read again for another language, has nothing new.
  if (uri && (termDetail(library, id).language ?? concept.language) !== concept.language) return id;
  // A heading that was merged into a keyword does not make that one a heading.
  markAsTerm(library, id, { ...concept, isHeading: concept.isHeading && formerId === undefined });
  for (const synonym of concept.synonyms) addSynonym(library, id, synonym.normalize());
  for (const translation of concept.translations) addTranslation(library, id, translation);
  return id;
}

/** Each concept with its path in the file, parents first. It goes under its first parent, and a cycle is cut where it is met. */
function pathsOf(concepts: Concept[]): Map<Concept, string> {
  const childrenOf = Map.groupBy(concepts, ({ parents }) => parents[0]);
  const paths = new Map<Concept, string>();
  for (const top of [...(childrenOf.get(undefined) ?? []), ...concepts]) {
    const waiting: [concept: Concept, above: string][] = paths.has(top) ? [] : [[top, '']];
    for (const [concept, above] of waiting) {
      paths.set(
        concept,
        naming(concept, () => tidyKeyword(above + nameOf(concept))),
      );
      for (const child of childrenOf.get(concept.key) ?? [])
        if (!paths.has(child)) waiting.push([child, paths.get(concept) + LEVEL_SEPARATOR]);
    }
  }
  return paths;
}

function naming<Result>({ name }: Concept, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof UserError
      ? new UserError(`Cannot add “${name.slice(0, 80)}”: ${reasonOf(error)}.`)
      : error;
  }
}

/** The terms that came from this vocabulary before: from the same file, or from one with nearly the same terms. */
function earlierTerms(library: Library, file: string, paths: string[]): Set<number> {
  const sources = termsBySource(library);
  const meant =
    sources.size > 0
      ? paths.map((path) => [findKeyword(library, path) ?? 0, ...formerlyAt(library, path)])
      : [];
  function isSame(terms: Set<number>): boolean {
    const shared = meant.filter((ids) => ids.some((id) => terms.has(id))).length;
    return (
      shared >= NEARLY_THE_SAME * (shared < ENOUGH_FOR_A_PART ? Math.max : Math.min)(terms.size, paths.length)
    );
  }
  const same = [...sources].flatMap(([source, terms]) => (source === file || isSame(terms) ? terms : []));
  // An edition that came after a rename has terms which never had the paths that its file gives them.
  const isLater = (terms: Set<number>) =>
    same.some((earlier) => earlier.size >= ENOUGH_FOR_A_PART && earlier.isSubsetOf(terms));
  return new Set([...same, ...sources.values().filter(isLater)].flatMap((terms) => [...terms]));
}

export function addConcepts(library: Library, concepts: Concept[], file: string): void {
  const paths = pathsOf(concepts);
  const earlier = earlierTerms(library, file, [...paths.values()]);
  const ids = new Map<string, number>();
  const respelt = new Map(
    listKeywords(library).flatMap(({ id, parentId, name }) =>
      forLightroom(name) === name ? [] : [[`${parentId} ${forLightroom(name)}`, id] as const],
    ),
  );
  /** The keyword that a concept became, if that is no longer simply its parent's child of that name. */
  function formerIdOf(concept: Concept, path: string, parentId: number | null): number | undefined {
    const name = nameOf(concept);
    const child = findChild(library, parentId, name);
    // A list that was exported for Lightroom comes back without its commas.
    const same = child === undefined ? respelt.get(`${parentId} ${name}`) : undefined;
    if (same !== undefined || earlier.size === 0) return same;
    // It may have been renamed while its parent had any of its paths.
    const above =
      parentId === null
        ? ['']
        : [keywordPath(library, parentId), ...formerPathsOf(library, parentId)].map(
            (one) => one + LEVEL_SEPARATOR,
          );
    const formerly = (own: string) => above.flatMap((start) => formerlyAt(library, start + own));
    const candidates = [
      ...(concept.uri ? formerly(distinctNameOf(concept)) : []),
      findKeyword(library, path),
      ...formerlyAt(library, path),
      child,
      ...formerly(name),
    ];
    const id = candidates.find((one) => earlier.has(one!));
    return id === child ? undefined : id;
  }
  for (const [concept, path] of paths) {
    const parentId = ids.get(concept.parents[0]!) ?? null;
    const id = naming(concept, () =>
      addConcept(library, concept, parentId, formerIdOf(concept, path, parentId)),
    );
    ids.set(concept.key, id);
    addTermSource(library, id, file);
  }
  for (const { key, parents } of concepts)
    for (const parent of parents.slice(1)) addOtherParent(library, ids.get(key)!, ids.get(parent)!);
}

/** Merges a keyword list, a thesaurus or SKOS files into the vocabulary. Nothing is removed or moved, and renames stand. */
export async function importVocabulary(
  { library }: Workbench,
  given: string | string[],
  language?: string,
): Promise<Decided & { terms: number; added: number }> {
  const files = [given].flat().map((one) => resolve(one));
  const file = files[0]!;
  const concepts = await readVocabulary(files, language);
  let added = -listKeywords(library).length;
  const decided = decide(library, 'vocabulary', () => {
    addConcepts(library, concepts, file);
    added += listKeywords(library).length;
    return `Imported “${basename(file)}” (${plural(concepts.length, 'term')}, ${added.toLocaleString('en')} new)`;
  });
  return { ...decided, terms: concepts.length, added };
}

/** Proposed terms and unused starter terms are left out, unless a full term is under them. Returns the number of terms. */
export async function exportVocabulary(
  workbench: Workbench,
  { file, overwrite }: ExportTarget,
  note: Work['note'] = () => {},
): Promise<number> {
  const write = WRITERS[extensionOf(file)];
  if (!write)
    throw new UserError(
      'The name must end in .txt for a Lightroom keyword list, or in .ttl or .rdf for SKOS.',
    );
  const all = vocabulary(workbench);
  const wanted = new Set<number | null>();
  for (const { id, parentId, isProposed, isSpare } of all.toReversed())
    if (!(isProposed || isSpare) || wanted.has(id)) wanted.add(id).add(parentId);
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
  await exportTo(workbench, { file: resolve(file), overwrite }, async () =>
    writeAtomically(resolve(file), await write(concepts)),
  );
  const respelt = concepts
    .flatMap(({ name, synonyms }) => [name, ...synonyms])
    .filter((name) => forLightroom(name) !== name);
  if (write === asKeywordList && respelt.length > 0)
    note(
      `Lightroom allows no comma or semicolon in a keyword, and no asterisk at its end. So the list has ${plural(respelt.length, 'name')} without them, such as “${forLightroom(respelt[0]!)}”. SKOS keeps every name as it is.`,
    );
  return concepts.length;
}

/** It holds for keywords and topics that come later too. */
export async function importSensitiveTerms({ library }: Workbench, file: string): Promise<Decided> {
  const terms = await readTermList(resolve(file));
  return decide(library, 'vocabulary', () => {
    for (const term of terms) addSensitiveTerm(library, term);
    withdrawSensitiveWords(library);
    const blocked = listKeywords(library).filter(({ neverSuggest }) => neverSuggest).length;
    return `Listed ${plural(terms.length, 'sensitive term')}, from “${terms[0]}” on; ${plural(blocked, 'keyword')} will never be suggested`;
  });
}
