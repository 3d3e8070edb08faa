import { greatest } from 'd3-array';
import type {
  Contrast,
  Exploration,
  Facets,
  Nothing,
  Spot,
  TellingWords,
  TopicGraph,
  ViewState,
} from '../exploration.ts';
import { withDescendants } from '../topics.ts';
import { categoriesOf, type Category } from './colouring.ts';
import type { Group } from './groups.ts';
import { layOutIslands, layOutLikeness, type MapLayout } from './map-layout.ts';

/** All that the views are drawn from, in the window and in an export. What a view does not need may be missing. */
export interface Scene {
  run: Exploration;
  state: ViewState;
  groups: Group[];
  selected: Set<number>;
  map?: MapScene | Nothing;
  graph?: TopicGraph | Nothing;
  contrast?: Contrast;
  selection?: TellingWords;
}

export interface MapScene {
  layout: MapLayout;
  categories: Category[];
  categoryOf: Map<number, Category>;
}

/** With no `spots`, it is the islands. */
export function mapScene(
  run: Exploration,
  groups: Group[],
  {
    spots,
    colouring,
    facets,
  }: { spots?: Spot[] | Nothing; facets?: Record<number, Facets> } & Pick<ViewState, 'colouring'>,
): MapScene | Nothing {
  if (spots && 'nothing' in spots) return spots;
  const categories = categoriesOf(groups, run.leftOut, colouring, facets);
  return {
    layout: spots ? layOutLikeness(groups, run.leftOut, spots) : layOutIslands(groups, run),
    categories,
    categoryOf: new Map(categories.flatMap((category) => category.photos.map(({ id }) => [id, category]))),
  };
}

/** The pair that was chosen, or else the two most selected topics, or else one and the topic that looks most like it. */
export function pairToCompare(
  { run, groups, graph, state: { pair } }: Pick<Scene, 'run' | 'groups' | 'graph' | 'state'>,
  focus: number[],
): [number, number] | undefined {
  const all = withDescendants(run.topics);
  if (pair?.every((id) => all.some((topic) => topic.id === id))) return pair;
  const shown =
    groups.length > 1
      ? groups.map(({ topicId }) => topicId)
      : (groups[0]?.children ?? []).map(({ id }) => id);
  const [first = shown[0], second] = focus.filter((id) => shown.includes(id));
  const alike = (id: number) =>
    (graph &&
      'topicIds' in graph &&
      graph.lookLinks[graph.topicIds.indexOf(first!)]?.[graph.topicIds.indexOf(id)]) ||
    0;
  const other =
    second ??
    greatest(
      shown.filter((id) => id !== first),
      alike,
    );
  return first !== undefined && other !== undefined ? [first, other] : undefined;
}
