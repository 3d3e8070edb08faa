// From a keyword's clues to its log-odds, before a library's own calibration.
import { clamp } from '../../maths/clamp.ts';
import type { KeywordKind } from '../../../shared/domain.ts';
import { logistic } from '../../maths/logistic.ts';
import { networkLogOdds } from '../../maths/network.ts';
import type { Clues, ExampleClues } from './clues.ts';

import networks from './networks.json' with { type: 'json' };

/** How the clues were gathered, and how to read them. */
export interface Reading {
  /** The word model had its say on the neighbours. */
  isSeen: boolean;
  /** From 0, for looks alone, to 1, for texts alone. */
  textWeight: number;
  /** The share of their true keywords that the library's examples have. */
  completeness: number;
}

/** A keyword that nobody has used is missing from examples that show it, so they count only this much against it. */
const SILENCE_ON_UNUSED = 0.5;
/** Looks say little of who, where or when, so a text that names one of those counts as this score. */
const NAMED_SCORE = 0.5;
/** With no example: what a title that names a keyword adds, and the least that it is added to. */
const NAMED_IN_TITLE = { adds: 2.2, least: -3 };
const WEIGHT_OF_OWN_KEYWORDS = 0.7;
const NO_NAME = -7;
/** From this log-odds on its own examples, a name is more likely than not to describe them. */
const DESCRIBES = -3.5;

export const logOf = (score: number) => Math.log(score + 0.02);

/** Kernel ridge regression with the name's probability as its mean: m(x) + k(x)ᵀ(K + λI)⁻¹(y − m). */
export function scoreOf({ byExamples, name }: Clues, { isSeen, textWeight, completeness }: Reading): number {
  const byName = name && isSeen ? logistic(name.logOdds) - name.onNeighbours : 0;
  return clamp(byExamples / completeness + (1 - textWeight) * byName, 0, 1.2);
}

/** The network's inputs, each scaled to about ±1. */
export function inputsOf(clues: Clues & { examples: ExampleClues }, reading: Reading): number[] {
  const { count, share, shortfall, cohesion, nearest, novelty, otherCount, position, separation } =
    clues.examples;
  const name = reading.isSeen ? clues.name : undefined;
  const score = scoreOf(clues, reading);
  const describes = name ? logistic((name.onExamples ?? DESCRIBES) - DESCRIBES) : 0;
  const contrast = otherCount / (otherCount + 100);
  return [
    2 * score - 1,
    logOf(score) / 2 + 1,
    logOf(clamp(clues.byExamples / reading.completeness, 0, 1.2)) / 2 + 1,
    Math.log(Math.min(count, 1000) + 1) / 2 - 1.5,
    5 * clamp(shortfall, -0.3, 0.6),
    4 * cohesion - 2,
    2 * describes - 1,
    clamp(name?.logOdds ?? NO_NAME, NO_NAME, 3) / 3 + 1,
    4 * novelty - 2,
    4 * nearest - 2,
    2 * share - 1,
    2 * contrast - 1,
    contrast * clamp(position, -0.5, 1.5),
    contrast * (Math.log(separation) + 2),
  ];
}

/** The network knows only looks. What a picture's texts and its own keywords say is in the regression's score alone. */
const byScoreAlone = (score: number, count: number) =>
  0.65 + 3 * score + 1.58 * logOf(score) - 0.12 * Math.log(count + 1);

function withoutExamples({ name, inProse, inPath }: Clues): number {
  const probability = name ? logistic(name.logOdds) : 0;
  const left = clamp(
    probability - SILENCE_ON_UNUSED * (name?.onNeighbours ?? 0),
    probability / 3,
    probability,
  );
  const odds = Math.log(left / (1 - left));
  return inProse || inPath ? Math.max(odds, NAMED_IN_TITLE.least) + NAMED_IN_TITLE.adds : odds;
}

export function logOddsOf(clues: Clues, kind: KeywordKind, reading: Reading): number {
  const { examples, inProse, inPath } = clues;
  if (!examples) return withoutExamples(clues);
  const score = scoreOf(clues, reading);
  if ((inProse || inPath) && kind !== 'subjects')
    return byScoreAlone(Math.max(score, NAMED_SCORE), examples.count);
  const { isSeen, textWeight } = reading;
  const byLooks = networkLogOdds(
    isSeen ? networks.bothModels : networks.pictureModel,
    inputsOf({ ...clues, examples }, reading),
  );
  const weight = Math.max(1 - (1 - textWeight) ** 2, examples.sharesKeywords ? WEIGHT_OF_OWN_KEYWORDS : 0);
  return (1 - weight) * byLooks + weight * byScoreAlone(score, examples.count);
}
