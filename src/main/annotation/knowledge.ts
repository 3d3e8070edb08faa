import { type PhotoTexts, SURE_FROM } from '../../shared/domain.ts';
import type { Likeness } from '../descriptors/likeness.ts';
import { PictureIndex, type Indexed } from './index/picture-index.ts';
import type { Names } from './names/names.ts';
import type { Picture } from './picture.ts';
import { TrainingSet } from './training-set.ts';
import type { Vocabulary } from './vocabulary.ts';
import type { RelatedTags } from './xu/keyword-graph.ts';

/** The index of pictures, with what is needed to read it. It holds still, except during a `pause`. */
export interface IndexView {
  index: PictureIndex;
  vocabulary: Vocabulary;
  likeness: Likeness;
  /** Undefined without the word model. */
  names?: Names;
  /** The probability from which a suggestion is sure. */
  sureFrom: number;
  textsOf: (id: number) => PhotoTexts;
  /** Long work awaits this often, and so lets short work go first. */
  pause: () => Promise<void> | void;
}

export interface PaperInput {
  set: TrainingSet;
  vocabulary: Vocabulary;
  /** Xu's. Without any, the training set's own keywords serve. */
  relatedTags?: RelatedTags;
}

export type WithIndex = <Result>(work: (view: IndexView) => Promise<Result>) => Promise<Result>;

/** A few numbers that an annotator fits to the examples. */
export interface Fitting<Value> {
  /** Goes up with any change to how they are fitted or used. */
  version: number;
  /** What serves until they have been fitted. */
  usual: Value;
  fit: (withIndex: WithIndex) => Promise<Value>;
}

/** All that an annotator may ask of a library, or of the examples of an experiment. */
export interface Knowledge {
  /** Calls must not be nested. */
  withIndex: WithIndex;
  forPapers: () => Promise<PaperInput>;
  /** A library keeps the result for as long as its examples stay about the same. */
  fitted: <Value>(fitting: Fitting<Value>) => Promise<Value>;
}

/** The knowledge in a fixed list of examples. */
export function knowledgeOf(
  examples: Picture[],
  {
    likeness,
    names,
    sureFrom = SURE_FROM.usual,
    ...input
  }: Omit<PaperInput, 'set'> & Pick<IndexView, 'likeness' | 'names'> & { sureFrom?: number },
): Knowledge {
  const set = new TrainingSet(examples);
  const textsOf = (id: number) => examples[set.rowOf(id)!]!.texts;
  let index: PictureIndex | undefined;
  const withIndex: WithIndex = async (work) => {
    index ??= new PictureIndex(examples);
    await index.catchUp();
    return work({ index, vocabulary: input.vocabulary, likeness, names, sureFrom, textsOf, pause: () => {} });
  };
  return { withIndex, forPapers: async () => ({ ...input, set }), fitted: ({ fit }) => fit(withIndex) };
}

/** The same knowledge, as if some of its pictures had other keywords, from another vocabulary. */
export const supposing = (
  knowledge: Knowledge,
  examples: Indexed[],
  words: Pick<IndexView, 'vocabulary' | 'names'>,
): Knowledge => ({
  ...knowledge,
  withIndex: (work) =>
    // With no pause, nobody else sees what is only supposed.
    knowledge.withIndex((view) =>
      view.index.withExamples(examples, () => work({ ...view, ...words, pause: () => {} })),
    ),
});
