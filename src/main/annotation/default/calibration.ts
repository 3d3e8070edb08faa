import { clamp } from '../../maths/clamp.ts';
import type { KeywordKind } from '../../../shared/domain.ts';
import { indexOfLargest } from '../../maths/largest.ts';
import { fitLogistic, logOdds, logistic, logLikelihood } from '../../maths/logistic.ts';
import { someOf } from '../../maths/random.ts';
import type { IndexView, WithIndex, Fitting } from '../knowledge.ts';
import { hasManyFolders } from '../shoots.ts';
import { cluesFor, type Clues } from './clues.ts';
import { heldOut } from '../index/hold-out.ts';
import { neighbourhood } from './neighbourhood.ts';
import { type Reading, logOddsOf, scoreOf, logOf } from './odds.ts';
import { hasTellingText, search, type Search } from './search.ts';

/** What works in one library: a few numbers, fitted on examples that are held out in turn. */
export interface Calibration extends Pick<Reading, 'textWeight' | 'completeness'> {
  /** What is added to the log-odds: a coefficient for each of `featuresOf`. */
  byPixels: number[];
  /** The same, for photos with a telling text. */
  withText: number[];
  /** Three in four of the examples were no more novel than this, when they were held out. */
  usualNovelty: number;
}

const USUAL_ADDITIONS = [0, 0, 0, 0, 0, 1.5, 2];
const USUAL_CALIBRATION: Calibration = {
  textWeight: 0.7,
  completeness: 1,
  usualNovelty: 0,
  byPixels: USUAL_ADDITIONS,
  withText: USUAL_ADDITIONS,
};

const COMPLETENESSES = [1, 0.85, 0.7, 0.6, 0.5, 0.4];
/** The log-likelihood by which it must win before a library is taken to be keyworded in part. */
const COMPLETE_LEAD = 10;
const HELD_OUT = 400;
const HELD_OUT_FOR_WEIGHT = 250;
const NEIGHBOURS_FOR_WEIGHT = 60;
const TEXT_WEIGHTS = [0, 0.35, 0.55, 0.7, 0.85, 0.95];
/** Evidence worth this many photos speaks for the usual text weight. */
const USUAL_WEIGHT_LEAD = 2;
const FIRMNESS = 2;
const AT_ONCE = 8;

/** With this much more novelty than is usual, a photo is unlike those that the calibration was measured on. */
const UNFAMILIAR = 0.1;

function featuresOf(clues: Clues, odds: number, reading: Reading): number[] {
  const score = scoreOf(clues, reading);
  return [
    1,
    odds,
    score,
    logOf(score),
    Math.log(clues.examples!.count + 1),
    Number(clues.inProse),
    Number(clues.inPath),
  ];
}

/** A keyword's probability. One with no example has had no part in the calibration. */
export function probabilityOf(
  clues: Clues,
  kind: KeywordKind,
  reading: Reading & { hasText: boolean },
  { byPixels, withText, usualNovelty }: Calibration,
): number {
  const additions = reading.hasText ? withText : byPixels;
  const odds = logOddsOf(clues, kind, reading);
  if (!clues.examples) return logistic(odds);
  const features = featuresOf(clues, odds, reading);
  const byLooks = logOdds(additions, { features: features.slice(0, -2), offset: 0 });
  // The examples were only measured against each other, so they raise no confidence for a photo that is unlike them.
  const strangeness =
    (1 - reading.textWeight) * clamp((clues.examples.novelty - usualNovelty) / UNFAMILIAR, 0, 1);
  return logistic(
    logOdds(additions, {
      features,
      offset: odds - strangeness * Math.max(byLooks, 0),
    }),
  );
}

interface Trial {
  clues: Clues;
  kind: KeywordKind;
  isSeen: boolean;
  outcome: boolean;
}

function fitAdditions(trials: Trial[], textWeight: number, completeness: number) {
  const observations = trials.map(({ clues, kind, isSeen, outcome }) => {
    const reading = { isSeen, textWeight, completeness };
    const offset = logOddsOf(clues, kind, reading);
    return { features: featuresOf(clues, offset, reading), offset, outcome };
  });
  // Where every photo has every keyword, there is nothing to tell a doubtful score by.
  const hasBoth = [true, false].every((outcome) => trials.some((one) => one.outcome === outcome));
  const additions = hasBoth
    ? fitLogistic(observations, USUAL_ADDITIONS, FIRMNESS, completeness)
    : USUAL_ADDITIONS;
  return { additions, completeness, likelihood: logLikelihood(observations, additions, completeness) };
}

