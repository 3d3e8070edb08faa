import type { Command } from 'commander';
import { example, notBlank, wholeNumber, withWorkbench } from '../context.ts';

export function reviewCommand(program: Command): void {
  program
    .command('review')
    .description("list a keyword's candidates, the surest first, or without one the keywords that look wrong")
    .argument('[keyword]', 'its whole path', notBlank)
    .option('--depth <count>', 'how many of the likeliest photos to judge', wholeNumber(1), 200)
    .addHelpText('after', example('tagwright review harbour', 'tagwright review'))
    .action((keyword: string | undefined, { depth }: { depth: number }, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal, work }) => {
        const { candidatesOf, doubts } = await import('../../workbench/review/find-proposals.ts');
        await (await import('../../workbench/words/prepare-words.ts')).prepareWords(workbench, work);
        const { proposals, mayBeMore } = await (keyword === undefined
          ? doubts(workbench, { depth, waitsFor: 'everything' })
          : candidatesOf(workbench, { keyword, depth, waitsFor: 'everything' }));
        for (const {
          photo: { file },
          keyword: path,
          confidence,
          sure,
        } of proposals)
          terminal.result(
            { file, keyword: path, confidence: Number(confidence.toFixed(4)), sure },
            `${file}  ${path} ${Math.round(100 * confidence)}%`,
          );
        if (mayBeMore) terminal.note('A greater --depth may find more.');
      }),
    );
}
