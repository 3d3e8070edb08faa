import { Argument, type Command } from 'commander';
import { KEYWORD_KINDS, type KeywordKind } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { example, notBlank, withWorkbench } from '../context.ts';

const useCases = () => import('../../workbench/vocabulary.ts');

export function vocabularyCommand(program: Command): void {
  const vocabulary = program.command('vocabulary').description('list keywords, and say what a branch holds');

  vocabulary
    .command('list')
    .description('list the keywords')
    .addHelpText('after', example('tagwright vocabulary list'))
    .action((_options, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal }) => {
        for (const { path, kind, photoCount } of (await useCases()).vocabulary(workbench)) {
          terminal.result(
            { keyword: path, kind, photos: photoCount },
            `${path}  (${kind}, ${plural(photoCount, 'photo')})`,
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
      withWorkbench(command, async ({ workbench, terminal }) => {
        const { summary } = (await useCases()).markBranch(workbench, keyword, kind);
        terminal.result({ summary }, summary);
      }),
    );
}
