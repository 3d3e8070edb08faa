import type { Command } from 'commander';
import { plural } from '../../../shared/plural.ts';
import { each, example, notBlank, probability, withWorkbench } from '../context.ts';

interface Flags {
  above?: number;
  keyword?: string[];
  dryRun?: boolean;
}

export function acceptCommand(program: Command): void {
  program
    .command('accept')
    .description("accept each photo's own sure suggestions, as one decision; no file is written")
    .argument('<sources...>', 'photos of the library, folders of them, or corpora', each(notBlank))
    .option(
      '--above <probability>',
      'from this probability on, in place of the one that is sure',
      probability,
    )
    .option('--keyword <keyword>', 'only this keyword; may be repeated', each(notBlank))
    .option('--dry-run', 'show what would be accepted, and change nothing')
    .addHelpText(
      'after',
      example(
        'tagwright accept new-scans --dry-run',
        'tagwright accept new-scans --keyword harbour --above 0.9',
      ),
    )
    .action((sources: string[], { above, keyword, dryRun }: Flags, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal, work }) => {
        const { library } = workbench;
        const { photoIdsOfSources } = await import('../../workbench/folders/roots.ts');
        const { keywordIdMeant } = await import('../../workbench/keywords/typed-keywords.ts');
        const { acceptanceInWords, acceptInBulk, byKeyword, sureSuggestions } =
          await import('../../workbench/review/accept-in-bulk.ts');
        const photoIds = await photoIdsOfSources(workbench, sources, work);
        const keywordIds = keyword?.map((typed) => keywordIdMeant(library, typed));
        const sure = await sureSuggestions(workbench, { photoIds, above, keywordIds }, work);
        const keywords = byKeyword(library, sure).map(([path, some]) => ({
          keyword: path,
          photos: some.length,
        }));
        const { id, ...outcome } = dryRun
          ? { id: null, summary: `Would accept ${acceptanceInWords(library, sure)}`, accepted: sure.length }
          : acceptInBulk(workbench, sure);
        terminal.result(
          { decision: id, ...outcome, keywords },
          [...keywords.map((one) => `${one.keyword}  ${plural(one.photos, 'photo')}`), outcome.summary].join(
            '\n',
          ),
        );
      }),
    );
}
