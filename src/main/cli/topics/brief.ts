import { resolve } from 'node:path';
import type { Command } from 'commander';
import { plural } from '../../../shared/plural.ts';
import { notBlank, overwriteOption, example, withWorkbench } from '../context.ts';

export function addBriefCommand(topics: Command): void {
  topics
    .command('brief')
    .description('write one page on what is hot, new, growing and fading')
    .argument('<file>', '.html or .md', notBlank)
    .option(
      '--since <date>',
      'the first day that counts as news (default: a week before the latest article)',
      notBlank,
    )
    .option('--corpus <name>', 'only its topics', notBlank)
    .addOption(overwriteOption())
    .addHelpText('after', example('tagwright topics brief week.html --since 2026-05-11'))
    .action(
      (
        given: string,
        { corpus, ...options }: { since?: string; corpus?: string; overwrite?: boolean },
        command: Command,
      ) =>
        withWorkbench(command, async ({ workbench, terminal }) => {
          const { briefTopics } = await import('../../workbench/topics/brief-topics.ts');
          const { corpusIdOf } = await import('../../workbench/review/browse-photos.ts');
          const file = resolve(given);
          const count = await briefTopics(workbench, {
            ...options,
            file,
            corpusId: corpus === undefined ? undefined : corpusIdOf(workbench, corpus),
          });
          terminal.result(
            { file, topics: count },
            `Wrote a briefing on ${plural(count, 'topic')} to ${file}`,
          );
        }),
    );
}
