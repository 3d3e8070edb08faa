import { resolve } from 'node:path';
import type { Command } from 'commander';
import { plural } from '../../../shared/plural.ts';
import { CHECK_EVERY_HOURS, sourceLabel, type Watch, type WebSettings } from '../../../shared/sources.ts';
import type { Workbench } from '../../workbench/workbench.ts';
import {
  each,
  example,
  notBlank,
  overwriteOption,
  wholeNumber,
  withDecision,
  withWorkbench,
  type Context,
} from '../context.ts';
import { withSourceOptions, type SourceFlags } from '../source-options.ts';
import type { Terminal } from '../terminal.ts';

const useCases = () => import('../../workbench/sources/watches.ts');
const exchange = () => import('../../workbench/sources/exchange-watches.ts');

function print(terminal: Terminal, watch: Watch): void {
  const { id, kind, target, corpus, everyHours, isPaused: paused, check } = watch;
  const outcome = check ? (check.problem ?? `${plural(check.added, 'new picture')}`) : 'not checked yet';
  terminal.result(
    {
      id,
      kind,
      target,
      corpus,
      everyHours,
      paused,
      checkedAt: check && new Date(check.at),
      added: check?.added ?? 0,
      problem: check?.problem ?? null,
      skipped: check?.skipped ?? [],
    },
    `${id}  ${sourceLabel(watch)}  (${corpus}, ${paused ? 'paused' : `every ${everyHours} h`}): ${outcome}`,
  );
}

/** Every watch that is not paused, or else one watch with what it has given up. */
async function checkNow(
  { workbench, terminal, work }: Context & { workbench: Workbench },
  retryId?: number,
): Promise<void> {
  const { checkWatches, isActive, retryWatch } = await import('../../workbench/sources/check-watches.ts');
  const checked = await (retryId === undefined
    ? checkWatches(workbench, isActive, work)
    : retryWatch(workbench, retryId, work));
  if (checked.length === 0)
    terminal.note('There is no source to check now. "tagwright watch list" shows them.');
  else if (checked.every(({ check }) => check.problem)) process.exitCode = 1;
  for (const one of checked) {
    terminal.noteSkipped(one.check.skipped);
    print(terminal, one);
  }
}

export function watchCommand(program: Command): void {
  const watch = program
    .command('watch')
    .description('watch sources for new pictures, and propose topics for them')
    .option('--once', 'check every source that is not paused, and exit')
    .addHelpText(
      'after',
      example('tagwright watch add https://example.org/feed --corpus news', 'tagwright watch --once'),
    )
    .action(({ once }: { once?: boolean }, command: Command) => {
      if (!once) command.error('error: give --once, or one of the commands');
      return withWorkbench(command, (context) => checkNow(context));
    });

  withSourceOptions(watch.command('add'))
    .description('start watching')
    .addHelpText('after', example('tagwright watch add https://example.org/feed.xml --corpus news'))
    .argument('[addresses...]', 'of feeds, pages, or IIIF manifests and collections', each(notBlank))
    .option(
      '--every <hours>',
      'how often the window checks it',
      wholeNumber(1, CHECK_EVERY_HOURS.most),
      CHECK_EVERY_HOURS.usual,
    )
    .action((given: string[], flags: SourceFlags & { every: number }, command: Command) =>
      withDecision(command, async ({ workbench }) => {
        const { sourcesOf } = await import('../../workbench/sources/collect.ts');
        return (await useCases()).addWatches(workbench, {
          sources: sourcesOf(given, flags),
          corpus: flags.corpus,
          everyHours: flags.every,
        });
      }),
    );

  watch
    .command('list')
    .description('list the watches, and how each last check went')
    .addHelpText('after', example('tagwright watch list'))
    .action((_flags, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal }) => {
        for (const one of (await useCases()).watches(workbench)) print(terminal, one);
      }),
    );

  for (const change of ['pause', 'resume', 'remove'] as const) {
    watch
      .command(change)
      .description(`${change} a watch`)
      .addHelpText('after', example(`tagwright watch ${change} 1`))
      .argument('<id>', 'a watch', wholeNumber(1))
      .action((id: number, _flags, command: Command) =>
        withDecision(command, async ({ workbench }) => (await useCases()).changeWatch(workbench, id, change)),
      );
  }

  watch
    .command('retry')
    .description('check one watch now, and ask again for what it has given up')
    .addHelpText('after', example('tagwright watch retry 1'))
    .argument('<id>', 'a watch', wholeNumber(1))
    .action((id: number, _flags, command: Command) =>
      withWorkbench(command, (context) => checkNow(context, id)),
    );

  watch
    .command('import')
    .description('watch the feeds of an OPML file')
    .addHelpText('after', example('tagwright watch import subscriptions.opml'))
    .argument('<file>', 'as a feed reader exports it', notBlank)
    .option('--corpus <name>', 'one corpus for them all (default: one for each folder)', notBlank)
    .action((file: string, { corpus }: { corpus?: string }, command: Command) =>
      withDecision(command, async ({ workbench, terminal }) => {
        const imported = await (await exchange()).importWatches(workbench, file, corpus);
        terminal.noteSkipped(imported.skipped);
        return imported;
      }),
    );

  watch
    .command('export')
    .description('write the watches as an OPML file')
    .addHelpText('after', example('tagwright watch export watches.opml'))
    .argument('<file>', 'the file to write', notBlank)
    .addOption(overwriteOption())
    .action((given: string, { overwrite }: { overwrite?: boolean }, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal }) => {
        const file = resolve(given);
        const watches = await (await exchange()).exportWatches(workbench, { file, overwrite });
        terminal.result({ file, watches }, `Wrote ${plural(watches, 'source')} to ${file}`);
      }),
    );

  watch
    .command('settings')
    .description('show or change the settings of collecting and watching')
    .addHelpText('after', example('tagwright watch settings --budget-mb 500'))
    .option('--budget-mb <size>', 'the disk space for what watches bring in', wholeNumber(0))
    .option('--contact <address>', 'your e-mail or web address, which servers are told')
    .option('--language <code>', 'which Wikipedia to use, and which IIIF labels')
    .action((changes: Partial<WebSettings>, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal }) => {
        const { changeWebSettings, webSettings } = await useCases();
        if (Object.keys(changes).length > 0) changeWebSettings(workbench, changes);
        const settings = webSettings(workbench);
        terminal.result(
          settings,
          Object.entries(settings)
            .map((entry) => entry.join(': '))
            .join('\n'),
        );
      }),
    );
}
