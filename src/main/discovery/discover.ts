import type { ComplexGraph, TopicKeyword } from '../../shared/topics.ts';
import type { ClusteringMethod } from '../../shared/methods.ts';
import type { Progress } from '../../shared/work.ts';
import type { Likeness } from '../descriptors/likeness.ts';
import { seededRandom } from '../maths/random.ts';
import { selectRows, type Rows } from '../maths/rows.ts';
import { countPhrases, wordBags, heldPhrases } from '../text/phrases.ts';
import { withoutBoilerplate } from '../text/sentences.ts';
import { wordRuns } from '../text/words.ts';
import { guidedGraph } from './guided-graph.ts';
import { partOf, type Clusterer, type ClusteringOptions, type Material } from './material.ts';
import { misfits } from './misfits.ts';
import { nearDuplicates } from './near-duplicates.ts';
import { kMeansBaseline, paperGraph } from './paper-methods.ts';
import { membersOf } from './partition.ts';
import { commonPhrases, keywordsOf, LONGEST_PHRASE, type NamePhrase, namePhrases } from './topic-keywords.ts';
import { typicalFirst, wordTypicality } from './typicality.ts';

export interface DiscoveryInput extends ClusteringOptions {
  /** One for each photo; it may be empty. */
  texts: string[];
  vectors: Rows;
  likeness: Likeness;
  seed: number;
  method?: ClusteringMethod;
}

/** What a group's texts say of it. */
export interface GroupWords {
  keywords: TopicKeyword[];
  /** What they offer as a name. */
  phrases: NamePhrase[];
}

export interface FoundGroup extends GroupWords {
  /** What nearly all its texts say, telling or not. */
  commonPhrases: string[];
  /** With its sub-topics' too. The most typical first. */
  photos: number[];
  children: FoundGroup[];
}

export interface FoundTopic extends FoundGroup {
  /** The best first. A group with neither words nor the word model has none. */
  names: string[];
  children: FoundTopic[];
}

export interface Discovery {
  /** The largest first. A photo that is in none fits nowhere. */
  topics: FoundGroup[];
  /** Each photo's cluster in the graph. */
  clusters: number[];
  graph: ComplexGraph | null;
  settings: object;
}

export const CLUSTERERS: Record<ClusteringMethod, Clusterer> = {
  default: guidedGraph,
  three: paperGraph({ looks: true }),
  two: paperGraph({ looks: false }),
  kmeans: kMeansBaseline,
};

/** A smaller topic can be taken in at a glance. */
const FEWEST_TO_SUBDIVIDE = 60;

/** Counts near copies once, with all their texts. */
export async function prepare(
  { texts, vectors, likeness }: Pick<DiscoveryInput, 'texts' | 'vectors' | 'likeness'>,
  report: (progress: Progress) => void,
) {
  const copies = await nearDuplicates(texts, vectors, likeness);
  const joined = withoutBoilerplate(
    copies.map((photos) => [...new Set(photos.map((photo) => texts[photo]))].join('\n')),
  );
  const runs = joined.map((text, done) => {
    report({ stage: 'Reading the texts', done, total: copies.length });
    return wordRuns(text);
  });
  const counted = countPhrases(runs, LONGEST_PHRASE);
  const material: Material = {
    ...wordBags(counted),
    likeness,
    vectors: selectRows(
      vectors,
      copies.map(([first]) => first!),
    ),
  };
  return { copies, counted: heldPhrases(counted), material };
}

/** Wang §4.2–4.3: clusters a corpus, and gives each topic its keywords and each broad one its sub-topics. */
export async function discover(
  input: DiscoveryInput,
  report: (progress: Progress) => void,
): Promise<Discovery> {
  const { seed, method = 'default', detail, topicCount, themeCount } = input;
  const random = seededRandom(seed);
  const { copies, counted, material } = await prepare(input, report);
  const earlier =
    input.earlier && copies.map((photos) => Math.max(...photos.map((photo) => input.earlier![photo]!)));
  const options = { detail, topicCount, themeCount, earlier };
  const {
    photos: labels,
    graph,
    settings,
  } = await CLUSTERERS[method](material, options, random, (stage, done, total) =>
    report({ stage, done, total }),
  );
  const leftOut = method === 'default' ? misfits(material, labels) : new Set();

  async function subdivide(photos: number[]): Promise<number[][]> {
    if (method !== 'default' || photos.length < FEWEST_TO_SUBDIVIDE) return [];
    const parts = await guidedGraph(partOf(material, photos), { isSubdivision: true }, random, () =>
      report({ stage: 'Finding sub-topics' }),
    );
    const groups = membersOf(parts.photos).map((group) => group.map((i) => photos[i]!));
    return groups.length > 1 ? groups : [];
  }

  /** With a parent, the groups are its sub-topics, and their words tell them from each other. */
  async function topicsOf(groups: number[][], parent?: number[]): Promise<FoundGroup[]> {
    const bySize = groups.toSorted((a, b) => b.length - a.length);
    const keywords = keywordsOf(counted, bySize, parent);
    const found: FoundGroup[] = [];
    for (const [i, photos] of bySize.entries()) {
      found.push({
        keywords: keywords[i]!,
        phrases: namePhrases(counted, photos, parent),
        commonPhrases: commonPhrases(counted, photos),
        photos: typicalFirst(photos, material.vectors, wordTypicality(counted, photos)).flatMap(
          (photo) => copies[photo]!,
        ),
        children: parent ? [] : await topicsOf(await subdivide(photos), photos),
      });
    }
    return found;
  }

  const topics = await topicsOf(
    membersOf(labels).map((photos) => photos.filter((photo) => !leftOut.has(photo))),
  );
  const clusters = Array<number>(input.texts.length);
  copies.forEach((photos, i) => photos.forEach((photo) => (clusters[photo] = labels[i]!)));
  const photoThemes: number[][] = [];
  graph?.photoThemes.forEach((row, i) => copies[i]!.forEach((photo) => (photoThemes[photo] = row)));
  return {
    topics,
    clusters,
    graph: graph && { ...graph, photoThemes },
    settings: { ...settings, detail: detail ?? 0 },
  };
}
