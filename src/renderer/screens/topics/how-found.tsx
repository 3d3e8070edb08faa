import { graphPlot } from '../../../shared/plots/graph-plot.ts';
import { ancestorsOf, groupsOf } from '../../../shared/plots/groups.ts';
import type { RunDetail } from '../../../shared/topics.ts';
import { PlotView } from '../../charts/plot-view.tsx';
import { useTopicGraph } from '../../charts/use-topic-graph.ts';

const CLUSTERS_SHOWN = 4;

/** A topic's part of the complex graph. A sub-topic is shown among its siblings. */
export function HowFound({
  run,
  id,
  onSelect,
}: {
  run: RunDetail;
  id: number;
  onSelect: (id: number) => void;
}) {
  const opened = ancestorsOf(run, id).map((ancestor) => ancestor.id);
  const groups = groupsOf(run, opened);
  const graph = useTopicGraph(run.id, groups, opened);
  const title = 'The complex graph';
  return (
    <section>
      <h3>How it was found</h3>
      <p className="muted">
        {graph && 'nothing' in graph
          ? graph.nothing
          : 'The complex graph links the texts’ themes to each other, and to the topics’ photos as they are now.'}
      </p>
      {graph && 'topicIds' in graph && (
        <PlotView
          hideTitle
          layOut={(width) => ({
            title,
            ...graphPlot(graph, groups, width, { focus: [id], most: CLUSTERS_SHOWN }),
          })}
          onPick={({ topicId, opens }) =>
            onSelect(groups.find((group) => group.topicId === opens)?.children[0]?.id ?? topicId!)
          }
        />
      )}
    </section>
  );
}
