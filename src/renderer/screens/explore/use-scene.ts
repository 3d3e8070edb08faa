import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Exploration, LikenessBy, ViewName, ViewState } from '../../../shared/exploration.ts';
import { focusOf, groupsOf } from '../../../shared/plots/groups.ts';
import { mapScene, pairToCompare, type Scene } from '../../../shared/plots/scene.ts';
import { useTopicGraph } from '../../charts/use-topic-graph.ts';
import { answerQuery } from '../../engine/answers.ts';

/** Asks for all that the views are drawn from. Each part is missing until it has come. */
export function useScene(run: Exploration, state: ViewState) {
  const { id: runId } = run;
  const { opened, map: by = 'islands', colouring = 'topic' } = state;
  const groups = useMemo(() => groupsOf(run, opened), [run, opened]);
  // An undo may have taken photos out of the run.
  const selected = useMemo(
    () =>
      new Set(state.selected).intersection(
        new Set([...run.topics.flatMap(({ photos }) => photos), ...run.leftOut].map(({ id }) => id)),
      ),
    [run, state.selected],
  );
  const photoIds = useMemo(() => [...selected], [selected]);
  const focus = useMemo(() => focusOf(groups, selected), [groups, selected]);
  const graph = useTopicGraph(runId, groups, opened);
  const pair = pairToCompare(
    { run, groups, graph, state },
    focus.map(({ group }) => group.topicId),
  );

  const contrast = useQuery({
    ...answerQuery('contrast', { runId, pair: pair! }),
    enabled: Boolean(pair && graph),
  });
  const selection = useQuery({
    ...answerQuery('selectionWords', { runId, photoIds }),
    enabled: selected.size > 0,
  });
  const { data: spots, error } = useQuery({
    ...answerQuery('likenessSpots', { runId, by: by as LikenessBy }),
    enabled: by !== 'islands',
  });
  const { data: facets } = useQuery({ ...answerQuery('photoFacets', runId), enabled: colouring !== 'topic' });
  const isMapReady = by === 'islands' || spots !== undefined;
  const map = useMemo(
    () => (isMapReady ? mapScene(run, groups, { spots, colouring, facets }) : undefined),
    [isMapReady, run, groups, spots, colouring, facets],
  );

  const scene: Scene = {
    run,
    groups,
    selected,
    map,
    graph,
    contrast: contrast.data,
    selection: selection.data,
    state: { ...state, pair, selected: photoIds },
  };
  const problems: Partial<Record<ViewName, Error | null>> = {
    map: error,
    senses: contrast.error,
    selection: selection.error,
  };
  return { scene, focus, problems };
}
