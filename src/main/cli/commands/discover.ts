import type { Command } from 'commander';
import { example, notBlank, withWorkbench } from '../context.ts';
import { discoveryOptions, withDiscoveryOptions, type DiscoveryFlags } from '../topics/discovery-options.ts';
import { printRun } from '../topics/print.ts';

export function discoverCommand(program: Command): void {
  withDiscoveryOptions(program.command('discover'))
    .description('propose topics for approval')
    .argument('<source>', 'a folder, a .jsonl file or a corpus', notBlank)
    .addHelpText('after', example('tagwright discover pages.jsonl', 'tagwright discover scans --finer'))
    .action((source: string, flags: DiscoveryFlags, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal, work }) => {
        const { discoverTopics } = await import('../../workbench/topics/discover-topics.ts');
        await (await import('../../workbench/words/prepare-words.ts')).prepareToName(workbench, work);
        const run = await discoverTopics(workbench, { source, ...discoveryOptions(flags) }, work);
        terminal.noteSkipped(run.skipped);
        printRun(terminal, run);
      }),
    );
}
