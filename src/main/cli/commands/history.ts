import type { Command } from 'commander';
import { example, wholeNumber, withWorkbench } from '../context.ts';

export function historyCommand(program: Command): void {
  program
    .command('history')
    .description('list decisions, the newest first')
    .option('--last <count>', 'how many', wholeNumber(1), 50)
    .addHelpText('after', example('tagwright history --last 10'))
    .action(({ last }: { last: number }, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal }) => {
        const { history } = await import('../../workbench/undo.ts');
        for (const { id, kind, summary, madeBy, madeAt, undoneAt, isUnasked } of history(workbench, last)) {
          const time = new Date(madeAt);
          const undone = undoneAt !== null;
          terminal.result(
            { id, kind, summary, by: madeBy, at: time.toISOString(), undone, unasked: Boolean(isUnasked) },
            `${time.toLocaleString()}  ${isUnasked ? '(by itself)' : madeBy}  ${summary}${undone ? '  (undone)' : ''}`,
          );
        }
      }),
    );
}
