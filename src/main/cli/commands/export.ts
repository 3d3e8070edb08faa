import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { UserError } from '../../../shared/user-error.ts';
import { exportOutcome, KEYWORD_FORMS, type ExportOptions } from '../../../shared/writing.ts';
import { example, notBlank, overwriteOption, withWorkbench } from '../context.ts';
import {
  columnOption,
  separatorOption,
  sheetOption,
  tableOptionsIn,
  type TableFlags,
} from '../table-options.ts';

interface Flags extends TableFlags {
  as: ExportOptions['form'];
  table?: string;
  changed?: boolean;
  provenance?: boolean;
  corpus?: string;
  folder?: string;
  keyword?: string;
  text?: string;
  overwrite?: boolean;
}

export function exportCommand(program: Command): void {
  program
    .command('export')
    .description('give a catalogue system the keywords, a row for each identifier')
    .argument(
      '[file]',
      'a .csv, .xlsx or .jsonl file (default: standard output, as CSV or with --json)',
      notBlank,
    )
    .addOption(
      new Option('--as <form>', 'how a keyword is given').choices(Object.keys(KEYWORD_FORMS)).default('path'),
    )
    .addOption(separatorOption())
    .option('--changed', 'only the rows that differ from the last export')
    .option('--provenance', "add each keyword's origin, confidence, reviewer and date")
    .option('--corpus <name>', 'the photos of one corpus', notBlank)
    .option('--folder <path>', 'the photos in a folder', notBlank)
    .option('--keyword <keyword>', 'the photos with a keyword, or with one under it', notBlank)
    .option('--text <words>', 'the photos that a search finds', notBlank)
    .addOption(
      new Option(
        '--table <table>',
        'write a copy of your own table, with only its keywords brought up to date',
      )
        .argParser(notBlank)
        .conflicts(['changed', 'provenance']),
    )
    .addOption(columnOption())
    .addOption(sheetOption())
    .addOption(overwriteOption())
    .addHelpText('after', example('tagwright export updated.xlsx --table catalogue.xlsx'))
    .action((name: string | undefined, flags: Flags, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal, work }) => {
        const { as: form, table, corpus, folder, keyword, text, overwrite } = flags;
        const { asCsv, exportCatalogue, exportCatalogueTo } =
          await import('../../workbench/writing/export-catalogue.ts');
        const { exportOwnTable } = await import('../../workbench/writing/export-own-table.ts');
        const { corpusIdOf } = await import('../../workbench/review/browse-photos.ts');
        const { knownPathOf } = await import('../../workbench/folders/roots.ts');
        const corpusId = corpus === undefined ? undefined : corpusIdOf(workbench, corpus);
        const filter = {
          corpusId,
          folder: folder && knownPathOf(workbench.library, resolve(folder)),
          keyword,
          text,
        };
        const options = tableOptionsIn(flags);
        const request = {
          form,
          separator: options.separator ?? ';',
          onlyChanged: flags.changed,
          withProvenance: flags.provenance,
          corpusId,
          filter: Object.values(filter).some(Boolean) ? filter : undefined,
        };
        if (name === undefined) {
          if (table) throw new UserError('Name the new file that your table is to be copied to.');
          await exportCatalogue(
            workbench,
            request,
            (rows) => terminal.document(rows, () => asCsv(rows, request)),
            work,
          );
          return;
        }
        const target = { ...request, file: resolve(name), overwrite };
        const counts = table
          ? await exportOwnTable(workbench, { ...target, ...options, table: resolve(table) }, work)
          : { rows: await exportCatalogueTo(workbench, target, work) };
        terminal.result({ file: target.file, ...counts }, exportOutcome(counts, target.file));
      }),
    );
}
