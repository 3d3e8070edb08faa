import type { Nothing, TellingWords, TopicGraph, ViewName } from '../exploration.ts';
import { sidesOf } from './explore-views.ts';
import { groupsByPhoto, LEFT_OUT } from './groups.ts';
import type { Scene } from './scene.ts';

type Table = (string | number | undefined)[][];

export const yesOrNo = (isSo: unknown): string => (isSo ? 'yes' : 'no');
const rounded = (value: number) => Number(value.toPrecision(6));

const wordsTable = (sides: (TellingWords & { name: string })[]): Table => [
  ['group', 'word', 'chi2', 'photos with the word', 'photos', 'other photos with the word', 'other photos'],
  ...sides.flatMap(({ name, words, size, others }) =>
    words.map(({ keyword, chi2, count, elsewhere }) => [
      name,
      keyword,
      rounded(chi2),
      count,
      size,
      elsewhere,
      others,
    ]),
  ),
];

const ofGraph =
  (tableOf: (graph: TopicGraph, names: string[]) => Table) =>
  ({ graph, groups }: Scene) =>
    'nothing' in graph!
      ? graph
      : tableOf(
          graph!,
          graph!.topicIds.map((id) => groups.find(({ topicId }) => topicId === id)!.name),
        );

/** The numbers behind each view. */
export const EXPLORE_TABLES: Record<ViewName, (scene: Scene) => Table | Nothing> = {
  map({ map, groups, selected, state }) {
    if ('nothing' in map!) return map;
    const { layout, categoryOf } = map!;
    const groupOf = groupsByPhoto(groups);
    return [
      ['file', 'x', 'y', 'topic', 'colour', 'selected', 'on a border', 'map'],
      ...layout.cells.map(({ photo: { id, file }, x, y }) => [
        file,
        rounded(x),
        rounded(y),
        (groupOf.get(id) ?? LEFT_OUT).name,
        categoryOf.get(id)?.name,
        yesOrNo(selected.has(id)),
        layout.isPacked ? undefined : yesOrNo(layout.border.has(id)),
        state.map ?? 'islands',
      ]),
    ];
  },
  selection: ({ selection }) =>
    selection ? wordsTable([{ ...selection, name: 'selection' }]) : { nothing: 'No photo is selected.' },
  senses: (scene) =>
    scene.contrast
      ? wordsTable(sidesOf(scene).map(({ name }, side) => ({ ...scene.contrast![side]!, name })))
      : { nothing: 'There is no second topic to compare.' },
  graph: ofGraph(({ themes, photoLinks }, names) => [
    ['theme', 'share of all photos', 'strongest in', ...names],
    ...themes.map(({ words, share, home }, i) => [
      words.join(', '),
      rounded(share),
      names[home],
      ...photoLinks[i]!.map(rounded),
    ]),
  ]),
  matrices: ofGraph((graph, names) => [
    ['matrix', 'themes of', ...names],
    ...(['D', 'B', 'P'] as const).flatMap((key) =>
      graph.homes.map((home, row) => [
        key,
        names[home],
        ...names.map((_, column) => {
          const value = graph[key][row]![key === 'D' ? graph.homes.indexOf(column) : column];
          return value && rounded(value);
        }),
      ]),
    ),
  ]),
};
