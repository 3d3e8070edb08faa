import { indexOfLargest } from '../../maths/largest.ts';
import { fitLogistic, logOdds, type Observation } from '../../maths/logistic.ts';
import { someOf } from '../../maths/random.ts';
import type { IndexView, WithIndex, Fitting } from '../knowledge.ts';
import { hasManyFolders } from '../shoots.ts';
import { cluesFor, USUAL_COEFFICIENTS } from './clues.ts';
import { heldOut } from '../index/hold-out.ts';
import { neighbourhood } from './neighbourhood.ts';
import { hasTellingText, NEIGHBOURS, search, type Search } from './search.ts';

/** What works in one library: a few numbers, fitted on examples that are held out in turn. */
export interface Calibration {
  /** From 0, for pixels alone, to 1, for words alone. */
  textWeight: number;
  /** The calibrations for photos without and with a telling text. */
  byPixels: number[];
  withText: number[];
}

const USUAL_CALIBRATION: Calibration = {
  textWeight: 0.7,
  byPixels: USUAL_COEFFICIENTS,
  withText: USUAL_COEFFICIENTS,
};

const HELD_OUT = 400;
const HELD_OUT_FOR_WEIGHT = 250;
const NEIGHBOURS_FOR_WEIGHT = 60;
const TEXT_WEIGHTS = [0, 0.35, 0.55, 0.7, 0.85, 0.95];
/** Evidence worth this many photos speaks for the usual text weight. */
const USUAL_WEIGHT_LEAD = 2;
const FIRMNESS = 2;
const AT_ONCE = 8;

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
      const ranked = cluesFor(view, found, neighbours, weight)
        // Naming is left out, since it helps every weight alike.
        .map((clues) => ({
          ...clues,
          odds: logOdds(USUAL_COEFFICIENTS, { ...clues, features: clues.features.slice(0, -2) }),
        }))
        .sort((a, b) => b.odds - a.odds);
      const hits = ranked.flatMap(({ keywordId }, rank) => (truth.includes(keywordId) ? [rank + 1] : []));
      merits[i]! += hits.reduce((sum, rank, before) => sum + (before + 1) / rank, 0) / truth.length;
    }
  });
  const textWeight = TEXT_WEIGHTS[indexOfLargest(merits)]!;

  async function calibrate(ids: number[], weight: number | undefined): Promise<number[]> {
    const observations: Observation[] = [];
    await holdOut(withIndex, { ids, byFolder }, async (view, found, truth) => {
      if (weight !== undefined && !hasTellingText(found)) return;
      const neighbours = await neighbourhood(view, found, weight ?? 0, NEIGHBOURS);
      // To stand for a photo with no text, it goes without its own.
      const { fileName, folders } = found.query.texts;
      const query = weight === undefined ? { ...found.query, texts: { fileName, folders } } : found.query;
      for (const clues of cluesFor(view, { ...found, query }, neighbours, weight ?? 0)) {
        observations.push({ ...clues, outcome: truth.includes(clues.keywordId) });
      }
    });
    // Where every photo has every keyword, there is nothing to tell a doubtful score by.
    const hasBoth = [true, false].every((outcome) => observations.some((one) => one.outcome === outcome));
    return hasBoth ? fitLogistic(observations, USUAL_COEFFICIENTS, FIRMNESS) : USUAL_COEFFICIENTS;
  }
  return {
    textWeight,
    byPixels: await calibrate(anyIds, undefined),
    withText: await calibrate(textIds, textWeight),
  };
}

export const CALIBRATION: Fitting<Calibration> = {
  version: 1,
  usual: USUAL_CALIBRATION,
  fit: fitCalibration,
};
