import type { Command } from 'commander';
import type { Catalogued } from '../../../shared/domain.ts';
import { each, example, notBlank, withDecision } from '../context.ts';

export function editCommand(program: Command): void {
  program
    .command('edit')
    .description(
      "change photos' records in the library; an empty text clears its field, and no file is written",
    )
    .argument('<paths...>', 'photos of the library, or folders of them', each(notBlank))
    .option('--title <text>', 'their title')
    .option('--caption <text>', 'their caption')
    .option('--date <date>', 'as you would write it, such as 1920-05-17 or "ca. 1920"')
    .option('--identifier <text>', 'in your catalogue; photos that share one are exported as one row')
    .addHelpText('after', example('tagwright edit quay.jpg --title "The old quay" --date "ca. 1920"'))
    .action((paths: string[], texts: Catalogued, command: Command) => {
      if (Object.keys(texts).length === 0)
        command.error('error: give --title, --caption, --date or --identifier');
      return withDecision(command, async ({ workbench }) => {
        const { photoIdsAt } = await import('../../workbench/folders/roots.ts');
        const { editRecords } = await import('../../workbench/review/edit-records.ts');
        return editRecords(workbench, photoIdsAt(workbench, paths), texts);
      });
    });
}
