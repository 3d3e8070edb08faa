import type { Evaluation, EvaluationOptions, EvaluationRow } from '../../shared/evaluation.ts';
import type { Progress } from '../../shared/work.ts';
import { CUSTOMARY_COUNT, type Score } from '../annotation/annotator.ts';
import { ANNOTATORS } from '../annotation/annotators.ts';
import { knowledgeOf } from '../annotation/knowledge.ts';
import { type NamesInput, Names } from '../annotation/names/names.ts';
import type { NamedKeyword } from '../annotation/names/phrases.ts';
import { TrainingSet } from '../annotation/training-set.ts';
import { Vocabulary, type VocabularyEntry } from '../annotation/vocabulary.ts';
import type { RelatedTags } from '../annotation/xu/keyword-graph.ts';
import type { Likeness } from '../descriptors/likeness.ts';
import type { PaperDescriptorName } from '../descriptors/paper-descriptors.ts';
import { seededRandom, shuffled } from '../maths/random.ts';
import { TRIALS, type Material, type Trial } from './experiments.ts';
import {
  confidenceBins,
  keywordMeasures,
  perKeyword,
  photoMeasures,
  shareRight,
  type Outcome,
} from './measures.ts';

export interface EvaluationInput extends Material {
  split: string;
  likeness: Likeness;
  keywords: (VocabularyEntry & NamedKeyword)[];
  names?: NamesInput;
  sureFrom?: number;
  options: EvaluationOptions;
}

interface Answer {
  truth: number[];
  scores: Score[];
}

/** Wang §6.2. */
const WANG_COUNT = 10;
const AT_ONCE = 32;

export function descriptorsNeeded(material: Material, options: EvaluationOptions): PaperDescriptorName[] {
  const trials = TRIALS[options.experiment](material, options);
  return [...new Set(trials.flatMap((trial) => ANNOTATORS[trial.method].needs({ ...options, ...trial })))];
}

export const usesWords = (options: EvaluationOptions): boolean =>
  TRIALS[options.experiment]({ train: [], test: [] }, options).some(
    ({ method }) => ANNOTATORS[method].usesWords,
  );

function measure(
  answers: Answer[],
  trial: Trial,
  vocabularySize: number,
  take: (scores: Score[], count: number) => Score[],
): EvaluationRow {
  const { label, size, scored = () => true } = trial;
  const outcomes = (count: number): Outcome[] =>
    answers.map(({ truth, scores }) => ({
      truth: truth.filter(scored),
      given: take(scores, count)
        .map(({ keywordId }) => keywordId)
        .filter(scored),
    }));
  const atFive = outcomes(CUSTOMARY_COUNT);
  return {
    label,
    size,
    ...keywordMeasures(atFive),
    right: shareRight(atFive),
    ...photoMeasures(outcomes(WANG_COUNT), vocabularySize),
  };
}

const first = (scores: Score[], count: number) => scores.slice(0, count);
const sureOnes = (scores: Score[]) => scores.filter(({ sure }) => sure);

function detailOf(answers: Answer[], { keywords, train }: EvaluationInput): Evaluation['detail'] {
  const results = perKeyword(
    answers.map(({ truth, scores }) => ({
      truth,
      given: sureOnes(scores).map(({ keywordId }) => keywordId),
    })),
  );
  const set = new TrainingSet(train);
  const suggestions = answers.flatMap(({ truth, scores }) =>
    first(scores, CUSTOMARY_COUNT).map(({ keywordId, confidence }) => ({
      confidence,
      isRight: truth.includes(keywordId),
    })),
  );
  return {
    keywords: keywords.flatMap(({ id, path }) =>
      results.has(id) ? [{ keyword: path, examples: set.idsWith(id).size, ...results.get(id)! }] : [],
    ),
    ...confidenceBins(suggestions),
  };
}

/** Runs one of the papers' experiments. */
export async function evaluate(
  input: EvaluationInput,
  relatedTagsOf: (source: string | undefined) => Promise<RelatedTags | undefined>,
  report: (progress: Progress) => void,
): Promise<Evaluation> {
  const { train, test, split, options, likeness, sureFrom } = input;
  const names = input.names && new Names(input.names);
  const vocabulary = new Vocabulary(input.keywords);
  const vocabularySize = new Set([...train, ...test].flatMap(({ accepted }) => accepted)).size;

  async function answer(trial: Trial): Promise<Answer[]> {
    const settings = { ...options, ...trial };
    const given = trial.given ?? 0;
    const random = seededRandom(0);
    const photos = test
      .filter(({ accepted }) => accepted.length > given)
      .map((picture) => ({ picture, keywords: shuffled(picture.accepted, random) }));
    report({ stage: trial.label });
    const relatedTags = await relatedTagsOf(settings.related);
    const knowledge = knowledgeOf(trial.train ?? train, {
      vocabulary,
      likeness,
      names,
      sureFrom,
      relatedTags,
    });
    const annotate = await ANNOTATORS[trial.method].prepare(knowledge, settings);
    const answers: Answer[] = [];
    while (answers.length < photos.length) {
      const some = photos.slice(answers.length, answers.length + AT_ONCE);
      const queries = some.map(({ picture, keywords }) => ({
        ...picture,
        accepted: keywords.slice(0, given),
        rejected: [],
        excluded: [picture.id],
      }));
      const scores = await annotate(queries, WANG_COUNT);
      answers.push(...some.map(({ keywords }, i) => ({ truth: keywords.slice(given), scores: scores[i]! })));
      report({ stage: trial.label, done: answers.length, total: photos.length });
    }
    return answers;
  }

  const evaluation: Evaluation = {
    experiment: options.experiment,
    trainCount: train.length,
    testCount: test.length,
    split,
    rows: [],
  };
  for (const trial of TRIALS[options.experiment](input, options)) {
    const answers = await answer(trial);
    evaluation.rows.push(measure(answers, trial, vocabularySize, first));
    if (options.experiment !== 'quick') continue;
    evaluation.rows.push(
      measure(answers, { ...trial, label: `${trial.label}, only when sure` }, vocabularySize, sureOnes),
    );
    evaluation.detail = detailOf(answers, input);
  }
  return evaluation;
}
