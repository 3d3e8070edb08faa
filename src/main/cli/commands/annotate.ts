import type { Command } from 'commander';
import type { Suggestion } from '../../../shared/domain.ts';
import { UserError } from '../../../shared/user-error.ts';
import type { SuggestOptions } from '../../workbench/suggesting/suggest-keywords.ts';
import { each, example, notBlank, wholeNumber, withWorkbench } from '../context.ts';
import { withMethodOptions } from '../method-options.ts';

const rounded = (value: number) => Number(value.toFixed(4));

const asLine = ({ keyword, confidence, sure, restsOn, examples, words, related }: Suggestion) => ({
  keyword,
  confidence: rounded(confidence),
  sure,
  restsOn,
  examples: examples.map(({ file, similarity, topic, source }) => ({
    file,
    similarity: rounded(similarity),
    topic,
    source,
  })),
  words,
  related,
});

const asText = ({ keyword, confidence }: Suggestion) => `${keyword} ${Math.round(100 * confidence)}%`;

export function annotateCommand(program: Command): void {
  withMethodOptions(program.command('annotate'))
    .description('suggest keywords; nothing is added or changed')
    .argument('<sources...>', 'pictures, folders, .jsonl files or corpora', each(notBlank))
    .option('--top <count>', 'this many for each picture, not only the sure ones', wholeNumber(1))
    .addHelpText('after', example('tagwright annotate new-scans --top 5'))
    .action((sources: string[], options: SuggestOptions, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal, work }) => {
        const { annotateSources, whatIsLacking } =
          await import('../../workbench/suggesting/annotate-sources.ts');
        const lacking = whatIsLacking(workbench, options);
        if (lacking) terminal.note(lacking);
        const unreadSources: string[] = [];
        for await (const annotation of annotateSources(workbench, sources, options, work)) {
          const { file } = annotation;
          if ('error' in annotation) {
            terminal.result({ file, error: annotation.error }, `${file}  skipped: ${annotation.error}`);
            if (annotation.isSource) unreadSources.push(annotation.error);
          } else {
            const { suggestions } = annotation;
            const text = suggestions.map(asText).join('; ') || '(no suggestion)';
            terminal.result({ file, suggestions: suggestions.map(asLine) }, `${file}  ${text}`);
          }
        }
        if (unreadSources.length === sources.length) throw new UserError(unreadSources[0]);
      }),
    );
}
