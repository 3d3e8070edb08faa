import type { Command } from 'commander';
import { each, example, notBlank, withDecision } from '../context.ts';

const reshaping = () => import('../../workbench/keywords/reshape-vocabulary.ts');
const useCases = () => import('../../workbench/keywords/vocabulary.ts');

export function editCommands(vocabulary: Command): void {
  const about = (name: string, description: string, usage: string) =>
    vocabulary
      .command(name)
      .description(description)
      .argument('<keyword>', 'its whole path', notBlank)
      .addHelpText('after', example(`tagwright vocabulary ${name} ${usage}`));

  about('rename', 'rename a keyword on all its photos', '"Places|Christiania" Oslo')
    .argument('<name>', 'its new name, or its new path', notBlank)
    .action((keyword: string, name: string, _options, command: Command) =>
      withDecision(command, async ({ workbench }) =>
        (await reshaping()).renameKeyword(workbench, keyword, name),
      ),
    );
  about('move', 'put a keyword under another', 'Oslo "Places|Norway"')
    .argument('[parent]', 'without one, it goes to the top')
    .option('--new', 'make the parent, even if its name is like that of a keyword')
    .action((keyword: string, parent: string | undefined, options: { new?: boolean }, command: Command) =>
      withDecision(command, async ({ workbench }) =>
        (await reshaping()).moveKeyword(workbench, keyword, parent, { isNew: options.new }),
      ),
    );
  about(
    'merge',
    "give a keyword's photos and children to another, whose synonym it becomes",
    'harbor harbour',
  )
    .argument('<into>', 'the keyword that stays', notBlank)
    .action((keyword: string, into: string, _options, command: Command) =>
      withDecision(command, async ({ workbench }) =>
        (await reshaping()).mergeKeywords(workbench, keyword, into),
      ),
    );
  about('synonyms', 'change its synonyms', 'harbour --add port')
    .option('--add <synonym>', 'may be repeated', each(notBlank))
    .option('--remove <synonym>', 'may be repeated', each(notBlank))
    .action(
      (
        keyword: string,
        { add = [], remove = [] }: { add?: string[]; remove?: string[] },
        command: Command,
      ) => {
        if (add.length + remove.length === 0) command.error('error: give --add or --remove');
        return withDecision(command, async ({ workbench }) =>
          (await useCases()).changeSynonyms(workbench, keyword, { add, remove }),
        );
      },
    );
  for (const [name, description] of [
    ['never', 'never suggest a keyword, nor any under it'],
    ['allow', 'let it be suggested again'],
  ] as const) {
    about(name, description, 'Religion').action((keyword: string, _options, command: Command) =>
      withDecision(command, async ({ workbench }) =>
        (await import('../../workbench/keywords/marks.ts')).neverSuggest(
          workbench,
          keyword,
          name === 'never',
        ),
      ),
    );
  }
}
