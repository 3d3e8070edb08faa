import { scaleLinear, scaleLog, scaleSqrt, type ScaleContinuousNumeric } from 'd3-scale';
import { line } from 'd3-shape';
import {
  EXPERIMENTS,
  type ClusteringRow,
  type ConfidenceBin,
  type Evaluation,
  type EvaluationRow,
} from '../evaluation.ts';
import { label, rule, shape, textWidth, type Plot, type Shape } from './plot.ts';
import { COLOURS } from './swatch.ts';

type Scale = ScaleContinuousNumeric<number, number>;

const BAR_ROW = 28;
const HEIGHT = 260;
const percent = (share: number) => `${Math.round(100 * share)}%`;
const faint = (textAnchor: string) => ({ textAnchor, fontSize: 11, opacity: 0.7 });

function axes(
  x: Scale,
  y: Scale,
  xTicks: number[],
  xText: (tick: number) => string,
  xTitle: string,
): Shape[] {
  const [left, right] = x.range() as [number, number];
  const [bottom] = y.range() as [number];
  return [
    ...y
      .ticks(5)
      .flatMap((tick) => [
        rule(left, y(tick), right, y(tick)),
        label(percent(tick), left - 8, y(tick), faint('end')),
      ]),
    ...xTicks.map((tick) => label(xText(tick), x(tick), bottom + 14, faint('middle'))),
    label(xTitle, (left + right) / 2, bottom + 32, faint('middle')),
  ];
}

function bars(title: string, rows: { label: string; share: number; text: string }[], width: number): Plot {
  const left = 16 + Math.max(...rows.map((row) => textWidth(row.label)));
  const x = scaleLinear([0, Math.max(0.01, ...rows.map(({ share }) => share))], [left, width - 44]);
  const shapes = rows.flatMap(({ label: name, share, text }, i) => {
    const y = (i + 0.5) * BAR_ROW;
    const fill = name.startsWith('Tagwright') ? COLOURS[0]! : COLOURS[2]!;
    return [
      label(name, left - 10, y, { textAnchor: 'end' }),
      shape('rect', { x: left, y: y - 8, width: x(share) - left, height: 16, rx: 3, fill }),
      label(text, x(share) + 7, y),
    ];
  });
  return { title, width, height: rows.length * BAR_ROW, shapes };
}

function learningCurves(rows: EvaluationRow[], width: number): Plot {
  const sizes = [...new Set(rows.map(({ size }) => size!))];
  const x = scaleLog([Math.min(...sizes), Math.max(...sizes)], [44, width - 84]);
  const y = scaleLinear([0, Math.max(0.01, ...rows.map(({ f1 }) => f1))], [HEIGHT - 42, 10]).nice(5);
  let lowestLabel = -Infinity;
  const series = [...Map.groupBy(rows, (row) => row.label)].sort((a, b) => b[1].at(-1)!.f1 - a[1].at(-1)!.f1);
  const curves = series.flatMap(([name, own], i) => {
    const points = own.map(({ size, f1 }): [number, number] => [x(size!), y(f1)]);
    lowestLabel = Math.max(points.at(-1)![1], lowestLabel + 14);
    return [
      shape('path', { d: line()(points)!, fill: 'none', stroke: COLOURS[i]!, strokeWidth: 2 }),
      ...points.map(([cx, cy]) => shape('circle', { cx, cy, r: 3.5, fill: COLOURS[i]! })),
      label(name, width - 74, lowestLabel),
    ];
  });
  const shapes = [...axes(x, y, sizes, (size) => size.toLocaleString('en'), 'Training photos'), ...curves];
  return { title: 'F1 by the size of the training set', width, height: HEIGHT, shapes };
}

function reliability(bins: ConfidenceBin[], width: number): Plot {
  const x = scaleLinear([0, 1], [44, width - 18]);
  const y = scaleLinear([0, 1], [HEIGHT - 42, 10]);
  const radius = scaleSqrt([0, Math.max(1, ...bins.map(({ count }) => count))], [2, 9]);
  const shapes = [
    ...axes(x, y, x.ticks(5), percent, 'Stated confidence (on the dashed line it is exact)'),
    shape('line', {
      x1: x(0),
      y1: y(0),
      x2: x(1),
      y2: y(1),
      stroke: 'currentColor',
      opacity: 0.4,
      strokeDasharray: '4 4',
    }),
    ...bins.map(({ confidence, right, count }) =>
      shape('circle', { cx: x(confidence), cy: y(right), r: radius(count), fill: COLOURS[0]! }),
    ),
  ];
  return { title: 'Share of suggestions that were right', width, height: HEIGHT, shapes };
}

function sweep(rows: ClusteringRow[], width: number): Plot {
  const themes = [...new Set(rows.map((row) => row.themes!))];
  const topics = [...new Set(rows.map((row) => row.topics))];
  const left = 64;
  const top = 24;
  const height = 32;
  const cell = (width - left) / themes.length;
  const shapes = [
    ...themes.map((count, i) => label(`${count} themes`, left + (i + 0.5) * cell, 10, faint('middle'))),
    ...topics.map((count, i) => label(`${count} topics`, left - 8, top + (i + 0.5) * height, faint('end'))),
    ...rows.flatMap((row) => {
      const x = left + themes.indexOf(row.themes!) * cell;
      const y = top + topics.indexOf(row.topics) * height;
      return [
        shape('rect', {
          x,
          y,
          width: cell - 2,
          height: height - 2,
          fill: COLOURS[2]!,
          opacity: 0.05 + 0.8 * row.nmi,
        }),
        label(row.nmi.toFixed(2), x + cell / 2, y + height / 2, { textAnchor: 'middle' }),
      ];
    }),
  ];
  return {
    title: 'NMI by the numbers of themes and topics',
    width,
    height: top + topics.length * height,
    shapes,
  };
}

export function evaluationPlot({ experiment, rows, clusterings, detail }: Evaluation, width: number): Plot {
  if (detail) return reliability(detail.bins, width);
  if (experiment === 'size') return learningCurves(rows, width);
  if (experiment === 'sweep') return sweep(clusterings!, width);
  const values =
    clusterings?.map((row) => ({ ...row, share: row.nmi, text: row.nmi.toFixed(2) })) ??
    rows.map((row) => ({ ...row, share: row.f1, text: (100 * row.f1).toFixed(1) }));
  return bars(`${EXPERIMENTS[experiment].title}: ${clusterings ? 'NMI' : 'F1 over keywords'}`, values, width);
}
