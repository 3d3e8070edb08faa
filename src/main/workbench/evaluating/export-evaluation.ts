import { EXPERIMENTS, tableOf, weakestFirst, type Evaluation } from '../../../shared/evaluation.ts';
import { evaluationPlot } from '../../../shared/plots/evaluation-plots.ts';
import { toSvg } from '../../../shared/plots/svg.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import { writeTable } from '../../files/tables/write-table.ts';
import type { Workbench } from '../workbench.ts';
import { exportTo, type ExportTarget } from '../writing/export-target.ts';

const PLOT_WIDTH = 640;

function exportPlots(evaluations: Evaluation[], file: string): Promise<void> {
  const plots = evaluations.map((evaluation) => ({
    ...evaluationPlot(evaluation, PLOT_WIDTH),
    caption: `${EXPERIMENTS[evaluation.experiment].about} ${tableOf(evaluation).basis}`,
  }));
  return writeAtomically(file, toSvg(plots));
}

/** One table: a row for each method and, from the quick experiment, a row for each keyword. */
function exportTables(evaluations: Evaluation[], file: string): Promise<void> {
  const ofKeyword = evaluations.some(({ detail }) => detail) ? ['Examples', 'Tested'] : [];
  const rows = evaluations.flatMap((evaluation) => {
    const { experiment, detail } = evaluation;
    const table = tableOf(evaluation);
    const ofKeywords = weakestFirst(detail?.keywords ?? []).map(
      ({ keyword, precision, recall, examples, tested }) => {
        const cells = [precision, recall].map((share) => (100 * share).toFixed(1));
        return [
          experiment,
          table.rows.at(-1)!.label,
          keyword,
          ...table.columns.map((_, i) => cells[i]),
          examples,
          tested,
        ];
      },
    );
    const ofMethods = table.rows.map(({ label, cells }) => [
      experiment,
      label,
      '',
      ...cells,
      ...ofKeyword.map(() => ''),
    ]);
    return [...ofMethods, ...ofKeywords];
  });
  const headings = tableOf(evaluations[0]!).columns.map(({ heading }) => heading);
  return writeTable(file, [['Experiment', 'Method', 'Keyword', ...headings, ...ofKeyword], ...rows]);
}

export const exportEvaluations = (
  workbench: Workbench,
  evaluations: Evaluation[],
  { format, ...target }: ExportTarget & { format: 'csv' | 'svg' },
): Promise<void> =>
  exportTo(workbench, target, () =>
    (format === 'csv' ? exportTables : exportPlots)(evaluations, target.file),
  );
