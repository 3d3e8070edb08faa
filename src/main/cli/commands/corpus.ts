import type { Command } from 'commander';
import { plural } from '../../../shared/plural.ts';
import type { Workbench } from '../../workbench/workbench.ts';
import { example, notBlank, withDecision, withWorkbench } from '../context.ts';

const useCases = () => import('../../workbench/sources/corpora.ts');
const idOf = async (workbench: Workbench, name: string) =>
  (await import('../../workbench/review/browse-photos.ts')).corpusIdOf(workbench, name);

export function corpusCommand(program: Command): void {
  const corpus = program
    .command('corpus')
    .description('list, rename or remove corpora')
    .addHelpText('after', example('tagwright corpus list'));

  corpus
    .command('list')
    .description('list the corpora')
    .addHelpText('after', example('tagwright corpus list'))
    .action((_flags, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal }) => {
        for (const { name, source, photoCount: photos, isCollected } of (await useCases()).corpora(workbench))
          terminal.result(
            { name, source, photos, collected: Boolean(isCollected) },
            `${name}  ${plural(photos, 'photo')}  ${source ?? (isCollected ? 'from the web' : '')}`,
          );
      }),
    );

  corpus
    .command('rename')
    .description('give a corpus another name')
    .argument('<corpus>', 'its name', notBlank)
    .argument('<name>', 'its new name', notBlank)
    .addHelpText('after', example('tagwright corpus rename example.org "Harbour news"'))
    .action((given: string, name: string, _flags, command: Command) =>
      withDecision(command, async ({ workbench }) =>
        (await useCases()).renameCorpus(workbench, await idOf(workbench, given), name),
      ),
    );

  corpus
    .command('remove')
    .description(
      'remove a corpus with its watches, topics and collected pictures; your own photos and their keywords stay',
    )
    .argument('<corpus>', 'its name', notBlank)
    .addHelpText('after', example('tagwright corpus remove news'))
    .action((given: string, _flags, command: Command) =>
      withDecision(command, async ({ workbench }) =>
        (await useCases()).removeCorpus(workbench, await idOf(workbench, given)),
      ),
    );
}
