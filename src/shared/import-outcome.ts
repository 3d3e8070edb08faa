import type { ImportSummary } from './domain.ts';
import { lossesInWords } from './outside-changes.ts';
import { plural } from './plural.ts';

const counted = (count: number, words: string) => count > 0 && `${count.toLocaleString('en')} ${words}`;

const byOthers = ({ removed, overwritten }: ImportSummary) => [
  removed > 0 && `${plural(removed, 'keyword')} removed by another program`,
  overwritten > 0 && `${plural(overwritten, 'file')} overwritten by another program and queued again`,
];

/** "Added 12 photos and 30 keywords, 1 skipped." */
export function importOutcome(summary: ImportSummary): string {
  const { added, updated, unchanged, keywords, forgotten, offline, skipped, cancelled } = summary;
  if (added + updated + unchanged + forgotten + offline + skipped.length === 0 && !cancelled)
    return 'No pictures were found there.';
  const parts = [
    `${cancelled ? 'Stopped after adding' : 'Added'} ${plural(added, 'photo')}` +
      (keywords > 0 ? ` and ${plural(keywords, 'keyword')}` : ''),
    counted(updated, 'changed or moved'),
    counted(unchanged, 'already known'),
    ...byOthers(summary),
    counted(forgotten, 'taken out earlier and left out'),
    counted(offline, 'offline'),
    counted(skipped.length, 'skipped'),
  ];
  return `${parts.filter(Boolean).join(', ')}.`;
}

/** "Noticed in “scans”: 1 new photo". Undefined if nothing happened that a person would notice. */
export function whatWasPickedUp(folder: string, summary: ImportSummary): string | undefined {
  const { added, updated, keywords } = summary;
  const parts = [
    added > 0 && plural(added, 'new photo'),
    updated > 0 && `${plural(updated, 'photo')} changed or moved`,
    keywords > 0 && plural(keywords, 'new keyword'),
    ...byOthers({ ...summary, removed: 0 }),
  ].filter(Boolean);
  return parts.length > 0
    ? `Noticed in ${folder}: ${parts.join(', ')}${lossesInWords(summary.losses)}`
    : undefined;
}
