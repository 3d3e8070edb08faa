// What the word model knows before any library. `scripts/embed-starter.ts` prepares it from the lists in resources/starter.
import { type GeneralWords, lessMean } from '../../annotation/names/names.ts';
import { phraseFor } from '../../annotation/names/phrases.ts';
import { comparableName } from '../../annotation/vocabulary.ts';
import type { Concept } from '../../files/vocabulary/concept.ts';
import { starterConcepts, barredConcepts, headingConcepts } from '../../files/vocabulary/starter.ts';
import { meanVector, stackRows } from '../../maths/rows.ts';
import type { TextSpace } from '../../spaces/space.ts';
import { WORD_SPACE } from '../../spaces/spaces.ts';

import barredWeights from '../../../../resources/starter/never-by-name.json' with { type: 'json' };

/** Under these headings are names, which bar only their like. A word under any other bars every term that has it. */
const NAMES = ['people', 'places', 'events', 'dates'];
/** Under these headings of the starter vocabulary are kinds of pictures, and not subjects. */
const FORMS = ['Views', 'Diagrams'];
/** What only a text can tell of a picture. */
const FIELDS = 'Fields of study';
const ANIMALS = ['Mammals', 'Birds', 'Other animals'];
const ALLOWED = 'allowed';
const NONSENSE =
  `asdfgh, qwzx vbnm, blorptang, zzzzz, the of and, lorem ipsum dolor, kw17, flibber jabber, ghjk, 12345, aaa bbb, mxyzptlk, xqj, plomf, vrelk torsh, hhhh, snarfle, wug, qqq www, drindle, poiuy, klmnop, grbl, yxcv, thwomp zib, nurgl, 7g3k, fnord, skrizzle, oooo, brzt, jklö`.split(
    ', ',
  );

function termsOf(concepts: Concept[]) {
  const nameOf = new Map(concepts.map(({ key, name }) => [key, name]));
  return concepts.flatMap(({ name, synonyms, parents: [parent] }) =>
    parent === undefined ? [] : { name, synonyms, heading: nameOf.get(parent)! },
  );
}

/** The English terms that may name a topic. Some name only a topic that has texts, and some only one that has none. */
export const generalNames = (): {
  name: string;
  isBroad: boolean;
  isAnimal?: boolean;
  withTexts?: boolean;
}[] => [
  ...termsOf(starterConcepts()).map(({ name, heading }) => ({
    name,
    isBroad: false,
    isAnimal: ANIMALS.includes(heading),
    withTexts: FORMS.includes(heading) ? false : undefined,
  })),
  ...termsOf(headingConcepts()).map(({ name, heading }) => ({
    name,
    isBroad: true,
    withTexts: heading === FIELDS ? true : undefined,
  })),
];

export function shippedPhrases(space: TextSpace): string[] {
  if (space !== WORD_SPACE) return generalNames().map(({ name }) => name);
  const terms = [starterConcepts(), headingConcepts(), barredConcepts()].flatMap(termsOf);
  return [...NONSENSE, ...terms.flatMap(({ name, synonyms }) => [name, ...synonyms].map(phraseFor))];
}

/** In comparable form. */
export const judgingWords = (): string[] =>
  termsOf(barredConcepts())
    .flatMap(({ name, heading }) =>
      heading === ALLOWED || NAMES.includes(heading) ? [] : comparableName(name),
    )
    .filter((words) => !words.includes(' '));

/** `areBarred` is what the weights are fitted to. */
export function generalWords(
  vectorOf: (phrase: string) => Float32Array,
): GeneralWords & { areBarred: boolean[] } {
  const general = termsOf(starterConcepts()).map(({ name }) => vectorOf(phraseFor(name)));
  const listed = termsOf(barredConcepts());
  const mean = meanVector(general);
  const less = (vectors: Float32Array[], share?: number) =>
    stackRows(
      vectors.map((vector) => lessMean(vector, mean, share)),
      mean.length,
    );
  return {
    likeness: WORD_SPACE.likeness,
    mean,
    terms: less(general),
    nonsense: stackRows(NONSENSE.map(vectorOf), mean.length),
    barred: {
      words: judgingWords(),
      examples: less([...listed.map(({ name }) => vectorOf(phraseFor(name))), ...general], 1),
      weights: barredWeights,
    },
    areBarred: [...listed.map(({ heading }) => heading !== ALLOWED), ...general.map(() => false)],
  };
}
