import type { Command } from 'commander';
import { example, withWorkbench } from '../context.ts';

export function undoCommand(program: Command): void {
  program
    .command('undo')
    .description('take back the last decision')
    .addHelpText('after', example('tagwright undo'))
    .action((_options, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal }) => {
        const { undo } = await import('../../workbench/undo.ts');
        const { id, kind, summary } = undo(workbench);
        terminal.result({ id, kind, summary }, `Undone: ${summary}`);
      }),
    );
}
