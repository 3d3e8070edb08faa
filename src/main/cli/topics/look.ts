import type { Command } from 'commander';
import { plural } from '../../../shared/plural.ts';
import { example, notBlank, wholeNumber, withWorkbench } from '../context.ts';
import { discoveryOptions, withDiscoveryOptions, type DiscoveryFlags } from './discovery-options.ts';
import { addExportCommand } from './export.ts';
import { printRun, printTopic } from './print.ts';

const browse = () => import('../../workbench/topics/browse-topics.ts');

export function addLookCommands(topics: Command): void {
  topics
    .command('list')
    .description('list the topics of every corpus')
    .addHelpText('after', example('tagwright topics list'))
    .action((_options, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal }) => {
        const queue = (await browse()).topicQueue(workbench);
        if (queue.length === 0)
          terminal.note('There are no topics. "tagwright discover SOURCE" proposes some.');
        for (const topic of queue) printTopic(terminal, topic);
      }),
    );

  topics
    .command('show')
    .description(
      'show what approving a topic would change, the sentences behind its keywords, and its history',
    )
    .argument('<id>', 'a topic', wholeNumber(1))
    .addHelpText('after', example('tagwright topics show 3'))
    .action((id: number, _options, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal }) => {
        const { passagesBehind, topicNotes } = await browse();
        const { previewApproval } = await import('../../workbench/topics/preview-approval.ts');
        const { terms, gaining, ...rest } = await previewApproval(workbench, id);
        const notes = topicNotes(workbench, id);
        const evidence = terms.map((term) => ({
          ...term,
          passages: passagesBehind(workbench, id, term.word).map(({ sentence, source }) => ({
            sentence,
            source,
          })),
        }));
        const lines = [
          ...(rest.rejectedCount > 0
            ? [`Nothing is given to the ${plural(rest.rejectedCount, 'photo')} of its rejected sub-topics.`]
            : []),
          ...evidence.flatMap(({ keyword, status, photoCount, passages }) => [
            `${keyword} (${status}${photoCount < rest.photoCount ? `, on ${photoCount} of ${rest.photoCount} photos` : ''})`,
            ...passages.slice(0, 2).map(({ sentence, source }) => `    ${sentence} [${source}]`),
          ]),
          `${plural(gaining.length, 'other photo')}${rest.mayBeMore ? ' or more' : ''} would gain its name as a suggestion.`,
          ...notes.map(({ text, madeBy }) => `${text} (${madeBy})`),
        ];
        terminal.result(
          { id, terms: evidence, gaining: gaining.map(({ file }) => file), ...rest, notes },
          lines.join('\n'),
        );
      }),
    );

  withDiscoveryOptions(topics.command('senses'))
    .description("propose a keyword's senses, to replace it")
    .argument('<keyword>', 'a keyword that photos have', notBlank)
    .addHelpText('after', example('tagwright topics senses apple'))
    .action((keyword: string, flags: DiscoveryFlags, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal, work }) => {
        const { findSenses } = await import('../../workbench/topics/discover-topics.ts');
        await (await import('../../workbench/words/prepare-words.ts')).prepareToName(workbench, work);
        printRun(terminal, await findSenses(workbench, { keyword, ...discoveryOptions(flags) }, work));
      }),
    );

  addExportCommand(topics);
}
