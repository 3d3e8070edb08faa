import type { Command } from 'commander';
import { outsideChangesInWords } from '../../../shared/outside-changes.ts';
import { plural } from '../../../shared/plural.ts';
import { heldBackInWords, remarkOn, type WriteLine } from '../../../shared/writing.ts';
import { each, example, notBlank, withWorkbench } from '../context.ts';

function asText(line: WriteLine): string {
  const { target, status, add, remove, reason = remarkOn(line) } = line;
  return [
    status,
    target,
    ...add.map((one) => `+${one}`),
    ...remove.map((one) => `-${one}`),
    ...(reason ? [`(${reason})`] : []),
  ].join('  ');
}

export function writeCommand(program: Command): void {
  program
    .command('write')
    .description('write the keywords to sidecars, leaving the originals as they are')
    .argument('[paths...]', 'only these photos or folders', each(notBlank))
    .option('--dry-run', 'show what would change in each file, and change nothing')
    .option(
      '--embed',
      'write inside the pictures, as Lightroom needs for JPEG and TIFF; this changes originals',
    )
    .option('--texts', 'also write the titles, captions, dates and identifiers that you have edited')
    .addHelpText('after', example('tagwright write --dry-run', 'tagwright write archive/1920 --embed'))
    .action(
      (
        paths: string[],
        { dryRun, embed = false, texts: withTexts }: Partial<Record<'dryRun' | 'embed' | 'texts', boolean>>,
        command: Command,
      ) =>
        withWorkbench(command, async ({ workbench, terminal, work }) => {
          const { plannedWrites, writeKeywords } = await import('../../workbench/writing/write-keywords.ts');
          const { photoIdsAt } = await import('../../workbench/folders/roots.ts');
          const request = {
            embed,
            withTexts,
            photoIds: paths.length > 0 ? photoIdsAt(workbench, paths) : undefined,
          };
          const counts = { planned: 0, written: 0, unchanged: 0, failed: 0 };
          let removed = 0;
          for await (const line of (dryRun ? plannedWrites : writeKeywords)(workbench, request, work)) {
            const { file, target, status, add, remove, texts, reason, movedFrom, outside } = line;
            const notice = outside && outsideChangesInWords(outside, { isWriting: true });
            if (notice) terminal.note(`${file}: ${notice}.`);
            removed += outside?.removed.length ?? 0;
            counts[status]++;
            terminal.result(
              { file, target, status, add, remove, texts, reason, movedFrom, outside },
              status !== 'unchanged' || reason ? asText(line) : undefined,
            );
          }
          const changed = dryRun
            ? `${plural(counts.planned, 'file')} would be written`
            : `${plural(counts.written, 'file')} written`;
          terminal.note(
            `${changed}, ${counts.unchanged} unchanged${counts.failed > 0 ? `, ${counts.failed} failed and still to be written` : ''}.`,
          );
          const { heldBack } = await import('../../workbench/writing/wanted-keywords.ts');
          const held = heldBackInWords(heldBack(workbench.library, request.photoIds));
          if (held) terminal.note(held);
          if (removed > 0)
            terminal.note(
              `The library ${dryRun ? 'would lose' : 'lost'} ${plural(removed, 'keyword')} that another program removed.`,
            );
          if (counts.failed > 0) process.exitCode = 1;
        }),
    );
}
