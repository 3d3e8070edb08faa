import type { ViewName, ViewState } from '../../../shared/exploration.ts';
import { focusOf, groupsOf } from '../../../shared/plots/groups.ts';
import { mapScene, pairToCompare, type Scene } from '../../../shared/plots/scene.ts';
import type { Work } from '../../../shared/work.ts';
import type { Workbench } from '../workbench.ts';
import { topicGraph } from './explore-graph.ts';
import { likenessSpots, photoFacets } from './explore-map.ts';
import { contrastTopics, exploreRun } from './explore-run.ts';
import { selectionWords } from './explore-selection.ts';

/** Gathers what the window would have for these views, from the same use cases. */
export async function sceneFor(
  workbench: Workbench,
  runId: number,
  state: ViewState,
  views: readonly ViewName[],
  work: Work,
): Promise<Scene> {
  const { opened, map: by = 'islands', colouring = 'topic', selected: photoIds = [] } = state;
  const run = exploreRun(workbench, runId);
  const groups = groupsOf(run, opened);
  const selected = new Set(photoIds);
  const graph = topicGraph(workbench, { runId, opened });
  const focus = focusOf(groups, selected).map(({ group }) => group.topicId);
  const pair = state.pair ?? pairToCompare({ run, groups, graph, state }, focus);
  const scene: Scene = { run, groups, selected, graph, state: { ...state, pair } };
  if (views.includes('map'))
    scene.map = mapScene(run, groups, {
      colouring,
      spots: by === 'islands' ? undefined : await likenessSpots(workbench, { runId, by }, work),
      facets: colouring === 'topic' ? undefined : photoFacets(workbench, runId),
    });
  if (views.includes('senses') && pair)
    scene.contrast = await contrastTopics(workbench, { runId, pair }, work);
  if (views.includes('selection') && photoIds.length > 0)
    scene.selection = await selectionWords(workbench, { runId, photoIds }, work);
  return scene;
}
