import { InvalidArgumentError, type Command } from 'commander';
import { TABLE_FIELDS, type TableField, type TableOptions } from '../../../shared/domain.ts';
import { importOutcome } from '../../../shared/import-outcome.ts';
import { example, notBlank, withWorkbench } from '../context.ts';

function column(text: string, earlier: TableOptions['columns'] = {}): TableOptions['columns'] {
  const [, field = '', heading] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  if (TABLE_FIELDS.includes(field.toLowerCase() as TableField))
    return { ...earlier, [field.toLowerCase()]: heading };
  throw new InvalidArgumentError(`Give FIELD=HEADING, where the field is one of ${TABLE_FIELDS.join(', ')}.`);
}

export function importCommand(program: Command): void {
  program
    .command('import')
    .description('add photos with their own keywords, or rescan them')
    .argument('<source>', 'a picture, a folder, a .jsonl file or a corpus', notBlank)
    .option('--keywords <table>', 'a catalogue table, with columns such as "file" and "keywords"', notBlank)
    .option('--column <field=heading>', 'which column holds a field; may be repeated', column)
    .option('--separator <text>', 'what stands between keywords in a cell (default: ";")')
    .option('--quick', 'stop before the word model sees the photos; a later import does the rest')
    .addHelpText('after', example('tagwright import archive --keywords archive.csv'))
    .action(
      (
        source: string,
        options: { quick?: boolean; keywords?: string; separator?: string; column?: TableOptions['columns'] },
        command: Command,
      ) =>
        withWorkbench(command, async ({ workbench, terminal, work }) => {
          const { importPhotos } = await import('../../workbench/folders/import-photos.ts');
          const request = {
            source,
            keywordTable: options.keywords,
            separator: options.separator || undefined,
            columns: options.column,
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
