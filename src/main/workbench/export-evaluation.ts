import { cellText, COLUMNS, rowLabel, type Evaluation } from '../../shared/evaluation.ts';
import { evaluationPlot } from '../../shared/plots/evaluation-plots.ts';
import { toSvg } from '../../shared/plots/plot.ts';
import { writeAtomically } from '../files/write-atomically.ts';
import { writeTable } from '../files/write-table.ts';

const PLOT_WIDTH = 640;

export const exportPlots = (evaluations: Evaluation[], file: string): Promise<void> =>
  writeAtomically(file, toSvg(evaluations.map((evaluation) => evaluationPlot(evaluation, PLOT_WIDTH))));

/** One table: a row for each method and, from the quick experiment, a row for each keyword. */
export function exportTables(evaluations: Evaluation[], file: string): Promise<void> {
  const rows = evaluations.flatMap(({ experiment, rows: own, detail }) => [
    ...own.map((row) => [experiment, rowLabel(row), '', ...COLUMNS.map(({ key }) => cellText(row, key))]),
    ...(detail?.keywords ?? []).map(({ keyword, precision, recall }) => {
      const cells = [precision, recall].map((share) => (100 * share).toFixed(1));
      return [experiment, own.at(-1)!.label, keyword, ...COLUMNS.map((_, i) => cells[i])];
    }),
  ]);
  return writeTable(file, [
    ['Experiment', 'Method', 'Keyword', ...COLUMNS.map(({ heading }) => heading)],
    ...rows,
  ]);
}
