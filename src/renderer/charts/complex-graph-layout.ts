import { descending, greatest, linkHorizontal, max, mean, range, scaleLinear, scaleSqrt, sort } from 'd3';
import type { ComplexGraph } from '../../shared/domain.ts';

const MOST_CLUSTERS = 5;
const ROW = 24;
const GAP = 10;
const ARC_ROOM = 34;
export const CLUSTER_SIZE = 44;
const CLUSTER_LABEL_ROOM = 104;
/** Links weaker than this share of the strongest are left out. */
const FAINTEST = 0.03;

export interface Link {
  key: string;
  path: string;
  width: number;
  strength: number;
  isFocused: boolean;
}

/** The focused photo cluster and those that share most of its themes. */
function clustersToShow({ B }: ComplexGraph, focus: number): number[] {
  const shared = (cluster: number) =>
    cluster === focus ? Infinity : B.reduce((sum, row) => sum + row[focus]! * row[cluster]!, 0);
  return sort(sort(range(B[0]!.length), (a, b) => descending(shared(a), shared(b))).slice(0, MOST_CLUSTERS));
}

/** Themes down the left, with arcs for Eq. 2; photo clusters down the right, with ribbons for Eq. 3. */
export function layOutComplexGraph(graph: ComplexGraph, focus: number, width: number) {
  const homeOf = (theme: number) =>
    greatest(graph.photoLinks[theme]!.keys(), (l) => graph.B[graph.themes[theme]!.cluster]![l])!;
  const labelEnd = ARC_ROOM + Math.min(230, 0.4 * width);
  const clusterX = width - CLUSTER_LABEL_ROOM - CLUSTER_SIZE;
  const radius = scaleSqrt([0, max(graph.themes, ({ share }) => share)!], [0, 6]);

  let height = 0;
  const bands = clustersToShow(graph, focus).map((cluster) => {
    const own = range(graph.themes.length).filter((theme) => homeOf(theme) === cluster);
    const bandHeight = Math.max(own.length * ROW, CLUSTER_SIZE);
    const top = height + (bandHeight - own.length * ROW) / 2;
    const themes = own.map((theme, i) => ({
      theme,
      ...graph.themes[theme]!,
      x: ARC_ROOM,
      y: top + (i + 0.5) * ROW,
      radius: Math.max(2.5, radius(graph.themes[theme]!.share)),
      isFocused: cluster === focus,
    }));
    const y = mean(themes, (theme) => theme.y) ?? top;
    height += bandHeight + GAP;
    return { cluster, x: clusterX, y, themes };
  });
  const themes = bands.flatMap((band) => band.themes);

  const strongest = max(graph.photoLinks.flat())!;
  const ribbonWidth = scaleLinear([0, strongest], [0.5, 12]);
  const ribbons = themes.flatMap(({ theme, y }) =>
    bands.flatMap(({ cluster, ...band }): Link[] => {
      const strength = graph.photoLinks[theme]![cluster]!;
      if (strength < FAINTEST * strongest) return [];
      const path = linkHorizontal()({ source: [labelEnd, y], target: [band.x, band.y] })!;
      return [
        {
          key: `${theme}-${cluster}`,
          path,
          width: ribbonWidth(strength),
          strength,
          isFocused: cluster === focus,
        },
      ];
    }),
  );

  const between = (a: number, b: number) => (graph.themeLinks[a]![b]! + graph.themeLinks[b]![a]!) / 2;
  const arcs = new Map<string, Link>();
  for (const from of themes) {
    const to = greatest(
      themes.filter((other) => other !== from),
      (other) => between(from.theme, other.theme),
    );
    if (!to) continue;
    const [upper, lower] = sort([from.y, to.y]) as [number, number];
    const bulge = Math.min(ARC_ROOM - 4, 10 + (lower - upper) / 8);
    const strength = between(from.theme, to.theme);
    const path = `M${ARC_ROOM},${upper}A${bulge},${(lower - upper) / 2} 0 0 0 ${ARC_ROOM},${lower}`;
    arcs.set(path, {
      key: path,
      path,
      width: 0.5 + 2 * strength,
      strength,
      isFocused: from.isFocused && to.isFocused,
    });
  }

  const clusters = bands.map(({ cluster, x, y }) => ({ cluster, x, y }));
  return { height, labelEnd, themes, clusters, ribbons, arcs: [...arcs.values()] };
}
