import { resolve } from 'node:path';
import type { Command } from 'commander';
import { plural } from '../../../shared/plural.ts';
import { example, notBlank, overwriteOption, withDecision, withWorkbench } from '../context.ts';

const useCases = () => import('../../workbench/keywords/exchange-vocabulary.ts');

export function exchangeCommands(vocabulary: Command): void {
  const withFile = (name: string, description: string, file: string, usage: string) =>
    vocabulary
      .command(name)
      .description(description)
      .argument('<file>', file, notBlank)
      .addHelpText('after', example(`tagwright vocabulary ${name} ${usage}`));

  vocabulary
    .command('starter')
    .description('add about 1,500 general terms, which are suggested with no teaching')
    .addHelpText('after', example('tagwright vocabulary starter'))
    .action((_options, command: Command) =>
      withDecision(command, async ({ workbench }) =>
        (await import('../../workbench/keywords/add-starter.ts')).addStarterVocabulary(workbench),
      ),
    );
  vocabulary
    .command('import')
    .description('add the terms of a Lightroom keyword list, of SKOS, or of TGM or AAT')
    .argument(
      '<file...>',
      '.txt, .xml, .ttl, .nt or .rdf; several files, or a folder, are parts of one vocabulary',
    )
    .addHelpText('after', example('tagwright vocabulary import yso.ttl --language sv'))
    .option('--language <tag>', 'of the names; the others are kept as translations', 'en')
    .action((files: string[], { language }: { language: string }, command: Command) =>
      withDecision(command, async ({ workbench }) =>
        (await useCases()).importVocabulary(workbench, files, language),
      ),
    );
  withFile(
    'export',
    'write the vocabulary as a Lightroom keyword list or as SKOS',
    '.txt, or .ttl or .rdf',
    'keywords.txt',
  )
    .addOption(overwriteOption())
    .action((file: string, { overwrite }: { overwrite?: boolean }, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal, work }) => {
        const terms = await (await useCases()).exportVocabulary(workbench, { file, overwrite }, work.note);
        terminal.result({ file: resolve(file), terms }, `Wrote ${plural(terms, 'term')} to ${resolve(file)}`);
      }),
    );
  withFile(
    'sensitive',
    'never suggest the terms of a list, now or when they come',
    'a term a line, or a table with a column of them',
    'sensitive.txt',
  ).action((file: string, _options, command: Command) =>
    withDecision(command, async ({ workbench }) => (await useCases()).importSensitiveTerms(workbench, file)),
  );
}
