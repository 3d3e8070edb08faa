import { greatest, max, range, sort } from 'd3-array';
import type { RunDetail } from '../topics.ts';
import { label, shape, shorten, type Plot, type Shape } from './plot.ts';

const MEANINGS = {
  D: ['D: themes with themes', 'How often two topics’ themes are on, or off, the same pages.'],
  B: ['B: themes with photos', 'How much of a cluster’s photos (column) a topic’s themes (row) explain.'],
  P: ['P = D · B', 'The same, counting the themes that keep those themes company.'],
} as const;

const LABEL_ROOM = 120;
const COLUMN_ROOM = 84;
const LARGEST_CELL = 44;
/** Below this, only the selected rows are named. */
const SMALLEST_LABELLED = 11;

/** The order in which each photo cluster follows the one that it shares most with. */
function seriate(B: number[][]): number[] {
  const order = [0];
  const rest = new Set(range(1, B[0]!.length));
  while (rest.size > 0) {
    const next = greatest(rest, (cluster) =>
      B.reduce((sum, row) => sum + row[cluster]! * row[order.at(-1)!]!, 0),
    )!;
    rest.delete(next);
    order.push(next);
  }
  return order;
}

/** D, B and P as heat maps. Rows and columns have one order, so a clean result is a strong diagonal. */
export function matrixPlot(
  { graph, clusters }: Pick<RunDetail, 'graph' | 'clusters'>,
  width: number,
  focus: number[] = [],
): Plot | undefined {
  if (!graph) return undefined;
  const columns = seriate(graph.B);
  const homeOf = (row: number) => greatest(columns, (column) => graph.B[row]![column])!;
  const rows = sort(range(graph.B.length), (row) => columns.indexOf(homeOf(row)));
  const cell = Math.min((width - LABEL_ROOM - 30) / Math.max(rows.length, columns.length), LARGEST_CELL);
  const isFocused = (cluster: number) => focus.includes(clusters[cluster]!.topicId ?? 0);

  function name(
    cluster: number,
    room: number,
    x: number,
    y: number,
    attributes: Shape['attributes'],
  ): Shape[] {
    const { label: text, topicId } = clusters[cluster]!;
    if (cell < SMALLEST_LABELLED && topicId !== focus[0]) return [];
    const look = {
      fontSize: Math.min(12, Math.max(cell - 1, 10)),
      fontWeight: isFocused(cluster) ? 700 : 400,
      ...attributes,
    };
    return [{ ...label(shorten(text, room), x, y, look), topicId: topicId ?? undefined }];
  }

  let height = 0;
  const shapes = (['D', 'B', 'P'] as const).flatMap((key) => {
    const [title, meaning] = MEANINGS[key];
    const top = height + 40 + COLUMN_ROOM;
    const across =
      key === 'D'
        ? rows.map((row) => ({ index: row, cluster: homeOf(row) }))
        : columns.map((index) => ({ index, cluster: index }));
    const largest = max(graph[key].flat()) || 1;
    const headings = [
      label(title, 0, height + 8, { fontWeight: 600 }),
      label(meaning, 0, height + 26, { fontSize: 11, opacity: 0.7 }),
    ];
    height = top + rows.length * cell + 18;

    const cells = rows.flatMap((row, i) =>
      across.flatMap(({ index, cluster }, j) => {
        const value = graph[key][row]![index]!;
        const x = LABEL_ROOM + j * cell;
        const y = top + i * cell;
        const isLit = focus.length === 0 || isFocused(cluster) || isFocused(homeOf(row));
        const box = shape('rect', {
          x,
          y,
          width: cell - 1,
          height: cell - 1,
          fill: isLit ? '#2a93d5' : '#8c8c8c',
          opacity: 0.06 + (0.8 * value) / largest,
        });
        const number =
          cell >= 30
            ? [label(value.toFixed(2), x + cell / 2, y + cell / 2, { textAnchor: 'middle', fontSize: 10 })]
            : [];
        const hint = `${clusters[homeOf(row)]!.label} × ${clusters[cluster]!.label}: ${value.toFixed(3)}`;
        return [box, ...number].map((one) => ({
          ...one,
          hint,
          topicId: clusters[cluster]!.topicId ?? undefined,
        }));
      }),
    );
    return [
      ...headings,
      ...rows.flatMap((row, i) =>
        name(homeOf(row), LABEL_ROOM - 8, LABEL_ROOM - 8, top + (i + 0.5) * cell, { textAnchor: 'end' }),
      ),
      ...across.flatMap(({ cluster }, j) =>
        name(cluster, COLUMN_ROOM, 0, 0, {
          transform: `translate(${LABEL_ROOM + (j + 0.5) * cell} ${top - 6}) rotate(${cell < 20 ? -90 : -55})`,
        }),
      ),
      ...cells,
    ];
  });
  return { title: 'Links between clusters', width, height, shapes };
}
