import { Argument, type Command } from 'commander';
import { KEYWORD_KINDS, type KeywordKind } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { example, notBlank, withDecision, withWorkbench } from '../context.ts';

const useCases = () => import('../../workbench/vocabulary.ts');

export function vocabularyCommand(program: Command): void {
  const vocabulary = program.command('vocabulary').description('list keywords, and say what a branch holds');

  vocabulary
    .command('list')
    .description('list the keywords')
    .addHelpText('after', example('tagwright vocabulary list'))
    .action((_options, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal }) => {
        for (const { path, kind, photoCount, isCandidate, synonyms } of (await useCases()).vocabulary(
          workbench,
        )) {
          terminal.result(
            { keyword: path, kind, photos: photoCount, candidate: isCandidate, synonyms },
            `${path}  (${kind}, ${plural(photoCount, 'photo')}${isCandidate ? ', candidate' : ''})`,
          );
        }
      }),
    );

  vocabulary
    .command('mark')
    .description('say what a branch holds; people and dates are never suggested by looks alone')
    .argument('<keyword>', 'the head of the branch', notBlank)
    .addArgument(new Argument('<kind>').choices(KEYWORD_KINDS))
    .addHelpText('after', example('tagwright vocabulary mark Mayors people'))
    .action((keyword: string, kind: KeywordKind, _options, command: Command) =>
      withDecision(command, async ({ workbench }) => (await useCases()).markBranch(workbench, keyword, kind)),
    );

  vocabulary
    .command('accept')
    .description('make a candidate a full term')
    .argument('<keyword>', 'a candidate', notBlank)
    .addHelpText('after', example('tagwright vocabulary accept wetland'))
    .action((keyword: string, _options, command: Command) =>
      withDecision(command, async ({ workbench }) => (await useCases()).acceptCandidate(workbench, keyword)),
    );

  for (const [name, description] of [
    ['close', "make topics' unknown words candidates"],
    ['open', 'let topics add terms'],
  ] as const) {
    vocabulary
      .command(name)
      .description(description)
      .addHelpText('after', example(`tagwright vocabulary ${name}`))
      .action((_options, command: Command) =>
        withDecision(command, async ({ workbench }) =>
          (await useCases()).closeVocabulary(workbench, name === 'close'),
        ),
      );
  }
}
