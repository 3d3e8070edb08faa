import type { Command } from 'commander';
import { each, example, notBlank, wholeNumber, withDecision } from '../context.ts';

interface ApproveOptions {
  name?: string;
  keyword?: string[];
  nameOnly?: boolean;
  reason?: string;
}

const ASIDE = [
  ['reject', 'rejected', 'turn topics down; they stay rejected when found again'],
  ['defer', 'deferred', 'put topics off until later'],
  ['reopen', 'proposed', 'propose rejected or deferred topics again'],
] as const;

export function addVerdictCommands(topics: Command): void {
  const verdict = (name: string, description: string) =>
    topics
      .command(name)
      .description(description)
      .argument('<ids...>', 'topics', each(wholeNumber(1)))
      .option('--reason <text>', 'why');

  verdict('approve', 'add topics to the training set')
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
    .action((ids: number[], { name, keyword, nameOnly, reason }: ApproveOptions, command: Command) => {
      if (keyword && nameOnly) command.error('error: give --keyword or --name-only, not both');
      const approvals = [...new Set(ids)].map((id) => ({
        id,
        name,
        reason,
        keywords: nameOnly ? [] : keyword,
      }));
      return withDecision(command, async ({ workbench }) =>
        (await import('../../workbench/topics/approve-topics.ts')).approveTopics(workbench, approvals),
      );
    });

  verdict('withdraw', 'take approved topics out of the training set, and propose them again')
    .addHelpText('after', example('tagwright topics withdraw 3 --reason "mostly adverts"'))
    .action((ids: number[], { reason }: { reason?: string }, command: Command) =>
      withDecision(command, async ({ workbench }) =>
        (await import('../../workbench/topics/withdraw-topics.ts')).withdrawTopics(workbench, ids, reason),
      ),
    );

  for (const [name, state, description] of ASIDE) {
    verdict(name, description)
      .addHelpText('after', example(`tagwright topics ${name} 6 --reason "adverts" --by "Ada Berg"`))
      .action((ids: number[], { reason }: { reason?: string }, command: Command) =>
        withDecision(command, async ({ workbench }) =>
          (await import('../../workbench/topics/review-topics.ts')).setTopicsAside(
            workbench,
            ids,
            state,
            reason,
          ),
        ),
      );
  }
}
