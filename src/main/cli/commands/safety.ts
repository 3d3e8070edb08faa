import type { Command } from 'commander';
import { example, libraryFolder, notBlank, withTerminal, withWorkbench } from '../context.ts';

const restoring = () => import('../../workbench/safety/restore.ts');

export function safetyCommands(program: Command): void {
  program
    .command('backup')
    .description('copy the library, with its collected pictures and without its caches')
    .argument(
      '[folder]',
      "a new folder, best on another disk (default: among the library's own backups)",
      notBlank,
    )
    .addHelpText('after', example('tagwright backup /media/usb/tagwright-january'))
    .action((destination: string | undefined, _options, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal, work }) => {
        work.report({ stage: 'Backing up' });
        const folder = await (
          await import('../../workbench/safety/back-up.ts')
        ).backUp(workbench, destination);
        terminal.result({ backup: folder }, `Backed up to ${folder}`);
      }),
    );

  program
    .command('restore')
    .description("put a backup in the library's place, and keep what it replaces")
    .argument('[backup]', 'its folder (default: the newest sound one)', notBlank)
    .option('--list', "only list the library's own backups")
    .addHelpText('after', example('tagwright restore --list', 'tagwright restore'))
    .action((chosen: string | undefined, { list }: { list?: boolean }, command: Command) =>
      withTerminal(command, async ({ terminal }) => {
        const { backupsOf, restoreLibrary } = await restoring();
        if (list) {
          for (const { folder, reason, madeAt } of backupsOf(libraryFolder(command)))
            terminal.result({ backup: folder, reason, at: new Date(madeAt).toISOString() }, folder);
          return;
        }
        const { backup, replaced, stillProtected } = restoreLibrary(libraryFolder(command), chosen);
        for (const folder of stillProtected) terminal.note(`${folder} stays protected.`);
        terminal.result(
          { backup, replaced },
          `Restored ${backup}${replaced ? `\nWhat it replaced is in ${replaced}` : ''}`,
        );
      }),
    );

  program
    .command('check')
    .description('look for damage in the library')
    .addHelpText('after', example('tagwright check'))
    .action((_options, command: Command) =>
      withTerminal(command, async ({ terminal }) => {
        const problems = (await restoring()).checkLibrary(libraryFolder(command));
        const text =
          problems.length > 0
            ? ['The library is damaged. "tagwright restore" brings back a backup.', ...problems].join('\n')
            : 'The library is sound.';
        terminal.result({ ok: problems.length === 0, problems }, text);
        if (problems.length > 0) process.exitCode = 1;
      }),
    );
}
