// Which heading a cataloguer would give a group, by what its texts and its pictures mean.
// Each fit is in standard deviations of the general terms' fits to the same group.
import { comparableName } from '../../annotation/vocabulary.ts';
import { largest } from '../../maths/largest.ts';
import {
  type Rows,
  rowCount,
  dotProducts,
  rowAt,
  selectRows,
  dot,
  stackRows,
  meanVector,
} from '../../maths/rows.ts';
import { standardiser } from '../../maths/standardiser.ts';
import type { NamePhrase } from '../topic-keywords.ts';
import usualPicture from './usual-picture.json' with { type: 'json' };

/** Terms that may name any group, with their vectors in each model that is at hand. */
export interface Terms {
  terms: { name: string; comparable: string; origin: 'own' | 'starter' | 'broad'; isAnimal?: boolean }[];
  bySentence?: Rows;
  byPicture: Rows;
}

export interface GroupMeaning {
  size: number;
  /** The mean of some of its texts' vectors. Undefined if it has too few texts. */
  text?: Float32Array;
  /** Tagwright's own terms are English, and so name only English texts, or pictures. */
  isEnglish: boolean;
  /** The words that recur in its texts, in comparable form. */
  words: Set<string>;
  /** Its texts are captions or tags, which say less than its pictures do. */
  isBrief: boolean;
  /** The word vectors of some of its pictures. */
  pictures: Rows;
  phrases: (NamePhrase & { vector: Float32Array })[];
}

// Chosen on half of the labels in bench/names.ts.
const WEIGHTS = {
  picturesBesideTexts: 0.4,
  picturesBesideBrief: 0.8,
  ownTerm: 1,
  broadTerm: 0.05,
  inTexts: 1,
  unsaid: 1,
};
/** With no text to go by: a term that fits any photo says little, and an animal is the subject wherever it is. */
const BY_PICTURES_ALONE = { usual: 0.5, animal: 0.5 };
/** A phrase fits the texts that it came from, and so must fit much better than a term to be chosen. */
const PHRASE = { handicap: 2, lead: 1, eachFurtherWord: 0.5, wholeName: 3 };
/** In other languages the phrases stand in for the general terms, and the more so the more they mean one. */
const FOREIGN_PHRASE = { handicap: 0, lead: 3, likeHeading: 6 };
/** From this share of its texts, a name of several capitalised words is what the group is about. */
const WHOLE_NAME_SHARE = 0.6;
const WHOLE_NAME = /^\p{Lu}\S*( \p{Lu}\S*)+$/u;
/** Two lower-case words that rarely stand together are no phrase. */
const LEAST_SHARE_OF_PAIR = 0.25;

const ofGeneral = (values: ArrayLike<number>, { terms }: Terms) =>
  terms.flatMap(({ origin }, i) => (origin === 'own' ? [] : values[i]!));

async function pictureFits(all: Terms, { pictures, text }: GroupMeaning): Promise<number[]> {
  const vectors = Array.from({ length: rowCount(pictures) }, (_, i) => rowAt(pictures, i));
  if (vectors.length === 0) return all.terms.map(() => 0);
  const fits = await dotProducts(
    stackRows([meanVector(vectors), Float32Array.from(usualPicture)], pictures.width),
    all.byPicture,
  );
  const [own, usual] = [rowAt(fits, 0), rowAt(fits, 1)];
  const standardised = standardiser(ofGeneral(own, all));
  return all.terms.map(({ isAnimal }, i) =>
    text
      ? standardised(own[i]!)
      : standardised(own[i]! - BY_PICTURES_ALONE.usual * usual[i]!) +
        (isAnimal ? BY_PICTURES_ALONE.animal : 0),
  );
}

const wordCount = (text: string) => (/\p{sc=Han}/u.test(text) ? text.length / 2 : text.split(' ').length);

async function phraseScores(
  { phrases, text, isEnglish }: GroupMeaning,
  all: Terms,
  standardised: (fit: number) => number,
) {
  const { handicap, lead } = isEnglish ? PHRASE : FOREIGN_PHRASE;
  const broad = selectRows(
    all.bySentence!,
    [...all.terms.keys()].filter((i) => all.terms[i]!.origin === 'broad'),
  );
  const scored = [];
  for (const { text: name, vector, share, elsewhere } of phrases) {
    const isWholeName = WHOLE_NAME.test(name);
    if (name.includes(' ') && !isWholeName && share < LEAST_SHARE_OF_PAIR) continue;
    const asHeading = isEnglish
      ? 1
      : Math.max(...(await dotProducts({ data: vector, width: vector.length }, broad)).data);
    const form =
      isWholeName && share >= WHOLE_NAME_SHARE
        ? PHRASE.wholeName
        : -PHRASE.eachFurtherWord * Math.max(wordCount(name) - 1, 0);
    const score =
      standardised(dot(vector, text!)) -
      handicap +
      lead * (share - elsewhere) +
      form +
      FOREIGN_PHRASE.likeHeading * (asHeading - 1);
    scored.push({ name, score });
  }
  return scored;
}

/** The best `count`, the best first. */
export async function rankNames(group: GroupMeaning, all: Terms, count: number): Promise<string[]> {
  const { text, isEnglish, size } = group;
  if (!text && rowCount(group.pictures) === 0) return [];
  const byPicture = await pictureFits(all, group);
  const bestByPicture = byPicture.reduce((a, b) => Math.max(a, b));
  const byText = text && (await dotProducts({ data: text, width: text.length }, all.bySentence!)).data;
  const standardised = byText && standardiser(ofGeneral(byText, all));

  const ofPictures = group.isBrief ? WEIGHTS.picturesBesideBrief : WEIGHTS.picturesBesideTexts;
  const leads = new Map(
    group.phrases.map(({ text: phrase, share, elsewhere }) => [comparableName(phrase), share - elsewhere]),
  );
  const scores = all.terms.map(({ origin, comparable }, i) => {
    if (origin !== 'own' && !isEnglish) return -Infinity;
    const bonus = { own: WEIGHTS.ownTerm, starter: 0, broad: WEIGHTS.broadTerm * Math.log(size) }[origin];
    if (!standardised) return byPicture[i]! + bonus;
    // "Horse racing" is close in meaning to texts on dog racing, but they hardly speak of a horse.
    const words = origin === 'starter' ? comparable.split(' ') : [];
    const unsaid = words.some((word) => !group.words.has(word)) ? words.length : 0;
    return (
      standardised(byText[i]!) +
      ofPictures * (byPicture[i]! - bestByPicture) +
      WEIGHTS.inTexts * (leads.get(comparable) ?? 0) +
      bonus -
      WEIGHTS.unsaid * unsaid
    );
  });
  const terms = largest(scores, count).map((i) => ({ name: all.terms[i]!.name, score: scores[i]! }));
  const phrases = standardised ? await phraseScores(group, all, standardised) : [];
  // The pictures have no say on a phrase, so it counts as one deviation short of their best term.
  for (const phrase of phrases) phrase.score -= ofPictures - WEIGHTS.picturesBesideTexts;
  return [...terms, ...phrases]
    .sort((a, b) => b.score - a.score)
    .slice(0, count)
    .map(({ name }) => name);
}
