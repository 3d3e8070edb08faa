import { Option, type Command } from 'commander';
import { DISCOVERY_METHODS, type DiscoveryMethod } from '../../../shared/methods.ts';
import { example, notBlank, wholeNumber, withWorkbench } from '../context.ts';
import { printTopic } from '../print-topic.ts';

export function discoverCommand(program: Command): void {
  program
    .command('discover')
    .description('propose topics for approval')
    .argument('<source>', 'a folder, a .jsonl file or a corpus', notBlank)
    .option('--seed <number>', 'the same seed gives the same topics', wholeNumber(0), 0)
    .addOption(
      new Option('--method <name>', 'how to cluster')
        .choices(Object.keys(DISCOVERY_METHODS))
        .default('default'),
    )
    .addHelpText('after', example('tagwright discover pages.jsonl'))
    .action((source: string, options: { seed: number; method: DiscoveryMethod }, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal, work }) => {
        const { discoverTopics } = await import('../../workbench/discover-topics.ts');
        const { topics, skipped } = await discoverTopics(workbench, { source, ...options }, work);
        terminal.noteSkipped(skipped);
        for (const topic of topics) printTopic(terminal, topic);
        terminal.note(
          '"tagwright topics approve ID" gives a topic\'s photos its name and its [ticked] keywords.',
        );
      }),
    );
}
