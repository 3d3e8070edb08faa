// Many small groups are merged, the likeliest pair first, for as long as two of them seem to be one subject.
import { indexOfLargest } from '../../maths/largest.ts';
import { type Partition, renumber } from '../partition.ts';
import type { Affinities } from './affinity.ts';
import { GroupLinks, linksToGroups } from './group-links.ts';

/**
 * Logistic regressions, fitted to pairs of groups from the first half of bench/discovery-cases.ts. Small groups differ
 * by chance, so their sizes speak for a merge.
 */
const WITH_TEXTS = {
  constant: -9.33,
  looks: 11.61,
  otherWords: 11.76,
  allWords: 7.17,
  rareWords: -10,
  agreement: -1.9,
  logOfLength: -1.13,
  overSmaller: 2.9,
  overRootOfBoth: 1.19,
};
/** Plainly different texts keep two groups apart, however alike their pictures are. */
const TEXTS_ALONE = {
  constant: -3.29,
  otherWords: 14.12,
  rareWords: 6.07,
  agreement: 2.15,
  logOfLength: -0.99,
  overSmaller: 4.81,
};
const WITHOUT_TEXTS = { constant: -11.3, looks: 17.8, looksAcross: 4.8 };

const TABLES = ['looks', 'rareWords', 'allWords', 'otherWords'] as const;

type Feature = keyof typeof WITH_TEXTS;

function weightedSum(weights: Partial<Record<Feature, number>>, features: Record<Feature, number>): number {
  return Object.entries(weights).reduce((sum, [name, weight]) => sum + weight * features[name as Feature], 0);
}

export interface Level {
  partition: Partition;
  /** That its two most alike groups are one subject. */
  logOdds: number;
}

/** From a partition down to two groups, a level for each merge. It may be left after any level. */
export function* mergeLevels(affinities: Affinities, finest: Partition): Generator<Level> {
  const { agreement, textLength } = affinities;
  const all = TABLES.map((name) => new GroupLinks(linksToGroups(affinities[name], finest), finest));
  const [looks, rareWords, allWords, otherWords] = all as [GroupLinks, GroupLinks, GroupLinks, GroupLinks];
  function logOddsOf([a, b]: [number, number]): number {
    if (textLength === 0)
      return (
        WITHOUT_TEXTS.constant +
        WITHOUT_TEXTS.looks * looks.overlap(a, b) +
        WITHOUT_TEXTS.looksAcross * looks.mean(a, b)
      );
    const ofPair = {
      constant: 1,
      looks: looks.overlap(a, b),
      otherWords: otherWords.overlap(a, b),
      allWords: allWords.overlap(a, b),
      rareWords: rareWords.overlap(a, b),
      agreement,
      logOfLength: Math.log(textLength + 1),
      overSmaller: 1 / Math.min(looks.sizes[a]!, looks.sizes[b]!),
      overRootOfBoth: 1 / Math.sqrt(looks.sizes[a]! + looks.sizes[b]!),
    };
    return Math.min(weightedSum(WITH_TEXTS, ofPair), weightedSum(TEXTS_ALONE, ofPair));
  }

  let labels = finest;
  for (let groups = [...looks.sizes.keys()]; groups.length > 1;) {
    const pairs = groups.flatMap((a, i) => groups.slice(0, i).map((b): [number, number] => [a, b]));
    const odds = pairs.map(logOddsOf);
    const best = indexOfLargest(odds);
    yield { partition: renumber(labels), logOdds: odds[best]! };
    const [kept, gone] = pairs[best]!;
    for (const links of all) links.merge(kept, gone);
    labels = labels.map((group) => (group === gone ? kept : group));
    groups = groups.filter((group) => group !== gone);
  }
}
