import type { Nothing, TopicGraph } from '../../shared/exploration.ts';
import type { Group } from '../../shared/plots/groups.ts';
import { useAnswer } from '../engine/answers.ts';

/** The graph of these groups. After an edit it comes a moment later than they do, and is missing until then. */
export function useTopicGraph(
  runId: number,
  groups: Group[],
  opened: number[] = [],
): TopicGraph | Nothing | undefined {
  const { data: graph, error } = useAnswer('topicGraph', { runId, opened });
  if (error) return { nothing: error.message };
  const isStale =
    graph &&
    'topicIds' in graph &&
    !graph.topicIds.every((id) => groups.some(({ topicId }) => topicId === id));
  return isStale ? undefined : graph;
}
