import { Argument, type Command } from 'commander';
import { KEYWORD_KINDS, type KeywordKind } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { each, example, notBlank, withDecision, withWorkbench } from '../context.ts';

import { editCommands } from '../vocabulary/edit.ts';
import { exchangeCommands } from '../vocabulary/exchange.ts';

const useCases = () => import('../../workbench/keywords/vocabulary.ts');

export function vocabularyCommand(program: Command): void {
  const vocabulary = program
    .command('vocabulary')
    .description('list, edit, import and export keywords')
    .addHelpText('after', example('tagwright vocabulary list'));

  vocabulary
    .command('list')
    .description('list the keywords')
    .addHelpText('after', example('tagwright vocabulary list'))
    .action((_options, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal }) => {
        for (const { path, kind, photoCount, isProposed, synonyms, neverSuggest, isSpare } of (
          await useCases()
        ).vocabulary(workbench)) {
          terminal.result(
            {
              keyword: path,
              kind,
              photos: photoCount,
              proposed: isProposed,
              // Its first name, which programs may still read.
              candidate: isProposed,
              synonyms,
              never: neverSuggest,
              spare: isSpare,
            },
            `${path}  (${kind}, ${plural(photoCount, 'photo')}${isProposed ? ', proposed' : ''}${neverSuggest ? ', never suggested' : ''}${isSpare ? ', unused starter term' : ''})`,
          );
        }
      }),
    );

  vocabulary
    .command('show')
    .description("give a keyword's URI, notes and translations, and measure its precision and recall")
    .argument('<keyword>', 'its whole path', notBlank)
    .addHelpText('after', example('tagwright vocabulary show harbour'))
    .action((keyword: string, _options, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal }) => {
        const { keywordDetail, keywordQuality } = await import('../../workbench/keywords/keyword-detail.ts');
        const { uri, language, scopeNote, translations, otherParents, examples } = keywordDetail(
          workbench,
          keyword,
        );
        const { precision = null, recall = null } =
          (await keywordQuality(workbench, keyword, 'everything')) ?? {};
        const facts = { keyword, uri, language, scopeNote, otherParents, precision, recall };
        const lines = [
          ...Object.entries(facts),
          ...translations.map((one) => [`${one.role} (${one.language})`, one.text] as const),
        ]
          .filter(([, value]) => String(value ?? ''))
          .map(
            ([name, value]) =>
              `${name}: ${typeof value === 'number' ? `${Math.round(100 * value)}%` : String(value)}`,
          );
        terminal.result(
          { ...facts, translations, examples: examples.map(({ file }) => file) },
          lines.join('\n'),
        );
      }),
    );

  vocabulary
    .command('add')
    .description('add terms, also to a closed vocabulary')
    .argument('<keywords...>', 'their whole paths', each(notBlank))
    .addHelpText('after', example('tagwright vocabulary add "Weather|rainbow"'))
    .action((keywords: string[], _options, command: Command) =>
      withDecision(command, async ({ workbench }) => (await useCases()).addTerms(workbench, keywords)),
    );

  exchangeCommands(vocabulary);
  editCommands(vocabulary);

  vocabulary
    .command('mark')
    .description('say what a branch holds; people and dates are never suggested by looks alone')
    .argument('<keyword>', 'the head of the branch', notBlank)
    .addArgument(new Argument('<kind>').choices(KEYWORD_KINDS))
    .addHelpText('after', example('tagwright vocabulary mark Mayors people'))
    .action((keyword: string, kind: KeywordKind, _options, command: Command) =>
      withDecision(command, async ({ workbench }) =>
        (await import('../../workbench/keywords/marks.ts')).markBranch(workbench, keyword, kind),
      ),
    );

  vocabulary
    .command('accept')
    .description('make a proposed term a full one')
    .argument('<keyword>', 'a proposed term', notBlank)
    .addHelpText('after', example('tagwright vocabulary accept wetland'))
    .action((keyword: string, _options, command: Command) =>
      withDecision(command, async ({ workbench }) => (await useCases()).acceptProposed(workbench, keyword)),
    );

  for (const [name, description] of [
    ['close', 'only propose the new terms that are typed, or that topics bring'],
    ['open', 'let typing and topics add terms'],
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
