import type { Database } from 'better-sqlite3';
import type { LibraryArea } from '../../shared/areas.ts';

/** A table that no answer depends on, such as the journal, is in none. */
const TABLES_OF_AREA: Record<LibraryArea, string[]> = {
  photos: [
    'root',
    'photo',
    'photo_fields',
    'corpus',
    'appearance',
    'missing_photo',
    'write_failure',
    'left_sidecar',
  ],
  taggings: ['photo_keyword'],
  vocabulary: ['keyword', 'synonym', 'translation', 'other_parent', 'sensitive_term', 'setting'],
  vectors: ['vector'],
  topics: [
    'discovery',
    'discovery_photo',
    'topic',
    'topic_note',
    'topic_name',
    'topic_photo',
    'topic_keyword',
  ],
  sources: ['watch', 'watch_check', 'setting'],
  history: ['decision', 'job'],
};

/** Makes this connection report the area of each row that it changes, so that no query can forget to. */
export function reportAreas(db: Database, onChange: (area: LibraryArea) => unknown): void {
  db.function('report_area', (area) => void onChange(area as LibraryArea));
  for (const [area, tables] of Object.entries(TABLES_OF_AREA)) {
    for (const table of tables) {
      for (const event of ['INSERT', 'UPDATE', 'DELETE'])
        db.exec(
          `CREATE TEMP TRIGGER ${area}_${event}_${table} AFTER ${event} ON main.${table} BEGIN SELECT report_area('${area}'); END`,
        );
    }
  }
}
