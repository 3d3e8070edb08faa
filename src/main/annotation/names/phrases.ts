import { leafOf, levelsOf, senseIn, withoutSense } from '../../../shared/keyword-path.ts';

/** What is needed of a keyword to say what it means. */
export interface NamedKeyword {
  id: number;
  path: string;
  synonyms?: string[];
  /** Its name in another language. */
  translation?: string;
  /** It is a starter term, whose name needs no parent to explain it. */
  isStarter?: boolean;
}

/** Each takes the word model as long as a third of a photo. */
const MOST_SYNONYMS = 3;
const WEIGHTS = { name: 1, translation: 0.7, synonyms: 0.6, parent: 0.15 };
/** Headings that say nothing of what is under them. */
const EMPTY_HEADING =
  /^\W*(\d*\W*)(subjects?|keywords?|tags?|topics?|terms?|what|things?|general|other|misc\w*)\W*$/i;

export const phraseFor = (name: string): string => `a photo of ${name.toLowerCase()}.`;

/** The phrases whose vectors, so weighted, add up to a keyword's meaning. */
export function phrasesOf({
  path,
  synonyms = [],
  translation,
  isStarter,
}: NamedKeyword): [phrase: string, weight: number][] {
  const name = leafOf(path);
  const parent = levelsOf(path).at(-2);
  const context = parent && !isStarter && !EMPTY_HEADING.test(parent) ? parent : undefined;
  // A short synonym is mostly a code, such as "IN" for Indiana.
  const others = synonyms
    .filter(({ length }) => length > 3)
    .toSorted()
    .slice(0, MOST_SYNONYMS);
  const weighted: [string | undefined, number][] = [
    [context && !senseIn(name) ? `${name} (${withoutSense(context)})` : name, WEIGHTS.name],
    [translation, WEIGHTS.translation],
    ...others.map((synonym): [string, number] => [synonym, WEIGHTS.synonyms / others.length]),
    [context, WEIGHTS.parent],
  ];
  return weighted.flatMap(([text, weight]) => (text ? [[phraseFor(text), weight] as [string, number]] : []));
}
