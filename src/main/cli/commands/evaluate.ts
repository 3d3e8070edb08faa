import { Option, type Command } from 'commander';
import {
  ANNOTATION_EXPERIMENTS,
  isAboutDiscovery,
  EXPERIMENTS,
  tableOf,
  type Evaluation,
  type EvaluationOptions,
  type ExperimentName,
} from '../../../shared/evaluation.ts';
import { example, notBlank, overwriteOption, withWorkbench } from '../context.ts';
import { withMethodOptions } from '../method-options.ts';
import type { Terminal } from '../terminal.ts';

interface Options extends Omit<EvaluationOptions, 'experiment'> {
  experiment: ExperimentName | 'all';
  keywords?: string;
  train?: string;
  trainKeywords?: string;
  csv?: string;
  svg?: string;
  overwrite?: boolean;
}

function print(terminal: Terminal, evaluation: Evaluation): void {
  const { experiment, trainCount, testCount, clusterings, detail } = evaluation;
  const { columns, rows, basis } = tableOf(evaluation);
  const width = Math.max(...rows.map(({ label }) => label.length));
  const line = (first: string, cells: string[]) =>
    first.padEnd(width) + cells.map((cell) => cell.padStart(10)).join('');
  terminal.note(`\n${EXPERIMENTS[experiment].title}: ${basis}`);
  terminal.heading(
    line(
      '',
      columns.map(({ heading }) => heading),
    ),
  );
  for (const [i, { label, cells }] of rows.entries()) {
    const json = {
      experiment,
      trainCount,
      testCount,
      ...(clusterings ?? evaluation.rows)[i],
      ...(i === rows.length - 1 && detail),
    };
    terminal.result(json, line(label, cells));
  }
}

export function evaluateCommand(program: Command): void {
  withMethodOptions(program.command('evaluate'))
    .description("score suggestions against known keywords, and run the papers' experiments")
    .argument('[test]', 'the test photos; without it, a fifth of the training set is held out', notBlank)
    .option('--keywords <table>', "the test photos' keywords")
    .option('--train <source>', 'train on this, and not on the library')
    .option('--train-keywords <table>', 'its keywords')
    .addOption(
      new Option('--experiment <name>', '"all" runs those on annotation')
        .choices([...Object.keys(EXPERIMENTS), 'all'])
        .default('quick'),
    )
    .option('--csv <file>', 'also write the tables')
    .option('--svg <file>', 'also write the plots')
    .addOption(overwriteOption())
    .addHelpText(
      'after',
      example(
        'tagwright evaluate',
        'tagwright evaluate test --keywords test.csv --experiment methods --svg methods.svg',
      ),
    )
    .action((source: string | undefined, options: Options, command: Command) => {
      const { method, features, related, csv, svg, overwrite } = options;
      if (options.keywords && !source) command.error('error: --keywords needs the test photos');
      if (options.trainKeywords && !options.train) command.error('error: --train-keywords needs --train');
      const test = source === undefined ? undefined : { source, keywordTable: options.keywords };
      const train =
        options.train === undefined
          ? undefined
          : { source: options.train, keywordTable: options.trainKeywords };

      return withWorkbench(command, async ({ workbench, terminal, work }) => {
        const { evaluateAnnotation } = await import('../../workbench/evaluating/evaluate-annotation.ts');
        const { evaluateDiscovery } = await import('../../workbench/evaluating/evaluate-discovery.ts');
        const { exportEvaluations } = await import('../../workbench/evaluating/export-evaluation.ts');
        const { checkTarget } = await import('../../workbench/writing/export-target.ts');
        const targets = [
          ...(csv ? [{ file: csv, format: 'csv', overwrite } as const] : []),
          ...(svg ? [{ file: svg, format: 'svg', overwrite } as const] : []),
        ];
        for (const target of targets) await checkTarget(workbench, target);
        const names =
          options.experiment === 'all'
            ? (Object.keys(ANNOTATION_EXPERIMENTS) as ExperimentName[])
            : [options.experiment];
        const evaluations: Evaluation[] = [];
        for (const experiment of names) {
          evaluations.push(
            await (isAboutDiscovery(experiment)
              ? evaluateDiscovery(workbench, experiment, source, work)
              : evaluateAnnotation(workbench, { experiment, method, features, related, train, test }, work)),
          );
          print(terminal, evaluations.at(-1)!);
        }
        for (const target of targets) await exportEvaluations(workbench, evaluations, target);
      });
    });
}
