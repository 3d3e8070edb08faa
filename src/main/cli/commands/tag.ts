import type { Command } from 'commander';
import { each, example, notBlank, withDecision } from '../context.ts';

export function tagCommand(program: Command): void {
  program
    .command('tag')
    .description('change keywords in the library; no file is written')
    .argument('<files...>', 'photos of the library, or folders of them', each(notBlank))
    .option('--add <keyword>', 'a keyword to give them; may be repeated', each(notBlank))
    .option(
      '--remove <keyword>',
      'a keyword to take off and not suggest again; may be repeated',
      each(notBlank),
    )
    .addHelpText('after', example('tagwright tag quay.jpg --add "Places|Oslo" --add harbour --remove lake'))
    .action(
      (
        files: string[],
        { add = [], remove = [] }: { add?: string[]; remove?: string[] },
        command: Command,
      ) => {
        if (add.length + remove.length === 0) command.error('error: give --add or --remove');
        return withDecision(command, async ({ workbench }) => {
          const { photoIdsAt } = await import('../../workbench/folders/roots.ts');
          const { tagPhotos } = await import('../../workbench/keywords/tag-photos.ts');
          const photoIds = photoIdsAt(workbench, files);
          return tagPhotos(workbench, { photoIds, add, remove });
        });
      },
    );
}
