import type { Command } from 'commander';
import { importOutcome } from '../../../shared/import-outcome.ts';
import { example, notBlank, withWorkbench } from '../context.ts';

export function importCommand(program: Command): void {
  program
    .command('import')
    .description('add photos, or rescan them')
    .argument('<source>', 'a picture, a folder, a .jsonl file or a corpus', notBlank)
    .option('--keywords <table>', 'a CSV file with the columns "file" and "keywords"', notBlank)
    .option('--separator <text>', 'what stands between keywords in a cell (default: ";")')
    .addHelpText('after', example('tagwright import archive --keywords archive.csv'))
    .action((source: string, options: { keywords?: string; separator?: string }, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal, work }) => {
        const { importPhotos } = await import('../../workbench/import-photos.ts');
        const request = { source, keywordTable: options.keywords, separator: options.separator || undefined };
        const summary = await importPhotos(workbench, request, work);
        terminal.noteSkipped(summary.skipped);
        terminal.result({ ...summary, corpus: summary.corpus?.name ?? null }, importOutcome(summary));
        if (!summary.cancelled) return;
        terminal.note('What was read is kept. Run the same command again to resume.');
        process.exitCode = 1;
      }),
    );
}
