import type { ComplexGraph, TopicKeyword } from '../../shared/domain.ts';
import type { Progress } from '../../shared/work.ts';
import { indexOfLargest, largest } from '../maths/largest.ts';
import { sampleIndices, seededRandom } from '../maths/random.ts';
import { dot, meanVector, rowAt, selectRows, type Rows } from '../maths/rows.ts';
import { wordRuns } from '../text/words.ts';
import { clusterGraph, clusterMeans } from './complex-graph.ts';
import { sampleThemes, type LdaSettings } from './lda.ts';
import { groupSizes } from './partition.ts';
import { similarPhotos, themeCooccurrence, themeRelevance } from './relations.ts';
import { firstGrouping } from './start/first-grouping.ts';
import { countTerms, wordBags } from '../text/terms.ts';
import { LDA_SETTINGS, ldaDocuments, shareOutThemes, themeWords } from './themes.ts';
import { topicKeywords, topicNames } from './topic-keywords.ts';

export interface DiscoveryInput {
  /** One for each photo; it may be empty. */
  texts: string[];
  vectors: Rows;
  seed: number;
}

export interface FoundTopic {
  cluster: number;
  name: string | null;
  keywords: TopicKeyword[];
  /** The most typical first. */
  photos: number[];
}

export interface Discovery {
  topics: FoundTopic[];
  graph: ComplexGraph;
  settings: LdaSettings & { topics: number };
}

const SAMPLE_SIZE = 1200;
const MOST_NEIGHBOURS = 8;
const LONGEST_PHRASE = 7;

/** p(I_sim | I) of Eq. 3, before it is normalised. It is steep because unrelated diagrams look much alike. */
const neighbourWeight = (similarity: number) => Math.exp(25 * (similarity - 1));

function typicalFirst(photos: number[], vectors: Rows): number[] {
  const mean = meanVector(photos.map((photo) => rowAt(vectors, photo)));
  const typicality = photos.map((photo) => dot(rowAt(vectors, photo), mean));
  return largest(typicality, photos.length).map((i) => photos[i]!);
}

/** Wang's Algorithm 1: themes, the three relations, the clustered complex graph, and each topic's keywords. */
export async function discover(
  { texts, vectors, seed }: DiscoveryInput,
  report: (progress: Progress) => void,
): Promise<Discovery> {
  const random = seededRandom(seed);
  const runs = texts.map((text, done) => {
    report({ stage: 'Reading the texts', done, total: texts.length });
    return wordRuns(text);
  });
  const counted = countTerms(runs, LONGEST_PHRASE);
  const bags = wordBags(counted);

  report({ stage: 'Choosing the number of topics' });
  const sample = sampleIndices(texts.length, SAMPLE_SIZE, random);
  const grouping = await firstGrouping(
    sample.map((photo) => bags[photo]!),
    selectRows(vectors, sample),
    random,
  );
  const startTopics = new Map(sample.map((photo, i) => [photo, grouping[i]!]));
  const neighbourCount = Math.min(MOST_NEIGHBOURS, Math.ceil(Math.sqrt(texts.length) / 2));
  const neighbours = await similarPhotos(vectors, sample, neighbourCount);

  const themes = shareOutThemes(grouping);
  const themesOfTopic = Map.groupBy(themes.keys(), (theme): number | undefined => themes[theme]);
  const likelyThemes = texts.map((_, photo) => themesOfTopic.get(startTopics.get(photo)) ?? []);
  const settings = { ...LDA_SETTINGS, themes: themes.length };
  const model = sampleThemes(
    { ...ldaDocuments(bags, counted.terms.length, neighbours), likelyThemes },
    settings,
    random,
    (done) => report({ stage: 'Finding themes', done, total: settings.sweeps }),
  );

  report({ stage: 'Clustering the graph' });
  const S = themeCooccurrence(model.documentThemes);
  const A = themeRelevance(model.documentThemes, neighbours, neighbourWeight);
  const [means, themeCounts] = [clusterMeans(A, themes), groupSizes(themes)];
  const strongestTopic = (photo: number) =>
    indexOfLargest(themeCounts.map((count, k) => count * means.get(k, photo)));
  const photos = Int32Array.from(texts, (_, photo) => startTopics.get(photo) ?? strongestTopic(photo));
  const clustered = clusterGraph(S, A, { themes, photos });

  const keywords = topicKeywords(counted, clustered.photos);
  const names = topicNames(keywords);
  const topics = [...Map.groupBy(texts.keys(), (photo) => clustered.photos[photo]!)]
    .map(([cluster, members]) => ({
      cluster,
      name: names[cluster]!,
      keywords: keywords[cluster]!,
      photos: typicalFirst(members, vectors),
    }))
    .sort((a, b) => b.photos.length - a.photos.length);

  const shares = A.mean('row');
  const graph: ComplexGraph = {
    themes: themeWords(model, counted.terms).map((words, theme) => ({
      words,
      cluster: clustered.themes[theme]!,
      share: shares[theme]!,
    })),
    themeLinks: S.to2DArray(),
    photoLinks: clusterMeans(A.transpose(), clustered.photos).transpose().to2DArray(),
    D: clustered.D.to2DArray(),
    B: clustered.B.to2DArray(),
    P: clustered.P.to2DArray(),
  };
  return { topics, graph, settings: { ...settings, topics: topics.length } };
}
