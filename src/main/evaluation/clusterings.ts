import type { ClusteringRow } from '../../shared/evaluation.ts';
import { CLUSTERING_METHODS, type ClusteringMethod } from '../../shared/methods.ts';
import type { Progress } from '../../shared/work.ts';
import type { Likeness } from '../descriptors/likeness.ts';
import { CLUSTERERS, discover, prepare } from '../discovery/discover.ts';
import { nmi, renumber } from '../discovery/partition.ts';
import { seededRandom } from '../maths/random.ts';
import type { Rows } from '../maths/rows.ts';

export interface LabelledCorpus {
  texts: string[];
  vectors: Rows;
  likeness: Likeness;
  labels: string[];
}

type Report = (progress: Progress) => void;

const SEEDS = [0, 1, 2];
/** As in Wang §6.3.1. */
const THEME_COUNTS = [5, 8, 10, 15, 20, 30, 40, 50];
const TOPIC_COUNTS = [2, 3, 4, 5, 8];

const asPartition = (labels: string[]) => renumber(labels.map((label) => labels.indexOf(label)));

/** Wang §6.3.2: the mean over three seeds. Photos that are left out count as one cluster. */
export async function compareClusterers(
  { labels, ...corpus }: LabelledCorpus,
  report: Report,
): Promise<ClusteringRow[]> {
  const truth = asPartition(labels);
  const rows = [] as ClusteringRow[];
  for (const [method, label] of Object.entries(CLUSTERING_METHODS) as [ClusteringMethod, string][]) {
    const row = { label, nmi: 0, topics: 0 };
    for (const seed of SEEDS) {
      const { topics } = await discover({ ...corpus, method, seed }, () =>
        report({ stage: label, done: seed, total: SEEDS.length }),
      );
      const found = labels.map(() => -1);
      topics.forEach(({ photos }, topic) => photos.forEach((photo) => (found[photo] = topic)));
      row.nmi += nmi(renumber(found), truth) / SEEDS.length;
      row.topics += topics.length / SEEDS.length;
    }
    rows.push(row);
  }
  return rows;
}

/** Wang §6.3.1: the three-relation form, for each number of themes and of topics. */
export async function sweepCounts(
  { labels, ...corpus }: LabelledCorpus,
  report: Report,
): Promise<ClusteringRow[]> {
  const { copies, material } = await prepare(corpus, report);
  const truth = asPartition(copies.map(([first]) => labels[first!]!));
  const grid = THEME_COUNTS.flatMap((themes) =>
    TOPIC_COUNTS.filter((topics) => topics <= themes).map((topics) => ({ themes, topics })),
  );
  const rows: ClusteringRow[] = [];
  for (const [done, { themes, topics }] of grid.entries()) {
    const progress = () => report({ stage: 'Sweeping', done, total: grid.length });
    const { photos } = await CLUSTERERS.three(
      material,
      { themeCount: themes, topicCount: topics },
      seededRandom(0),
      progress,
    );
    rows.push({ label: `${themes} themes`, themes, topics, nmi: nmi(photos, truth) });
  }
  return rows;
}
