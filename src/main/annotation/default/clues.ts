import type { PhotoTexts } from '../../../shared/domain.ts';
import { logistic } from '../../maths/logistic.ts';
import { dotProducts } from '../../maths/rows.ts';
import { isUndecided } from '../annotator.ts';
import type { Resemblance } from '../index/keyword-groups.ts';
import { proseOf } from '../index/text-index.ts';
import type { IndexView } from '../knowledge.ts';
import { NameOdds } from '../names/name-odds.ts';
import type { WeightedNeighbour } from './neighbourhood.ts';
import type { Search } from './search.ts';

/** What speaks for and against one keyword on one picture. */
export interface Clues {
  keywordId: number;
  /** The regression's score from the neighbours that have the keyword. */
  byExamples: number;
  /** Undefined where the name may not speak, or the word model has not seen the picture. */
  name?: NameClues;
  /** Undefined if the keyword has no example. */
  examples?: ExampleClues;
  inProse: boolean;
  inPath: boolean;
}

interface NameClues {
  logOdds: number;
  /** What the regression makes of the name's probabilities on the neighbours. Their own keywords replace that much. */
  onNeighbours: number;
  /** Its mean log-odds on the neighbours that have the keyword, which tells whether it describes them. */
  onExamples?: number;
}

/** The resemblance is the mean of the two models'. */
export interface ExampleClues extends Resemblance {
  /** Its examples' share of all. Near 1, nothing says what it is not. */
  share: number;
  /** The closeness of its nearest example. */
  nearest: number;
  /** The regression's variance: near 1, nothing like the picture has been taught. */
  novelty: number;
  /** Some of the neighbours have a keyword that the picture has. */
  sharesKeywords: boolean;
}

const MOST_JUDGED = { byExamples: 40, byName: 32 };
const YEAR_OF_DATE = /(?<!\d)((?:18|19|20)\d\d)([-_.]?)(?:0[1-9]|1[0-2])\2[0-3]\d(?!\d)/;

/**
 * Each keyword's regression score. A neighbour with fewer keywords than is usual around it is keyworded in
 * part, so what it lacks counts for less.
 */
function regressionScores(neighbours: WeightedNeighbour[]): Map<number, number> {
  const voters = neighbours.filter(({ weight }) => weight > 0);
  const total = voters.reduce((sum, { weight }) => sum + weight, 0);
  const counts = voters.map(({ example }) => example.accepted.length).sort((a, b) => a - b);
  const usual = counts[Math.floor(0.75 * counts.length)] ?? 1;
  const silenceOf = ({ example, weight }: WeightedNeighbour) =>
    (Math.max(weight, 0) / total) * Math.max(1 - (example.accepted.length + 1) / usual, 0);
  const allSilence = voters.reduce((sum, voter) => sum + silenceOf(voter), 0);

  const sums = new Map<number, { score: number; silence: number }>();
  for (const neighbour of neighbours) {
    for (const keywordId of neighbour.example.accepted) {
      const sum = sums.get(keywordId) ?? { score: 0, silence: allSilence };
      sums.set(keywordId, {
        score: sum.score + neighbour.weight,
        silence: sum.silence - silenceOf(neighbour),
      });
    }
  }
  return new Map([...sums].map(([keywordId, { score, silence }]) => [keywordId, score / (1 - silence)]));
}

async function nameClues(
  odds: NameOdds,
  keywordIds: number[],
  { query, isSeen, level }: Search,
  neighbours: WeightedNeighbour[],
): Promise<Map<number, NameClues>> {
  const vector = query.wordVector!;
  const ofQuery = await odds.logOdds(keywordIds, {
    cosinesWith: (names) => dotProducts(names, { data: vector, width: vector.length }),
    levels: [level!],
  });
  const teachers = isSeen ? neighbours.filter(({ weight }) => weight !== 0) : [];
  const ofTeachers =
    teachers.length > 0
      ? await odds.logOdds(keywordIds, await odds.leveledAt(teachers.map(({ row }) => row)))
      : undefined;
  const weights = Float64Array.from(teachers, ({ weight }) => weight);
  const having = new Map(keywordIds.map((id) => [id, [] as number[]]));
  teachers.forEach(({ example }, i) => example.accepted.forEach((id) => having.get(id)?.push(i)));
  return new Map(
    keywordIds.map((id) => {
      const each = ofTeachers?.get(id);
      const own = having.get(id)!;
      let onNeighbours = 0;
      for (let i = 0; i < weights.length; i++) onNeighbours += weights[i]! * logistic(each![i]!);
      const onExamples = own.length > 0 ? own.reduce((sum, i) => sum + each![i]!, 0) / own.length : undefined;
      return [id, { logOdds: ofQuery.get(id)![0]!, onNeighbours, onExamples }];
    }),
  );
}

