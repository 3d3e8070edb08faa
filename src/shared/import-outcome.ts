import type { ImportSummary } from './domain.ts';
import { plural } from './plural.ts';

/** "Added 12 photos with 30 keywords, 1 skipped." */
export function importOutcome({
  added,
  updated,
  unchanged,
  keywords,
  removed,
  offline,
  skipped,
  cancelled,
}: ImportSummary): string {
  if (added + updated + unchanged + offline + skipped.length === 0 && !cancelled)
    return 'No pictures were found there.';
  const parts = [
    `${cancelled ? 'Stopped after adding' : 'Added'} ${plural(added, 'photo')}` +
      (keywords > 0 ? ` and ${plural(keywords, 'keyword')}` : ''),
    updated > 0 && `${updated.toLocaleString('en')} changed or moved`,
    unchanged > 0 && `${unchanged.toLocaleString('en')} already known`,
    removed > 0 && `${plural(removed, 'keyword')} removed by another program`,
    offline > 0 && `${offline.toLocaleString('en')} offline`,
    skipped.length > 0 && `${skipped.length.toLocaleString('en')} skipped`,
  ];
  return `${parts.filter(Boolean).join(', ')}.`;
}
