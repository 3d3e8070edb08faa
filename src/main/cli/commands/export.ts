import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { plural } from '../../../shared/plural.ts';
import { KEYWORD_FORMS, type ExportOptions } from '../../../shared/writing.ts';
import { example, notBlank, overwriteOption, withWorkbench } from '../context.ts';

interface Flags {
  as: ExportOptions['form'];
  separator: string;
  changed?: boolean;
  provenance?: boolean;
  corpus?: string;
  overwrite?: boolean;
}

export function exportCommand(program: Command): void {
  program
    .command('export')
    .description('give a catalogue system the keywords, a row for each identifier')
    .argument('[file]', 'a .csv or .jsonl file (default: standard output, as CSV or with --json)', notBlank)
    .addOption(
      new Option('--as <form>', 'how a keyword is given').choices(Object.keys(KEYWORD_FORMS)).default('path'),
    )
    .option('--separator <text>', 'what stands between keywords in a cell', ';')
    .option('--changed', 'only the rows that differ from the last export')
    .option('--provenance', "add each keyword's origin, confidence, reviewer and date")
    .option('--corpus <name>', 'the photos of one corpus', notBlank)
    .addOption(overwriteOption())
    .addHelpText('after', example('tagwright export catalogue.csv --as leaf --changed'))
    .action(
      (
        file: string | undefined,
        { as, separator, changed, provenance, corpus, overwrite }: Flags,
        command: Command,
      ) =>
        withWorkbench(command, async ({ workbench, terminal, work }) => {
          const { asCsv, exportCatalogue, exportCatalogueTo } =
            await import('../../workbench/writing/export-catalogue.ts');
          const { corpusIdOf } = await import('../../workbench/review/browse-photos.ts');
          const corpusId = corpus === undefined ? undefined : corpusIdOf(workbench, corpus);
          const request = {
            form: as,
            separator: separator || ';',
            onlyChanged: changed,
            withProvenance: provenance,
            corpusId,
          };
          if (file === undefined) {
            await exportCatalogue(
              workbench,
              request,
              (rows) => terminal.document(rows, () => asCsv(rows, request)),
              work,
            );
            return;
          }
          const rows = await exportCatalogueTo(
            workbench,
            { ...request, file: resolve(file), overwrite },
            work,
          );
          terminal.result({ file: resolve(file), rows }, `Wrote ${plural(rows, 'row')} to ${resolve(file)}`);
        }),
    );
}
