import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { PHOTO_ORDERS, PHOTO_STATES, type PhotoFilter } from '../../../shared/photo-filter.ts';
import { example, notBlank, withWorkbench } from '../context.ts';

const PAGE_SIZE = 1000;

type Flags = Omit<PhotoFilter, 'like'> & { corpus?: string; like?: string; stack?: boolean };

export function photosCommand(program: Command): void {
  program
    .command('photos')
    .description('list or search the photos, offline ones too')
    .option('--corpus <name>', 'those of one corpus; collected pictures are listed only so', notBlank)
    .option('--keyword <keyword>', 'by its path, name or synonym, with all that is under it', notBlank)
    .option('--text <words>', 'in paths, identifiers, titles, captions or keywords', notBlank)
    .option('--folder <folder>', 'under this folder', notBlank)
    .option('--from <date>', 'dated in or after this year, month or day', notBlank)
    .option('--to <date>', 'dated in or before it', notBlank)
    .addOption(new Option('--state <state>', '"bare" is without keywords').choices(Object.keys(PHOTO_STATES)))
    .addOption(
      new Option('--order <order>', '"teaching" is what would teach most first').choices(
        Object.keys(PHOTO_ORDERS),
      ),
    )
    .option('--like <picture>', 'those most like a picture, the nearest first', notBlank)
    .option('--stack', 'one line for each burst or set of duplicates')
    .addHelpText('after', example('tagwright photos --keyword harbour --from 1920 --to 1929'))
    .action(({ corpus, like, stack, folder, ...rest }: Flags, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal, work }) => {
        const { corpusIdOf, overview, photosWithKeywords } =
          await import('../../workbench/review/browse-photos.ts');
        const { findPhotos, pictureToMatch } = await import('../../workbench/review/find-photos.ts');
        const corpusId = corpus === undefined ? undefined : corpusIdOf(workbench, corpus);
        const filter: PhotoFilter = {
          ...rest,
          corpusId,
          folder: folder && resolve(folder),
          isStacked: stack,
          like: like ? await pictureToMatch(workbench, like, work) : undefined,
        };
        const { ids, stacks } = await findPhotos(workbench, filter);
        const stacked = new Map(stacks.map(([first, ...others]) => [first, others]));
        if (ids.length === 0)
          terminal.note(
            overview(workbench).photoCount > 0
              ? 'No photo matches.'
              : 'The library has no photos. Add some with "tagwright import FOLDER".',
          );
        for (let start = 0; start < ids.length; start += PAGE_SIZE) {
          for (const photo of photosWithKeywords(workbench, [...ids.subarray(start, start + PAGE_SIZE)])) {
            const others = stacked.has(photo.id)
              ? photosWithKeywords(workbench, stacked.get(photo.id)!).map(({ file }) => file)
              : undefined;
            const marks = `${photo.offline ? '  (offline)' : ''}${others ? `  (and ${others.length} alike)` : ''}`;
            terminal.result(
              { ...photo, stack: others },
              `${photo.file}  ${photo.width}×${photo.height}  ${photo.keywords.join('; ')}${marks}`,
            );
          }
        }
      }),
    );
}
