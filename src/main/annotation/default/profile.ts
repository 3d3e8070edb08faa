import { indexOfLargest } from '../../maths/largest.ts';
import { fitLogistic, logOdds, type Observation } from '../../maths/logistic.ts';
import { sampleIndices, seededRandom } from '../../maths/random.ts';
import type { Knowledge } from '../annotator.ts';
import { BURST_SIMILARITY, hasManyFolders } from '../shoots.ts';
import { proseOf } from '../text-index.ts';
import { candidatesFor, USUAL_COEFFICIENTS } from './candidates.ts';
import { neighbourhood, type Search } from './neighbourhood.ts';
import { hasTellingText, search } from './search.ts';

export const NEIGHBOURS = 200;

/** What works in one library: a few numbers, fitted on examples that are held out in turn. */
export interface Profile {
  /** From 0, for pixels alone, to 1, for words alone. */
  textWeight: number;
  /** The calibrations for photos without and with a telling text. */
  byPixels: number[];
  withText: number[];
}

export const USUAL_PROFILE: Profile = {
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

/** Runs work on the knowledge as it then is. Between two calls, it may change and serve others. */
export type WithKnowledge = <Result>(work: (knowledge: Knowledge) => Promise<Result>) => Promise<Result>;

/**
 * Visits examples as if they were new: with no keywords, and without their copies, their burst or their shoot.
 * Only one frame of a burst is visited. */
async function holdOut(
  withKnowledge: WithKnowledge,
  { ids, byFolder }: { ids: number[]; byFolder: boolean },
  visit: (knowledge: Knowledge, found: Search, truth: number[]) => Promise<void>,
): Promise<void> {
  const inVisitedBursts = new Set<number>();
  for (let start = 0; start < ids.length; start += AT_ONCE) {
    await withKnowledge(async (knowledge) => {
      const { set } = knowledge;
      const pictures = ids
        .slice(start, start + AT_ONCE)
        .flatMap((id) => set.rowOf(id) ?? [])
        .map((row) => set.pictureAt(row));
      const queries = pictures.map((picture) => ({
        ...picture,
        accepted: [],
        rejected: [],
        excluded: [] as number[],
      }));
      for await (const found of search(set, queries)) {
        const { query, pixels } = found;
        if (inVisitedBursts.has(query.id)) continue;
        for (const [row, { id, folder }] of set.examples.entries()) {
          if (pixels[row]! > BURST_SIMILARITY) inVisitedBursts.add(id);
          if (pixels[row]! > BURST_SIMILARITY || (byFolder && folder === query.folder))
            query.excluded.push(id);
        }
        await visit(knowledge, found, set.examples[set.rowOf(query.id)!]!.accepted);
      }
    });
  }
}

export async function fitProfile(withKnowledge: WithKnowledge): Promise<Profile> {
  const { anyIds, textIds, byFolder } = await withKnowledge(async ({ set }) => {
    const teachers = set.examples.filter(({ accepted }) => accepted.length > 0).sort((a, b) => a.id - b.id);
    const sample = (from: typeof teachers) =>
      sampleIndices(from.length, HELD_OUT, seededRandom(0)).map((i) => from[i]!.id);
    const withText = teachers.filter(({ texts }) => proseOf(texts));
    return { anyIds: sample(teachers), textIds: sample(withText), byFolder: hasManyFolders(teachers) };
  });

  // The sum of the average precisions, for each weight.
  const merits = TEXT_WEIGHTS.map((weight) => (weight === USUAL_PROFILE.textWeight ? USUAL_WEIGHT_LEAD : 0));
  const someTextIds = sampleIndices(textIds.length, HELD_OUT_FOR_WEIGHT, seededRandom(0)).map(
    (i) => textIds[i]!,
  );
  await holdOut(withKnowledge, { ids: someTextIds, byFolder }, async (knowledge, found, truth) => {
    for (const [i, weight] of hasTellingText(found) ? TEXT_WEIGHTS.entries() : []) {
      const neighbours = await neighbourhood(knowledge.set, found, weight, NEIGHBOURS_FOR_WEIGHT);
      const ranked = candidatesFor(knowledge, found.query, neighbours, weight)
        // Naming is left out, since it helps every weight alike.
        .map((candidate) => ({
          ...candidate,
          odds: logOdds(USUAL_COEFFICIENTS, { ...candidate, features: candidate.features.slice(0, -2) }),
        }))
        .sort((a, b) => b.odds - a.odds);
      const hits = ranked.flatMap(({ keywordId }, rank) => (truth.includes(keywordId) ? [rank + 1] : []));
      merits[i]! += hits.reduce((sum, rank, before) => sum + (before + 1) / rank, 0) / truth.length;
    }
  });
  const textWeight = TEXT_WEIGHTS[indexOfLargest(merits)]!;

  async function calibrate(ids: number[], weight: number | undefined): Promise<number[]> {
    const observations: Observation[] = [];
    await holdOut(withKnowledge, { ids, byFolder }, async (knowledge, found, truth) => {
      if (weight !== undefined && !hasTellingText(found)) return;
      const neighbours = await neighbourhood(knowledge.set, found, weight ?? 0, NEIGHBOURS);
      // To stand for a photo with no text, it goes without its own.
      const { fileName, folders } = found.query.texts;
      const query = weight === undefined ? { ...found.query, texts: { fileName, folders } } : found.query;
      for (const candidate of candidatesFor(knowledge, query, neighbours, weight ?? 0)) {
        observations.push({ ...candidate, outcome: truth.includes(candidate.keywordId) });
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
