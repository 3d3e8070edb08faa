import { aboveUnrelated } from '../descriptors/likeness.ts';
import { indexOfLargest } from '../maths/largest.ts';
import { clusterGraph, clusterMeans } from './complex-graph.ts';
import { sampleThemes } from './lda.ts';
import type { Clusterer } from './material.ts';
import { groupCount, groupSizes } from './partition.ts';
import { similarPhotos, themeCooccurrence, themeRelevance } from './relations.ts';
import { firstGrouping } from './start/first-grouping.ts';
import { summariseGraph } from './summarise-graph.ts';
import { LDA_SETTINGS, ldaDocuments, shareOutThemes } from './themes.ts';

/** p(I_sim | I) of Eq. 3, before it is normalised. It is steep because unrelated diagrams look much alike. */
const neighbourWeight = (similarity: number) => Math.exp(25 * (similarity - 1));

/** The default: Wang's Algorithm 1, from a start that also chooses the numbers of topics and themes. */
export const guidedGraph: Clusterer = async (material, options, random, report) => {
  const { phrases, bags, vectors } = material;
  report('Choosing the number of topics');
  const { sample, grouping } = await firstGrouping(material, options, random);
  const startTopics = new Map(sample.map((photo, i) => [photo, grouping[i]!]));
  const neighbours = await similarPhotos(vectors, sample);

  const themes = shareOutThemes(grouping, options.themeCount);
  const themesOfTopic = Map.groupBy(themes.keys(), (theme): number | undefined => themes[theme]);
  const likelyThemes = bags.map((_, photo) => themesOfTopic.get(startTopics.get(photo)) ?? []);
  const settings = { ...LDA_SETTINGS, themes: themes.length };
  const input = { ...ldaDocuments(bags, phrases.length, neighbours), likelyThemes };
  const model = sampleThemes(input, settings, random, (done) =>
    report('Finding themes', done, settings.sweeps),
  );

  report('Clustering the graph');
  const S = themeCooccurrence(model.documentThemes);
  const A = themeRelevance(model.documentThemes, neighbours, (similarity) =>
    neighbourWeight(aboveUnrelated(similarity, material.likeness)),
  );
  const means = clusterMeans(A, themes);
  const themeCounts = groupSizes(themes);
  const strongestTopic = (photo: number) =>
    indexOfLargest(themeCounts.map((count, k) => count * means.get(k, photo)));
  const photos = Int32Array.from(bags, (_, photo) => startTopics.get(photo) ?? strongestTopic(photo));
  const clustered = clusterGraph(S, A, { themes, photos });
  return {
    photos: clustered.photos,
    loss: clustered.loss,
    graph: summariseGraph(material, model, S, A, clustered),
    settings: { ...settings, topics: groupCount(grouping) },
  };
};
