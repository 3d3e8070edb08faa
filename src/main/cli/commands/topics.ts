import type { Command } from 'commander';
import { each, example, notBlank, wholeNumber, withWorkbench } from '../context.ts';
import { printTopic } from '../print-topic.ts';

const reviewTopics = () => import('../../workbench/review-topics.ts');

interface ApproveOptions {
  name?: string;
  keyword?: string[];
  nameOnly?: boolean;
}

export function topicsCommand(program: Command): void {
  const topics = program.command('topics').description('review proposed topics');

  topics
    .command('list')
    .description("list each corpus's latest proposals, and every decided topic")
    .addHelpText('after', example('tagwright topics list'))
    .action((_options, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal }) => {
        const queue = (await reviewTopics()).topicQueue(workbench);
        if (queue.length === 0)
          terminal.note('There are no topics. "tagwright discover SOURCE" proposes some.');
        for (const topic of queue) printTopic(terminal, topic);
      }),
    );

  topics
    .command('approve')
    .description('add topics to the training set')
    .argument('<ids...>', 'topics', each(wholeNumber(1)))
    .option('--name <name>', 'approve it under this name', notBlank)
    .option(
      '--keyword <keyword>',
      'give its photos this, instead of the ticked ones; may be repeated',
      each(notBlank),
    )
    .option('--name-only', 'give its photos the name and nothing else')
    .addHelpText(
      'after',
      example('tagwright topics approve 3 4', 'tagwright topics approve 5 --name "crane (bird)"'),
    )
    .action((ids: number[], { name, keyword, nameOnly }: ApproveOptions, command: Command) => {
      if (keyword && nameOnly) command.error('error: give --keyword or --name-only, not both');
      return withWorkbench(command, async ({ workbench, terminal }) => {
        const { approveTopics } = await import('../../workbench/approve-topics.ts');
        const approvals = [...new Set(ids)].map((id) => ({ id, name, keywords: nameOnly ? [] : keyword }));
        const { summary } = approveTopics(workbench, approvals);
        terminal.result({ ids, summary }, summary);
      });
    });

  topics
    .command('reject')
    .description('turn topics down')
    .argument('<ids...>', 'topics', each(wholeNumber(1)))
    .addHelpText('after', example('tagwright topics reject 6'))
    .action((ids: number[], _options, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal }) => {
        const { summary } = (await reviewTopics()).rejectTopics(workbench, ids);
        terminal.result({ ids, summary }, summary);
      }),
    );

  topics
    .command('rename')
    .description('name a topic before it is approved')
    .argument('<id>', 'a topic', wholeNumber(1))
    .argument('<name>', 'the keyword that its photos will get', notBlank)
    .addHelpText('after', example('tagwright topics rename 5 "crane (bird)"'))
    .action((id: number, name: string, _options, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal }) => {
        const { summary } = (await reviewTopics()).renameTopic(workbench, id, name);
        terminal.result({ ids: [id], summary }, summary);
      }),
    );
}
