import { tableOf, type Evaluation } from '../../../shared/evaluation.ts';
import { evaluationPlot } from '../../../shared/plots/evaluation-plots.ts';
import { toSvg } from '../../../shared/plots/plot.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import { writeTable } from '../../files/tables/write-table.ts';
import type { Workbench } from '../workbench.ts';
import { exportTo, type ExportTarget } from '../writing/export-target.ts';

const PLOT_WIDTH = 640;

const exportPlots = (evaluations: Evaluation[], file: string): Promise<void> =>
  writeAtomically(file, toSvg(evaluations.map((evaluation) => evaluationPlot(evaluation, PLOT_WIDTH))));

/** One table: a row for each method and, from the quick experiment, a row for each keyword. */
function exportTables(evaluations: Evaluation[], file: string): Promise<void> {
  const rows = evaluations.flatMap((evaluation) => {
    const { experiment, detail } = evaluation;
    const table = tableOf(evaluation);
    const ofKeywords = (detail?.keywords ?? []).map(({ keyword, precision, recall }) => {
      const cells = [precision, recall].map((share) => (100 * share).toFixed(1));
      return [experiment, table.rows.at(-1)!.label, keyword, ...table.columns.map((_, i) => cells[i])];
    });
    return [...table.rows.map(({ label, cells }) => [experiment, label, '', ...cells]), ...ofKeywords];
  });
  const headings = tableOf(evaluations[0]!).columns.map(({ heading }) => heading);
  return writeTable(file, [['Experiment', 'Method', 'Keyword', ...headings], ...rows]);
}

export const exportEvaluations = (
  workbench: Workbench,
  evaluations: Evaluation[],
  { format, ...target }: ExportTarget & { format: 'csv' | 'svg' },
): Promise<void> =>
  exportTo(workbench, target, () =>
    (format === 'csv' ? exportTables : exportPlots)(evaluations, target.file),
  );
