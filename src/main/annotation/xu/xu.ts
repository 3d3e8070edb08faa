import { indexOfLargest, largest } from '../../maths/largest.ts';
import { CUSTOMARY_COUNT, examplesWith, isUndecided, type Annotator, type Score } from '../annotator.ts';
import { TextIndex } from '../index/text-index.ts';
import type { PaperInput } from '../knowledge.ts';
import { paperAnnotator } from '../paper-annotator.ts';
import type { Picture, Query } from '../picture.ts';
import { cooccurrence, graphSmoothing } from './correlation.ts';
import { textTerms } from './five-texts.ts';
import { keywordSimilarities, relatedInSets } from './keyword-graph.ts';
import { fitTextWeights, NO_TERMS, penaltiesOf, type Regression } from './regression.ts';
import { regionLikelihoods, visualProbabilities } from './visual-probability.ts';

export interface XuVariant extends Regression {
  /** Whether keywords are chosen one by one, each in the light of those before. */
  correlation: boolean;
  /** Whether the texts' weights are fitted for each photo and keyword, or once for all. */
  adaptive: boolean;
}

const NEIGHBOURS = 100;
/** The regions are far from independent, so their product is flattened. Otherwise one photo would decide all. */
const TEMPER = 0.16;
/** Eq. 2 is a product, so no factor may be zero. */
const FLOOR = { visual: 1e-4, text: 0.02, correlation: 1e-3 };

/** Eq. 7 is by far the slowest part, and the same for every variant, so it is kept for each picture. */
const likelihoodCache = new WeakMap<
  Picture[],
  { compute: ReturnType<typeof regionLikelihoods>; known: WeakMap<object, Float64Array> }
>();

async function likelihoodsOf(examples: Picture[], query: Query): Promise<Float64Array> {
  const cache = likelihoodCache.get(examples) ?? {
    compute: regionLikelihoods(examples),
    known: new WeakMap(),
  };
  likelihoodCache.set(examples, cache);
  const all = cache.known.get(query.descriptors) ?? (await cache.compute(query));
  cache.known.set(query.descriptors, all);
  const logs = all.map((log, row) =>
    examples[row]!.accepted.length === 0 || query.excluded.includes(examples[row]!.id) ? -Infinity : log,
  );
  const most = logs[indexOfLargest(logs)]!;
  return logs.map((log) => (log === -Infinity ? 0 : Math.exp(TEMPER * (log - most))));
}

/** Eq. 9: P(w | I_T) for each keyword that the query's texts name. */
function textModel({ set, vocabulary }: PaperInput, variant: XuVariant) {
  const penalties = penaltiesOf(variant);
  const terms = set.examples.map(({ texts }) => textTerms(vocabulary, texts));
  const sample = (row: number, keywordId: number, weight: number) => ({
    terms: terms[row]!.get(keywordId) ?? NO_TERMS,
    outcome: Number(set.examples[row]!.accepted.includes(keywordId)),
    weight,
  });
  const allMentions = () => terms.flatMap((named, row) => [...named.keys()].map((id) => sample(row, id, 1)));
  // Most keywords are neither named by a photo nor on it.
  const unnamed = { terms: NO_TERMS, outcome: 0, weight: set.examples.length * set.keywordIds.length };
  const fixed = variant.adaptive ? undefined : fitTextWeights([...allMentions(), unnamed], penalties);

  const textIndex = new TextIndex();
  set.examples.forEach(({ texts }, row) => textIndex.set(row, texts));

  return (query: Query, likelihoods: Float64Array): Map<number, number> => {
    const { cosines } = textIndex.search(query.texts);
    // §3.3: the neighbourhood, and μ, are by looks and by words alike.
    const closeness = likelihoods.map(
      (likelihood, row) => likelihood && (likelihood ** 0.25 + (cosines[row] ?? 0)) / 2,
    );
    const near = largest(closeness, NEIGHBOURS, 0);
    return new Map(
      [...textTerms(vocabulary, query.texts)].map(([keywordId, own]) => {
        const weights =
          fixed ??
          fitTextWeights(
            near.map((row) => sample(row, keywordId, closeness[row]! / closeness[near[0]!]!)),
            penalties,
          );
        return [
          keywordId,
          Math.max(
            own.reduce((sum, term, j) => sum + term * weights[j]!, 0),
            0,
          ),
        ];
      }),
    );
  };
}

/** Eq. 4–5: P(w | AN), over the training set's keywords in their order. */
function correlationModel({
  set,
  vocabulary,
  relatedTags,
}: PaperInput): (chosen: number[]) => Promise<Float32Array> {
  const { keywordIds, examples } = set;
  const indexOf = new Map(keywordIds.map((id, index) => [id, index]));
  const indices = (ids: number[]) => ids.flatMap((id) => indexOf.get(id) ?? []);
  const tagsOf = (ids: number[]) => ids.map((id) => vocabulary.wordingOf(id).toLowerCase());
  const related = relatedTags ?? relatedInSets(examples.map(({ accepted }) => tagsOf(accepted)));
  const smooth = graphSmoothing(keywordSimilarities(tagsOf(keywordIds), related));
  const photos = examples.map(({ accepted }) => indices(accepted));
  return (chosen) => smooth(cooccurrence(photos, indices(chosen), keywordIds.length));
}

/** Xu's iterative annotation (Eq. 1–3), or one of its baselines. */
export const xu = (variant: XuVariant): Annotator =>
  paperAnnotator(
    () => ['regions'],
    async (input) => {
      const { set, vocabulary } = input;
      const { examples, keywordIds } = set;
      const byTexts = textModel(input, variant);
      const correlations = variant.correlation ? correlationModel(input) : undefined;

      return async (query, count) => {
        const likelihoods = await likelihoodsOf(examples, query);
        const visual = visualProbabilities(examples, likelihoods);
        const textual = byTexts(query, likelihoods);
        const neighbours = largest(likelihoods, examples.length, 0).map((row) => ({
          example: examples[row]!,
          similarity: likelihoods[row]!,
        }));
        const open = new Set(keywordIds.filter((id) => visual.has(id) && isUndecided(query, id)));
        const scores: Score[] = [];

        while (scores.length < count && open.size > 0) {
          const chosen = [...query.accepted, ...scores.map(({ keywordId }) => keywordId)];
          const given = chosen.length > 0 ? await correlations?.(chosen) : undefined;
          const products = keywordIds.map((id, index) =>
            open.has(id)
              ? (visual.get(id)! + FLOOR.visual) *
                ((textual.get(id) ?? 0) + FLOOR.text) *
                ((given?.[index] ?? 1) + FLOOR.correlation)
              : 0,
          );
          const best = indexOfLargest(products);
          const keywordId = keywordIds[best]!;
          open.delete(keywordId);
          scores.push({
            keywordId,
            // Each choice rests on those before it, so it is no surer than they are.
            confidence: Math.min(
              products[best]! / products.reduce((sum, product) => sum + product),
              scores.at(-1)?.confidence ?? 1,
            ),
            restsOn: ['examples'],
            sure: scores.length < CUSTOMARY_COUNT,
            examples: examplesWith(keywordId, neighbours),
            words: textual.get(keywordId) ? [vocabulary.wordingOf(keywordId)] : [],
            related: given
              ? chosen.filter((id) => !set.idsWith(id).isDisjointFrom(set.idsWith(keywordId)))
              : [],
          });
        }
        return scores;
      };
    },
  );
