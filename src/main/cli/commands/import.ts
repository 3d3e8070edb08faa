import type { Command } from 'commander';
import { importOutcome } from '../../../shared/import-outcome.ts';
import { example, notBlank, withWorkbench } from '../context.ts';
import {
  columnOption,
  separatorOption,
  sheetOption,
  tableOptionsIn,
  type TableFlags,
} from '../table-options.ts';

export function importCommand(program: Command): void {
  program
    .command('import')
    .description('add photos with their own keywords, or rescan them')
    .argument('<source>', 'a picture, a folder, a .jsonl file or a corpus', notBlank)
    .option(
      '--keywords <table>',
      'a workbook or text table, with columns such as "file" and "keywords"',
      notBlank,
    )
    .addOption(columnOption())
    .addOption(separatorOption())
    .addOption(sheetOption())
    .option('--quick', 'stop before the word model sees the photos; a later import does the rest')
    .addHelpText('after', example('tagwright import archive --keywords archive.csv'))
    .action(
      (source: string, options: TableFlags & { quick?: boolean; keywords?: string }, command: Command) =>
        withWorkbench(command, async ({ workbench, terminal, work }) => {
          const { importPhotos } = await import('../../workbench/folders/import-photos.ts');
          const request = {
            source,
            keywordTable: options.keywords,
            ...tableOptionsIn(options),
          };
          const summary = await importPhotos(workbench, request, work);
          terminal.noteSkipped(summary.skipped);
          for (const { file, reason } of summary.notices) terminal.note(`${file}: ${reason}.`);
          if (!options.quick && !summary.cancelled) {
            const { finishWithWords } = await import('../../workbench/words/finish-with-words.ts');
            await finishWithWords(workbench, work).catch((error: unknown) => {
              if (!work.signal.aborted) throw error;
              summary.cancelled = true;
            });
          }
          terminal.result({ ...summary, corpus: summary.corpus?.name ?? null }, importOutcome(summary));
          if (!summary.cancelled) return;
          terminal.note('What was read is kept. Run the same command again to resume.');
          process.exitCode = 1;
        }),
    );
}
