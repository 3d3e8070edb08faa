import { descending, greatest, max, range, sort } from 'd3-array';
import { scaleLinear, scaleSqrt } from 'd3-scale';
import { linkHorizontal } from 'd3-shape';
import { plural } from '../plural.ts';
import type { TopicGraph } from '../exploration.ts';
import { markedLabel, shortName, type Group } from './groups.ts';
import { label, picture, shape, shorten, textWidth, type Drawing, type Shape } from './plot.ts';

const ROW = 22;
const BAND_PADDING = 6;
const GAP = 6;
const HEADER = 22;
const COVER = 40;
/** Links weaker than this share of the strongest are left out. */
const FAINTEST = 0.08;
const DIMMED = 0.35;

interface GraphOptions {
  /** The topics that stand out. */
  focus?: number[];
  /** Shows this many clusters: those of the focus, and those that share most of their themes. */
  most?: number;
}

function clustersToShow({ B }: TopicGraph, focused: number[], most: number): number[] {
  const shared = (cluster: number) =>
    focused.includes(cluster)
      ? Infinity
      : B.reduce((sum, row) => sum + row[cluster]! * (max(focused, (one) => row[one]) ?? 0), 0);
  return sort(sort(range(B[0]!.length), (a, b) => descending(shared(a), shared(b))).slice(0, most));
}

/** An arc from each node to the one that it is most strongly linked with. */
function arcs(
  nodes: { index: number; y: number }[],
  x: number,
  side: 0 | 1,
  arcRoom: number,
  links: number[][],
  meaning: string,
): Shape[] {
  const between = (a: number, b: number) => (links[a]![b]! + links[b]![a]!) / 2;
  const drawn = new Map<string, Shape>();
  for (const from of nodes) {
    const to = greatest(
      nodes.filter((other) => other !== from),
      (other) => between(from.index, other.index),
    );
    if (!to) continue;
    const [upper, lower] = sort([from.y, to.y]) as [number, number];
    const d = `M${x},${upper}A${Math.min(arcRoom - 4, 10 + (lower - upper) / 8)},${(lower - upper) / 2} 0 0 ${side} ${x},${lower}`;
    const strength = between(from.index, to.index);
    const attributes = {
      d,
      fill: 'none',
      stroke: 'currentColor',
      opacity: 0.3,
      strokeWidth: 0.5 + 2.5 * Math.max(strength, 0),
    };
    drawn.set(d, { ...shape('path', attributes), hint: `${meaning}: ${strength.toFixed(2)}` });
  }
  return [...drawn.values()];
}

/** Each band is a topic: its themes on the left and its photo cluster on the right, with the three kinds of link. */
export function graphPlot(
  graph: TopicGraph,
  groups: Group[],
  width: number,
  { focus = [], most = Infinity }: GraphOptions = {},
): Drawing {
  const clusters = graph.topicIds.map((id) => groups.find(({ topicId }) => topicId === id)!);
  const focused = range(clusters.length).filter((cluster) => focus.includes(graph.topicIds[cluster]!));
  const homeOf = (theme: number) => graph.themes[theme]!.home;
  const arcRoom = Math.min(0.055 * width, 34);
  const right = width - arcRoom;
  const labelEnd = arcRoom + Math.min(240, 0.32 * width);
  const coverX = right - COVER - Math.min(190, 0.28 * width);
  const radius = scaleSqrt([0, max(graph.themes, ({ share }) => share)!], [1.5, 5]);

  let height = HEADER;
  const bands = clustersToShow(graph, focused, most).map((index) => {
    const own = range(graph.themes.length).filter((theme) => homeOf(theme) === index);
    const top = height;
    const size = Math.max(own.length * ROW, COVER) + 2 * BAND_PADDING;
    height += size + GAP;
    const y = top + size / 2;
    const { topicId, swatch } = clusters[index]!;
    const look = {
      colour: swatch.colour,
      strength: focused.length === 0 || focused.includes(index) ? 1 : DIMMED,
    };
    return {
      index,
      top,
      size,
      y,
      topicId,
      ...look,
      themes: own.map((theme, i) => ({ index: theme, y: y + (i - (own.length - 1) / 2) * ROW })),
    };
  });
  const themes = bands.flatMap((band) => band.themes);

  const strongest = max(graph.photoLinks.flat())!;
  const ribbonWidth = scaleLinear([0, strongest], [0.5, 12]);
  const ribbons = bands.flatMap((band) =>
    themes.flatMap(({ index, y }): Shape[] => {
      const strength = graph.photoLinks[index]![band.index]!;
      if (strength < FAINTEST * strongest) return [];
      const d = linkHorizontal()({ source: [labelEnd, y], target: [coverX, band.y] })!;
      const attributes = {
        d,
        fill: 'none',
        stroke: band.colour,
        strokeWidth: ribbonWidth(strength),
        opacity: (homeOf(index) === band.index ? 0.7 : 0.3) * band.strength,
      };
      return [
        {
          ...shape('path', attributes),
          hint: `This theme is ${Math.round(100 * strength)}% of those photos (Wang Eq. 3)`,
        },
      ];
    }),
  );

  const nodes = bands.flatMap(({ index, y, colour, topicId, themes: own }) => {
    const { name, photos, children } = clusters[index]!;
    const top = y - (children.length > 0 ? 15 : 8);
    const textX = coverX + COVER + 8;
    return [
      ...own.flatMap(({ index: theme, y: at }) => {
        const { words, share } = graph.themes[theme]!;
        const room = labelEnd - arcRoom - 16;
        const wordings = [3, 2, 1].map(
          (count) => words.slice(0, count).join(', ') || 'photos that look alike',
        );
        const text = wordings.find((wording) => textWidth(wording) <= room) ?? shorten(wordings[2]!, room);
        return [
          shape('circle', { cx: arcRoom, cy: at, r: radius(share), fill: colour }),
          { ...label(text, arcRoom + 12, at), hint: words.join(', ') },
        ];
      }),
      picture(photos[0]!, coverX, y - COVER / 2, COVER, COVER),
      { ...label(shortName(name, right - textX - 6), textX, top, { fontWeight: 600 }), hint: name },
      label(plural(photos.length, 'photo'), textX, top + 15, { opacity: 0.7 }),
      ...(children.length > 0
        ? [
            {
              ...label(`${plural(children.length, 'sub-topic')} ›`, textX, top + 30, {
                fontSize: 11,
                fontStyle: 'italic',
              }),
              hint: children.map((child) => markedLabel(child)).join(', '),
              opens: topicId,
            },
          ]
        : []),
    ].map((one) => ({ ...one, topicId }));
  });

  const heading = (text: string, x: number) => label(text, x, 8, { fontSize: 11, opacity: 0.7 });
  const shapes = [
    heading('Themes', arcRoom + 12),
    heading(
      bands.length < clusters.length
        ? `${bands.length} of ${clusters.length} photo clusters`
        : 'Photo clusters',
      coverX,
    ),
    ...bands.map(({ top, size, colour, strength, topicId }) => ({
      ...shape('rect', {
        x: arcRoom,
        y: top,
        width: right - arcRoom,
        height: size,
        rx: 8,
        fill: colour,
        opacity: 0.15 * strength,
      }),
      topicId,
    })),
    ...arcs(themes, arcRoom, 0, arcRoom, graph.themeLinks, 'These themes occur together (Wang Eq. 2)'),
    ...arcs(bands, right, 1, arcRoom, graph.lookLinks, 'These pictures look alike'),
    ...ribbons,
    ...nodes,
  ];
  return { width, height, shapes };
}
