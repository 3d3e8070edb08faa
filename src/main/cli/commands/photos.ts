import type { Command } from 'commander';
import { example, notBlank, withWorkbench } from '../context.ts';

const PAGE_SIZE = 1000;

export function photosCommand(program: Command): void {
  program
    .command('photos')
    .description('list the photos and their keywords')
    .option('--corpus <name>', 'those of one corpus; collected pictures are listed only so', notBlank)
    .addHelpText('after', example('tagwright photos --json'))
    .action(({ corpus }: { corpus?: string }, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal }) => {
        const { corpusIdOf, photoIds, photosWithKeywords } = await import('../../workbench/browse-photos.ts');
        const ids = photoIds(workbench, {
          corpusId: corpus === undefined ? undefined : corpusIdOf(workbench, corpus),
        });
        if (ids.length === 0)
          terminal.note('The library has no photos. Add some with "tagwright import FOLDER".');
        for (let start = 0; start < ids.length; start += PAGE_SIZE) {
          for (const photo of photosWithKeywords(workbench, ids.slice(start, start + PAGE_SIZE))) {
            terminal.result(
              photo,
              `${photo.file}  ${photo.width}×${photo.height}  ${photo.keywords.join('; ')}`,
            );
          }
        }
      }),
    );
}
