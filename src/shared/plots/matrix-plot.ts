import { greatest, max, range, sort } from 'd3-array';
import type { TopicGraph } from '../exploration.ts';
import { shortName, type Group } from './groups.ts';
import { label, shape, shorten, textWidth, type Drawing, type Shape } from './plot.ts';

const MEANINGS = {
  D: ['D: themes with themes', 'How often their themes are on, or off, the same pages.'],
  B: ['B: themes with photos', 'How strong a row’s themes are in a column’s photos.'],
  P: ['P = D · B', 'The same, with the themes that keep those company.'],
} as const;

const LONGEST_NAME = 190;
const LARGEST_CELL = 44;
const NARROWEST_PANEL = 330;
const PANEL_GAP = 30;
/** Below this, only the selected rows are named. */
const SMALLEST_LABELLED = 11;

const SCALE_STEPS = 8;
export const LINK_COLOUR = '#2a93d5';
const opacityOf = (share: number) => 0.06 + 0.8 * share;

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
export function matrixPlot(graph: TopicGraph, groups: Group[], room: number, focus: number[] = []): Drawing {
  const clusters = graph.topicIds.map((id) => groups.find(({ topicId }) => topicId === id)!);
  const columns = seriate(graph.B);
  const homeOf = (row: number) => graph.homes[row]!;
  const rows = sort(range(graph.B.length), (row) => columns.indexOf(homeOf(row)));
  const labelRoom = Math.min(max(clusters, (one) => textWidth(one.name))! + 24, LONGEST_NAME, 0.3 * room);
  // The columns' names slant past the last one.
  const overhang = 0.4 * labelRoom;
  const cell = Math.min((room - labelRoom - overhang) / columns.length, LARGEST_CELL);
  const width = Math.min(Math.max(labelRoom + columns.length * cell + overhang, NARROWEST_PANEL), room);
  const areBeside = 3 * width + 2 * PANEL_GAP <= room;
  const panelHeight = 40 + labelRoom + rows.length * cell + 18;
  const isFocused = (cluster: number) => focus.includes(clusters[cluster]!.topicId);

  function name(
    cluster: number,
    space: number,
    x: number,
    y: number,
    attributes: Shape['attributes'],
  ): Shape[] {
    const { name: whole, topicId, children } = clusters[cluster]!;
    if (cell < SMALLEST_LABELLED && topicId !== focus[0]) return [];
    const look = {
      fontSize: Math.min(12, Math.max(cell - 1, 10)),
      fontWeight: isFocused(cluster) ? 700 : 400,
      ...attributes,
    };
    if (children.length === 0)
      return [{ ...label(shortName(whole, space), x, y, look), topicId, hint: whole }];
    const hint = `${whole}: open its sub-topics`;
    return [{ ...label(`${shortName(whole, space - 14)} ›`, x, y, look), opens: topicId, hint }];
  }

  const shapes = (['D', 'B', 'P'] as const).flatMap((key, panel) => {
    const left = areBeside ? panel * (width + PANEL_GAP) : 0;
    const start = areBeside ? 0 : panel * panelHeight;
    const [title, meaning] = MEANINGS[key];
    const top = start + 40 + labelRoom;
    const across =
      key === 'D'
        ? rows.map((row) => ({ index: row, cluster: homeOf(row) }))
        : columns.map((index) => ({ index, cluster: index }));
    const largest = max(graph[key].flat()) || 1;
    const scale = range(SCALE_STEPS).map((step) =>
      shape('rect', {
        x: left + width - 30 - (SCALE_STEPS - step) * 8,
        y: start + 3,
        width: 8,
        height: 10,
        fill: LINK_COLOUR,
        opacity: opacityOf(step / (SCALE_STEPS - 1)),
      }),
    );
    const headings = [
      ...scale,
      label('0', left + width - 34 - SCALE_STEPS * 8, start + 8, { fontSize: 10, textAnchor: 'end' }),
      label(largest.toFixed(2), left + width, start + 8, { fontSize: 10, textAnchor: 'end' }),
      label(title, left, start + 8, { fontWeight: 600 }),
      label(shorten(meaning, 1.25 * width), left, start + 26, { fontSize: 11, opacity: 0.7 }),
    ];

    const cells = rows.flatMap((row, i) =>
      across.flatMap(({ index, cluster }, j) => {
        const value = graph[key][row]![index]!;
        const x = left + labelRoom + j * cell;
        const y = top + i * cell;
        const isLit = focus.length === 0 || isFocused(cluster) || isFocused(homeOf(row));
        const box = shape('rect', {
          x,
          y,
          width: cell - 1,
          height: cell - 1,
          fill: isLit ? LINK_COLOUR : '#8c8c8c',
          opacity: opacityOf(value / largest),
        });
        const number =
          cell >= 30
            ? [label(value.toFixed(2), x + cell / 2, y + cell / 2, { textAnchor: 'middle', fontSize: 10 })]
            : [];
        const hint = `${clusters[homeOf(row)]!.name} × ${clusters[cluster]!.name}: ${value.toFixed(3)}`;
        return [box, ...number].map((one) => ({
          ...one,
          hint,
          topicId: clusters[cluster]!.topicId,
        }));
      }),
    );
    return [
      ...headings,
      ...rows.flatMap((row, i) =>
        name(homeOf(row), labelRoom - 8, left + labelRoom - 8, top + (i + 0.5) * cell, {
          textAnchor: 'end',
        }),
      ),
      ...across.flatMap(({ cluster }, j) =>
        name(cluster, labelRoom - 8, 0, 0, {
          transform: `translate(${left + labelRoom + (j + 0.5) * cell} ${top - 6}) rotate(${cell < 20 ? -90 : -55})`,
        }),
      ),
      ...cells,
    ];
  });
  return areBeside
    ? { width: 3 * width + 2 * PANEL_GAP, height: panelHeight, shapes }
    : { width, height: 3 * panelHeight, shapes };
}
