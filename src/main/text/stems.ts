import { createRequire } from 'node:module';

const IRREGULAR_PLURALS = new Map(
  Object.entries({
    men: 'man',
    women: 'woman',
    children: 'child',
    mice: 'mouse',
    geese: 'goose',
    feet: 'foot',
    teeth: 'tooth',
    leaves: 'leaf',
    wolves: 'wolf',
    calves: 'calf',
    knives: 'knife',
    oxen: 'ox',
    nuclei: 'nucleus',
    fungi: 'fungus',
    cacti: 'cactus',
    larvae: 'larva',
  }),
);

/** The singular of an English plural, mostly by its ending. Other words may be clipped too, but all alike. */
export function singular(key: string): string {
  if (IRREGULAR_PLURALS.has(key)) return IRREGULAR_PLURALS.get(key)!;
  if (key.length < 4 || /(ss|us|is)$/.test(key)) return key;
  return key
    .replace(/ies$/, 'y')
    .replace(/(x|sh|ch|ss)es$/, '$1')
    .replace(/(?<!s)s$/, '');
}

/** English has none: its stemmer would also take "universe" for "university", and "training" for "train". */
const SNOWBALL_NAMES: Record<string, string> = {
  da: 'danish',
  de: 'german',
  es: 'spanish',
  fi: 'finnish',
  fr: 'french',
  it: 'italian',
  nl: 'dutch',
  no: 'norwegian',
  pt: 'portuguese',
  ru: 'russian',
  sv: 'swedish',
};

/** A function that gives the forms of a lower-case word one stem, in a language that is named by its code. */
export function stemmerFor(language: string): (key: string) => string {
  const name = SNOWBALL_NAMES[language];
  if (!name) return singular;
  return (createRequire(import.meta.url)(`@orama/stemmers/${name}`) as { stemmer: (key: string) => string })
    .stemmer;
}
