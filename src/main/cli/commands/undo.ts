import type { Command } from 'commander';
import { example, withWorkbench } from '../context.ts';

export function undoCommands(program: Command): void {
  program
    .command('undo')
    .description('take back the last decision or write')
    .option('--leave-failed', 'undo a write even if some of its files cannot be changed back')
    .addHelpText('after', example('tagwright undo'))
    .action(({ leaveFailed }: { leaveFailed?: boolean }, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal, work }) => {
        const { undo } = await import('../../workbench/undo.ts');
        const { id, kind, summary } = await undo(workbench, { leaveFailed }, work);
        terminal.result({ id, kind, summary }, `Undone: ${summary}`);
      }),
    );

  program
    .command('redo')
    .description('make the last undone decision again')
    .addHelpText('after', example('tagwright redo'))
    .action((_options, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal, work }) => {
        const { redo } = await import('../../workbench/undo.ts');
        const { id, kind, summary } = await redo(workbench, {}, work);
        terminal.result({ id, kind, summary }, `Redone: ${summary}`);
      }),
    );
}
