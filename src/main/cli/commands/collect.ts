import type { Command } from 'commander';
import { sourceLabel } from '../../../shared/sources.ts';
import { UserError } from '../../../shared/user-error.ts';
import type { Kept } from '../../workbench/sources/keep-articles.ts';
import { each, example, notBlank, wholeNumber, withWorkbench } from '../context.ts';
import { withSourceOptions, type SourceFlags } from '../source-options.ts';
import { printRun } from '../topics/print.ts';

const FIELDS = [
  'page',
  'title',
  'heading',
  'caption',
  'alt',
  'text',
  'licence',
  'author',
  'date',
  'query',
  'rank',
] as const;

const asLine = (kept: Kept) => ({
  file: kept.file,
  url: kept.address ?? null,
  ...Object.fromEntries(FIELDS.map((field) => [field, kept[field] ?? null])),
});

export function collectCommands(program: Command): void {
  withSourceOptions(program.command('collect'))
    .description('collect pictures and their texts from the web or from saved pages')
    .argument(
      '[sources...]',
      'addresses of pages, feeds, or IIIF manifests and collections; saved pages, MHTML or WARC files, or folders of them',
      each(notBlank),
    )
    .option('--limit <count>', 'the most results of a search (default: 100)', wholeNumber(1, 4000))
    .addHelpText(
      'after',
      example(
        'tagwright collect --query jaguar --from openverse --corpus jaguar',
        'tagwright discover jaguar',
      ),
    )
    .action((given: string[], flags: SourceFlags & { limit?: number }, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal, work }) => {
        const { collect, sourcesOf } = await import('../../workbench/sources/collect.ts');
        const { outcomes, summary } = await collect(
          workbench,
          { ...flags, sources: sourcesOf(given, flags) },
          work,
        );
        const kept = outcomes.flatMap((outcome) => outcome.kept);
        for (const [first] of Map.groupBy(kept, ({ photoId }) => photoId).values())
          terminal.result(asLine(first!), `${first!.file}  ${first!.caption ?? first!.title ?? ''}`);
        for (const { skipped } of outcomes) terminal.noteSkipped(skipped);
        const problems = outcomes.flatMap(({ source, problem }) =>
          problem ? `Cannot read ${sourceLabel(source)}: ${problem}` : [],
        );
        if (problems.length === outcomes.length && kept.length === 0)
          throw new UserError(problems.join('\n'));
        for (const line of [...problems, `${summary}.`]) terminal.note(line);
      }),
    );

  program
    .command('teach')
    .description("propose a keyword's examples from Wikimedia Commons, a topic for each sense")
    .argument('<keyword>', 'the keyword to teach', notBlank)
    .addHelpText(
      'after',
      example('tagwright teach lighthouse', 'tagwright topics approve 1 --name lighthouse --name-only'),
    )
    .action((keyword: string, _flags, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal, work }) => {
        const { teachKeyword } = await import('../../workbench/sources/collect.ts');
        printRun(terminal, await teachKeyword(workbench, keyword, work));
      }),
    );

  program
    .command('hot')
    .description('list what is hot on Wikipedia and Google Trends, as queries')
    .option('--country <code>', 'for Google Trends, such as GB', notBlank)
    .addHelpText('after', example('tagwright hot --country GB'))
    .action(({ country }: { country?: string }, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal, work }) => {
        const { hotNow } = await import('../../workbench/sources/hot-now.ts');
        const { queries, problems } = await hotNow(workbench, country, work);
        for (const one of queries) terminal.result(one, `${one.query}  (${one.from}, ${one.interest})`);
        if (queries.length === 0 && problems.length > 0) throw new UserError(problems.join('\n'));
        for (const problem of problems) terminal.note(problem);
      }),
    );
}
