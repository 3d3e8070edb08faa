import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { PHOTO_ORDERS, PHOTO_STATES, type PhotoFilter } from '../../../shared/photo-filter.ts';
import { UserError } from '../../../shared/user-error.ts';
import { example, notBlank, withWorkbench, wholeNumber } from '../context.ts';

const PAGE_SIZE = 1000;

type Flags = Omit<PhotoFilter, 'like'> & { corpus?: string; like?: string; stack?: boolean; top?: number };

export function photosCommand(program: Command): void {
  program
    .command('photos')
    .description('list or search the photos, offline ones too')
    .option('--corpus <name>', 'those of one corpus; collected pictures are listed only so', notBlank)
    .option('--keyword <keyword>', 'by its path, name or synonym, with all that is under it', notBlank)
    .option('--text <words>', 'in paths, identifiers, titles, captions or keywords', notBlank)
    .option('--phrase <text>', 'those that show it, the best first, in any language', notBlank)
    .option('--top <count>', 'with --phrase: this many, however weak', wholeNumber(1))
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
    .addHelpText(
      'after',
      example(
        'tagwright photos --phrase "boats in a harbour"',
        'tagwright photos --keyword harbour --from 1920 --to 1929',
      ),
    )
    .action(({ corpus, like, stack, folder, top, ...rest }: Flags, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal, work }) => {
        const { corpusIdOf, overview, photosWithKeywords } =
          await import('../../workbench/review/browse-photos.ts');
        const { knownPathOf } = await import('../../workbench/folders/roots.ts');
        const { findPhotos, pictureToMatch } = await import('../../workbench/review/find-photos.ts');
        const corpusId = corpus === undefined ? undefined : corpusIdOf(workbench, corpus);
        if (top !== undefined && !rest.phrase) throw new UserError('--top goes with --phrase.');
        if (rest.phrase)
          await (await import('../../workbench/words/prepare-words.ts')).prepareForPhrases(workbench, work);
        const filter: PhotoFilter = {
          ...rest,
          atLeast: top,
          corpusId,
          folder: folder && knownPathOf(workbench.library, resolve(folder)),
          isStacked: stack,
          like: like ? await pictureToMatch(workbench, like, work) : undefined,
        };
        const { ids: all, stacks, weakFrom } = await findPhotos(workbench, filter);
        const ids = all.subarray(0, top ?? weakFrom);
        const weak = new Set(ids.subarray(weakFrom ?? ids.length));
        const stacked = new Map(stacks.map(([first, ...others]) => [first, others]));
        if (ids.length === 0)
          terminal.note(
            overview(workbench).photoCount > 0
              ? `No photo matches${all.length > 0 ? ' well. --top 10 lists the nearest' : ''}.`
              : 'The library has no photos. Add some with "tagwright import FOLDER".',
          );
        for (let start = 0; start < ids.length; start += PAGE_SIZE) {
          for (const photo of photosWithKeywords(workbench, [...ids.subarray(start, start + PAGE_SIZE)])) {
            const others = stacked.has(photo.id)
              ? photosWithKeywords(workbench, stacked.get(photo.id)!).map(({ file }) => file)
              : undefined;
            const marks = `${weak.has(photo.id) ? '  (weak match)' : ''}${photo.offline ? '  (offline)' : ''}${others ? `  (and ${others.length} alike)` : ''}`;
            terminal.result(
              { ...photo, stack: others, weak: rest.phrase ? weak.has(photo.id) : undefined },
              `${photo.file}  ${photo.width}×${photo.height}  ${photo.keywords.join('; ')}${marks}`,
            );
          }
        }
      }),
    );
}