/** Visits examples as if they were new. Only one frame of a burst is visited. */
async function holdOut(
  withIndex: WithIndex,
  { ids, byFolder }: { ids: number[]; byFolder: boolean },
  visit: (view: IndexView, found: Search, truth: number[]) => Promise<void>,
): Promise<void> {
  const inVisitedBursts = new Set<number>();
  for (let start = 0; start < ids.length; start += AT_ONCE) {
    await withIndex(async (view) => {
      const { index } = view;
      const rows = ids
        .slice(start, start + AT_ONCE)
        .flatMap((id) => index.rowOf(id) ?? [])
        .filter(index.hasKeywords);
      const queries = (await heldOut(view, rows, byFolder)).filter(({ id, burst }) => {
        if (inVisitedBursts.has(id)) return false;
        for (const other of burst) inVisitedBursts.add(other);
        return true;
      });
      for await (const found of search(view, queries))
        await visit(view, found, index.exampleAt(index.rowOf(found.query.id)!).accepted);
    });
  }
}

async function fitCalibration(withIndex: WithIndex): Promise<Calibration> {
  const { anyIds, textIds, byFolder } = await withIndex(async ({ index }) => {
    const teachers = index.rowsWhere(index.hasKeywords).sort((a, b) => index.idAt(a) - index.idAt(b));
    const sample = (rows: number[]) => someOf(rows, HELD_OUT).map(index.idAt);
    return {
      anyIds: sample(teachers),
      textIds: sample(teachers.filter((row) => index.texts.has(row))),
      byFolder: hasManyFolders(teachers.map((row) => ({ folder: index.folderAt(row) }))),
    };
  });

  // The sum of the average precisions, for each weight.
  const merits = TEXT_WEIGHTS.map((weight) =>
    weight === USUAL_CALIBRATION.textWeight ? USUAL_WEIGHT_LEAD : 0,
  );
  const someTextIds = someOf(textIds, HELD_OUT_FOR_WEIGHT);
  await holdOut(withIndex, { ids: someTextIds, byFolder }, async (view, found, truth) => {
    for (const [i, weight] of hasTellingText(found) ? TEXT_WEIGHTS.entries() : []) {
      const neighbours = await neighbourhood(view, found, weight, NEIGHBOURS_FOR_WEIGHT);
      const reading = { isSeen: found.isSeen, textWeight: weight, completeness: 1 };
      const ranked = (await cluesFor(view, found, neighbours))
        .filter(({ examples }) => examples)
        // Naming is left out, since it helps every weight alike.
        .map((clues) => ({ ...clues, odds: logOddsOf(clues, 'subjects', reading) }))
        .sort((a, b) => b.odds - a.odds);
      const hits = ranked.flatMap(({ keywordId }, rank) => (truth.includes(keywordId) ? [rank + 1] : []));
      merits[i]! += hits.reduce((sum, rank, before) => sum + (before + 1) / rank, 0) / truth.length;
    }
  });
  const textWeight = TEXT_WEIGHTS[indexOfLargest(merits)]!;

  async function tryOut(ids: number[], weight: number | undefined): Promise<Trial[]> {
    const trials: Trial[] = [];
    await holdOut(withIndex, { ids, byFolder }, async (view, found, truth) => {
      if (weight !== undefined && !hasTellingText(found)) return;
      const neighbours = await neighbourhood(view, found, weight ?? 0);
      // To stand for a photo with no text, it goes without its own.
      const { fileName, folders } = found.query.texts;
      const query = weight === undefined ? { ...found.query, texts: { fileName, folders } } : found.query;
      for (const clues of await cluesFor(view, { ...found, query }, neighbours)) {
        const { keywordId, examples } = clues;
        if (examples)
          trials.push({
            clues,
            kind: view.vocabulary.kindOf(keywordId),
            isSeen: found.isSeen,
            outcome: truth.includes(keywordId),
          });
      }
    });
    return trials;
  }

  // In a library that is keyworded in part, even the most certain keywords are often missing.
  const trials = await tryOut(anyIds, undefined);
  const fits: ReturnType<typeof fitAdditions>[] = [];
  for (const completeness of COMPLETENESSES)
    fits.push(await withIndex(async () => fitAdditions(trials, 0, completeness)));
  const { completeness, additions } =
    fits[indexOfLargest(fits.map((fit) => fit.likelihood + (fit.completeness === 1 ? COMPLETE_LEAD : 0)))]!;
  const withText = fitAdditions(await tryOut(textIds, textWeight), textWeight, completeness).additions;
  const usualNovelty =
    trials.map(({ clues }) => clues.examples!.novelty).sort((a, b) => a - b)[
      Math.floor(0.75 * trials.length)
    ] ?? 0;
  return { textWeight, completeness, byPixels: additions, withText, usualNovelty };
}

export const CALIBRATION: Fitting<Calibration> = {
  version: 2,
  usual: USUAL_CALIBRATION,
  fit: fitCalibration,
};
