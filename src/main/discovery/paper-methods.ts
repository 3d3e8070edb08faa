// The three forms that Wang §6.3.2 compares. The paper fixes three topics; here the default's start counts them.
import { kMeans } from '../maths/k-means.ts';
import { indexOfLargest } from '../maths/largest.ts';
import { sampleIndices, shuffled, type Random } from '../maths/random.ts';
import { dot, rowAt, selectRows, stackRows } from '../maths/rows.ts';
import { clusterGraph } from './complex-graph.ts';
import { sampleThemes } from './lda.ts';
import type { Clusterer } from './material.ts';
import { groupCount, renumber } from './partition.ts';
import { similarPhotos, themeCooccurrence, themeRelevance } from './relations.ts';
import { firstGrouping } from './start/first-grouping.ts';
import { summariseGraph } from './summarise-graph.ts';

const PAPERS_THEMES = 10;
const LDA = { sweeps: 150, alpha: 0.1, beta: 0.05, lean: 0 };
const RESTARTS = 10;

/** Plain LDA on the words alone, from a random start. */
async function themesOf(...[material, options, random, report]: Parameters<Clusterer>) {
  const { phrases, bags } = material;
  const wanted = options.topicCount ?? groupCount((await firstGrouping(material, options, random)).grouping);
  const topics = Math.min(wanted, bags.length);
  const settings = { ...LDA, themes: Math.max(options.themeCount ?? PAPERS_THEMES, topics), topics };
  const documents = bags.map((bag) =>
    Int32Array.from([...bag].flatMap(([phrase, count]) => Array<number>(count).fill(phrase))),
  );
  const input = { documents, vocabularySize: phrases.length, likelyThemes: documents.map(() => []) };
  return {
    settings,
    model: sampleThemes(input, settings, random, (done) => report('Finding themes', done, LDA.sweeps)),
  };
}

const randomPartition = (size: number, count: number, random: Random) =>
  Int32Array.from(
    shuffled(
      Array.from({ length: size }, (_, i) => i % count),
      random,
    ),
  );

/** With `looks`, Eq. 3 sums over similar pictures, which is the third relation. Without, over the picture alone. */
export const paperGraph =
  ({ looks }: { looks: boolean }): Clusterer =>
  async (material, options, random, report) => {
    const { bags, vectors } = material;
    const { model, settings } = await themesOf(material, options, random, report);
    const S = themeCooccurrence(model.documentThemes);
    const neighbours = looks ? await similarPhotos(vectors, [...bags.keys()]) : bags.map(() => []);
    const A = themeRelevance(model.documentThemes, neighbours, (similarity) => Math.max(similarity, 0));
    const tries = Array.from({ length: RESTARTS }, (_, done) => {
      report('Clustering the graph', done, RESTARTS);
      const [themes, photos] = [settings.themes, bags.length].map((size) =>
        randomPartition(size, settings.topics, random),
      );
      return clusterGraph(S, A, { themes: themes!, photos: photos! });
    });
    const best = tries[indexOfLargest(tries.map(({ loss }) => -loss))]!;
    return { photos: best.photos, graph: summariseGraph(material, model, S, A, best), settings };
  };

/** k-means on each photo's themes beside its vector. */
export const kMeansBaseline: Clusterer = async (material, options, random, report) => {
  const { bags, vectors } = material;
  const { model, settings } = await themesOf(material, options, random, report);
  const joined = bags.map((_, photo) =>
    Float32Array.from([...rowAt(model.documentThemes, photo), ...rowAt(vectors, photo)]),
  );
  const points = stackRows(joined, joined[0]!.length);
  let best: { labels: Int32Array; fit: number } | undefined;
  for (let done = 0; done < RESTARTS; done++) {
    report('Clustering', done, RESTARTS);
    const { centres, labels } = await kMeans(
      points,
      selectRows(points, sampleIndices(bags.length, settings.topics, random)),
    );
    // The squared error is a constant less this.
    const fit = labels.reduce((sum, label) => sum + dot(rowAt(centres, label), rowAt(centres, label)), 0);
    if (!best || fit > best.fit) best = { labels, fit };
  }
  return { photos: renumber(best!.labels), graph: null, settings };
};
