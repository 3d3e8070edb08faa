import type { Nothing, TopicGraph } from '../../../shared/exploration.ts';
import { groupsOf, type Group } from '../../../shared/plots/groups.ts';
import type { StoredGraph } from '../../../shared/topics.ts';
import { graphOfGroups } from '../../discovery/summarise-graph.ts';
import { membersOfRun, storedGraph, type RunMember } from '../../library/runs.ts';
import { someOf } from '../../maths/random.ts';
import { dot, meanVector } from '../../maths/rows.ts';
import type { Workbench } from '../workbench.ts';
import { runDetail } from './browse-topics.ts';
import { idsOf, withVectors } from './explore-run.ts';

/** Enough for a topic's mean look. */
const MOST_LOOKED_AT = 200;

/** Version 0.1 kept only each cluster's mean. That stands for its photos for as long as no cluster has been parted. */
function themesByCluster({ photoLinks }: StoredGraph, members: RunMember[], groups: Group[]) {
  const clusterOf = new Map(members.map(({ photoId, cluster }) => [photoId, cluster]));
  const clusters = groups.flatMap(({ photos }) => [
    ...new Set(photos.flatMap(({ id }) => clusterOf.get(id) ?? [])),
  ]);
  if (new Set(clusters).size < clusters.length || members.some(({ movedByHand }) => movedByHand))
    return undefined;
  return Object.fromEntries(
    members.flatMap(({ photoId, cluster }) =>
      cluster === null ? [] : [[photoId, photoLinks.map((row) => row[cluster]!)]],
    ),
  );
}

/** A run's complex graph for its topics as they are now, with those `opened` shown as their sub-topics. */
export function topicGraph(
  workbench: Workbench,
  { runId, opened }: { runId: number; opened?: number[] },
): TopicGraph | Nothing {
  const { library } = workbench;
  const stored = storedGraph(library, runId);
  if (!stored) return { nothing: 'This method builds no graph.' };
  if (stored.themes.every(({ words }) => words.length === 0))
    return { nothing: 'These photos have no texts in common, so they were grouped by their looks alone.' };
  const all = groupsOf(runDetail(workbench, runId), opened);
  const themesOf = stored.photoThemes ?? themesByCluster(stored, membersOfRun(library, runId), all);
  if (!themesOf)
    return {
      nothing:
        'An earlier version stored this run, with too little to follow sub-topics and corrections. Discover again to see it. Your corrections stay.',
    };
  const groups = all
    .map((group) => ({
      ...group,
      themes: group.photos.map(({ id }) => themesOf[id]).filter((row) => row !== undefined),
    }))
    .filter(({ themes }) => themes.length > 0);
  if (groups.length < 2)
    return {
      nothing: `With one topic there are no links between topics. ${groups[0]?.children.length ? 'Open its sub-topics, or make' : 'Make'} some of its photos a sense.`,
    };
  const looks = groups.map(({ photos }) =>
    meanVector(withVectors(workbench, someOf(idsOf(photos), MOST_LOOKED_AT)).map(({ vector }) => vector)),
  );
  return {
    ...graphOfGroups(
      stored,
      groups.map(({ themes }) => themes),
    ),
    topicIds: groups.map(({ topicId }) => topicId),
    lookLinks: looks.map((a) => looks.map((b) => dot(a, b) || 0)),
  };
}