function resemblanceOf(
  { index, likeness, names }: IndexView,
  { query, excluded, isSeen }: Search,
  keywordId: number,
): Resemblance | undefined {
  const left = [...excluded].filter((row) => index.accepted.includes(row, keywordId));
  const byLooks = index.groups.compare(keywordId, query.vector, likeness, left.map(index.vectorAt));
  const byWords =
    byLooks && isSeen
      ? index.words.groups.compare(
          keywordId,
          query.wordVector!,
          names!.general.likeness,
          left.flatMap((row) => index.words.at(row) ?? []),
        )
      : undefined;
  if (!byLooks || !byWords) return byLooks;
  const mean = (name: keyof Resemblance) => (byLooks[name] + byWords[name]) / 2;
  return {
    ...byLooks,
    cohesion: mean('cohesion'),
    shortfall: mean('shortfall'),
    separation: mean('separation'),
    position: mean('position'),
  };
}

/** The keywords that a picture's texts and its path name. One with no example must be named where it is the subject. */
function mentionsIn({ index, vocabulary }: IndexView, texts: PhotoTexts) {
  const { fileName, folders, title, caption, alt } = texts;
  const isTaught = (id: number) => index.groups.countOf(id) > 0;
  const inBrief = vocabulary.mentions(proseOf({ title, caption, alt }));
  const inProse = texts.text || texts.heading ? vocabulary.mentions(proseOf(texts)) : inBrief;
  // A camera's counter is no year, so of a file name's digits only a whole date is read.
  const year = YEAR_OF_DATE.exec(fileName ?? '')?.[1];
  const inPath = vocabulary.mentions([fileName?.replace(/\d+/g, ' '), year, folders].join('\n'));
  return {
    inProse: new Set(inProse.keys().filter((id) => isTaught(id) || inBrief.has(id))),
    inPath: new Set(inPath.keys().filter((id) => isTaught(id) || vocabulary.kindOf(id) !== 'subjects')),
  };
}

/** The `count` likeliest keywords by examples and by name, and those that a text names, or the only one that is asked about. */
export async function cluesFor(
  view: IndexView,
  found: Search,
  neighbours: WeightedNeighbour[],
  count = 0,
): Promise<Clues[]> {
  const { index, vocabulary, names } = view;
  const { query, excluded } = found;
  const { inProse, inPath } = mentionsIn(view, query.texts);
  const scores = regressionScores(neighbours);
  const odds = names && query.wordVector && NameOdds.for(index.words, names, query.company);
  const isWanted = (id: number) => isUndecided(query, id) && vocabulary.maySuggest(id);

  async function likeliest(): Promise<number[]> {
    const byExamples = [...scores.keys()].filter(isWanted).sort((a, b) => scores.get(b)! - scores.get(a)!);
    const byName =
      found.nameFits &&
      (await names!.best(found.nameFits, Math.max(2 * count, MOST_JUDGED.byName), isWanted));
    const byText = [...inProse, ...inPath].filter(isWanted);
    return [
      ...new Set([
        ...byExamples.slice(0, Math.max(count, MOST_JUDGED.byExamples)),
        ...(byName ?? []),
        ...byText,
      ]),
    ];
  }
  const keywordIds = query.only === undefined ? await likeliest() : [query.only];
  const ofNames = odds && (await nameClues(odds, await names.allowedAmong(keywordIds), found, neighbours));
  const excludedCount = [...excluded].filter(index.isExample).length;
  const sharesKeywords = neighbours.some(({ example }) =>
    example.accepted.some((id) => query.accepted.includes(id)),
  );
  const novelty = 1 - neighbours.reduce((sum, { weight, closeness }) => sum + weight * closeness, 0);

  return keywordIds.map((keywordId) => {
    const resemblance = resemblanceOf(view, found, keywordId);
    return {
      keywordId,
      byExamples: scores.get(keywordId) ?? 0,
      name: ofNames?.get(keywordId),
      examples: resemblance && {
        ...resemblance,
        share: resemblance.count / Math.max(index.exampleCount - excludedCount, 1),
        nearest: neighbours.find(({ example }) => example.accepted.includes(keywordId))?.closeness ?? 0,
        novelty,
        sharesKeywords,
      },
      inProse: inProse.has(keywordId),
      inPath: inPath.has(keywordId),
    };
  });
}
