import type { Decided } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { UserError } from '../../../shared/user-error.ts';
import { comparableName } from '../../annotation/vocabulary.ts';
import { starterConcepts } from '../../files/vocabulary/starter.ts';
import { decide } from '../../library/decisions.ts';
import { listKeywords, findKeyword } from '../../library/keywords.ts';
import { termsBySource, STARTER } from '../../library/terms.ts';
import type { Workbench } from '../workbench.ts';
import { addConcepts } from './exchange-vocabulary.ts';

/** Adds the starter vocabulary, less the terms that the library has already, in the singular or the plural. */
export function addStarterVocabulary({ library }: Workbench): Decided & { terms: number } {
  const keywords = listKeywords(library);
  const present = new Set(keywords.flatMap(({ name, synonyms }) => [name, ...synonyms].map(comparableName)));
  const taken = new Set(keywords.map(({ path }) => path));
  const earlier = termsBySource(library).get(STARTER) ?? new Set();
  const all = starterConcepts();
  const terms = all.filter(
    ({ isHeading, name, synonyms }) =>
      !isHeading && ![name, ...synonyms].some((one) => present.has(comparableName(one))),
  );
  const headings = all
    .filter(({ key }) => terms.some(({ parents }) => parents.includes(key)))
    // A keyword of the user's own must not become a mere heading.
    .map((heading) =>
      taken.has(heading.name) && !earlier.has(findKeyword(library, heading.name)!)
        ? { ...heading, name: `${heading.name} (general)` }
        : heading,
    );
  if (terms.length === 0) throw new UserError('The library has all of the starter vocabulary already.');
  const decided = decide(library, 'vocabulary', () => {
    addConcepts(library, [...headings, ...terms], STARTER);
    return `Added the starter vocabulary (${plural(terms.length, 'term')})`;
  });
  return { ...decided, terms: terms.length };
}
