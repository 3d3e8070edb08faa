import type { Nothing, TopicGraph, ViewName } from '../exploration.ts';
import { plural } from '../plural.ts';
import { withDescendants } from '../topics.ts';
import { graphPlot } from './graph-plot.ts';
import { ancestorsOf, focusOf, fullName, groupsOf, markedLabel, type Group } from './groups.ts';
import { mapPlot } from './map-plot.ts';
import { LINK_COLOUR, matrixPlot } from './matrix-plot.ts';
import type { Drawing, LegendEntry, Plot } from './plot.ts';
import type { Scene } from './scene.ts';
import { sensesPlot } from './senses-plot.ts';
import { GREY } from './swatch.ts';
import { strongestOf, wordBars } from './word-bars.ts';

interface View {
  title: string;
  /** How to read it. */
  about: (scene: Scene) => string;
  /** Undefined while its part of the scene is missing. */
  draw: (scene: Scene, width: number) => Drawing | Nothing | undefined;
  legend: (scene: Scene) => LegendEntry[];
}

const COUNTS = 'The columns count the photos whose texts have the word, among these and among the others.';
const LIKENESS = { pictures: 'look alike', words: 'have like words', both: 'are alike in looks and words' };

const legendOf = (groups: Pick<Group, 'name' | 'swatch' | 'photos' | 'parent'>[]): LegendEntry[] =>
  groups.map((group) => ({
    swatch: group.swatch,
    text: `${fullName(group)}: ${plural(group.photos.length, 'photo')}`,
  }));

const focusIn = ({ groups, selected }: Scene) => focusOf(groups, selected).map(({ group }) => group.topicId);

const withGraph =
  (draw: (graph: TopicGraph, scene: Scene, width: number) => Drawing): View['draw'] =>
  (scene, width) =>
    scene.graph && ('nothing' in scene.graph ? scene.graph : draw(scene.graph, scene, width));

/** A sub-topic has the colour that it would have if its parent were opened. */
export function sidesOf({ run, state, contrast = [] }: Scene): Pick<Group, 'name' | 'swatch'>[] {
  const parents = contrast.flatMap(({ topicId }) => ancestorsOf(run, topicId).map(({ id }) => id));
  const groups = [...groupsOf(run, [...(state.opened ?? []), ...parents]), ...groupsOf(run)];
  return contrast.flatMap(({ topicId }) => {
    const topic = withDescendants(run.topics).find(({ id }) => id === topicId);
    const { swatch } = groups.find((group) => group.topicId === topicId) ?? groups[0]!;
    return topic ? [{ name: markedLabel(topic), swatch }] : [];
  });
}

function aboutMap({ state: { map = 'islands' }, map: drawn, groups, run }: Scene): string {
  if (map === 'islands')
    return 'Each island is a topic, on which photos that look alike lie together. The distance between islands means nothing.';
  const total = groups.reduce((sum, { photos }) => sum + photos.length, run.leftOut.length);
  const missing = drawn && 'layout' in drawn ? total - drawn.layout.cells.length : 0;
  return `Photos that ${LIKENESS[map]} lie together (UMAP, seed ${run.seed}). A ring marks one on a border between topics.${missing > 0 ? ` It lacks ${plural(missing, 'photo')} with nothing to compare.` : ''}`;
}

export const EXPLORE_VIEWS: Record<ViewName, View> = {
  map: {
    title: 'Map',
    about: aboutMap,
    draw: ({ map, selected, state: { viewport, dotsOnly } }, width) =>
      map &&
      ('nothing' in map
        ? map
        : mapPlot(map.layout, viewport ?? { width, height: 0.75 * width }, { ...map, selected, dotsOnly })),
    legend: ({ map }) => (map && 'categories' in map ? legendOf(map.categories) : []),
  },
  selection: {
    title: 'Selection',
    about: () => `The words that most tell the selected photos from the rest, by χ². ${COUNTS}`,
    draw: ({ selection, selected }, width) =>
      selected.size === 0
        ? { nothing: 'No photo is selected.' }
        : selection &&
          wordBars(selection, { width, colour: GREY.colour, strongest: strongestOf([selection]) }),
    legend: ({ selection }) => [
      {
        swatch: GREY,
        text: `χ² of ${plural(selection!.size, 'photo')} against the other ${selection!.others}`,
      },
    ],
  },
  senses: {
    title: 'Two senses',
    about: () => `The pictures and the words (by χ²) that most tell two topics apart. ${COUNTS}`,
    draw(scene, width) {
      if (!scene.state.pair)
        return { nothing: 'There is no second topic to compare. Select some photos, and make them a sense.' };
      const sides = sidesOf(scene);
      return sides.length === 2 ? sensesPlot(scene.contrast!, sides, width) : undefined;
    },
    legend: (scene) =>
      sidesOf(scene).map(({ name, swatch }, side) => ({
        swatch,
        text: `${name}: ${plural(scene.contrast![side]!.size, 'photo')}`,
      })),
  },
  graph: {
    title: 'The complex graph',
    about: () =>
      'Each band is a topic, with the themes that are strongest in it. Left arcs join themes that occur together, ribbons join themes to photos, and right arcs join photos that look alike. Wider is stronger, and the weakest are left out.',
    draw: withGraph((graph, scene, width) =>
      graphPlot(graph, scene.groups, width, { focus: focusIn(scene) }),
    ),
    legend: ({ groups }) => legendOf(groups),
  },
  matrices: {
    title: 'Links between clusters',
    about: () =>
      'Wang’s D, B and P. More colour is a stronger link. A clear diagonal means that each topic’s words go with its own photos and no others. A topic in which no theme is strongest has no row.',
    draw: withGraph((graph, scene, width) => matrixPlot(graph, scene.groups, width, focusIn(scene))),
    legend: ({ selected }) =>
      selected.size === 0
        ? []
        : [
            { swatch: { colour: LINK_COLOUR, mark: 1 }, text: 'A link of a topic that has selected photos' },
            { swatch: { ...GREY, mark: 1 }, text: 'Another link' },
          ],
  },
};

function aboutSelection(name: ViewName, { selected, state: { foundBy } }: Scene): string {
  if (selected.size === 0 || name === 'senses') return '';
  const what = `The selection is ${plural(selected.size, 'photo')}${foundBy ? `, found by “${foundBy}”` : ''}`;
  if (name === 'selection' || name === 'matrices') return `${what}.`;
  return name === 'map'
    ? `${what}, and the others are faded.`
    : `${what}, and the topics that have none of it are faded.`;
}

/** A view with what it needs to stand alone in a paper: a title, a legend, and a caption with its method and seed. */
export function figureOf(name: ViewName, scene: Scene, width: number): Plot | Nothing {
  const { title, about, draw, legend } = EXPLORE_VIEWS[name];
  const drawing = draw(scene, width)!;
  if ('nothing' in drawing) return drawing;
  const { run, state } = scene;
  const pictureCount = drawing.shapes.filter(({ hash }) => hash).length;
  const caption = [
    about(scene),
    name === 'map' &&
      `Colour is by ${state.colouring ?? 'topic'}, and it shows ${plural(pictureCount, 'picture')}.`,
    aboutSelection(name, scene),
    `The topics of “${run.name}” were found by Tagwright (method ${run.method}, seed ${run.seed}), and are shown with any corrections made since.`,
  ];
  return { ...drawing, title, legend: legend(scene), caption: caption.filter(Boolean).join(' ') };
}
