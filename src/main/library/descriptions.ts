// A photo's identifier, title, caption and date.
import { daysOf } from '../../shared/dates.ts';
import type { Catalogued } from '../../shared/domain.ts';
import type { Library } from './library.ts';

export const describedAs = (library: Library, id: number) =>
  library.get<Record<keyof Catalogued, string | null>>(
    'SELECT identifier, title, caption, date FROM photo WHERE id = ?',
    id,
  )!;

/** Undefined if it had none, or if a table's date hides it. */
export const dateInFile = (library: Library, id: number): string | undefined =>
  library.column<string>(
    "SELECT date FROM photo WHERE id = ? AND date NOT NULL AND catalogued ->> 'date' IS NULL",
    id,
  )[0];

/** What a table has given, now or before, beats what the file says. */
export function describePhoto(
  library: Library,
  id: number,
  ofFile: Catalogued,
  ofTable: Catalogued = {},
): void {
  const given = Object.entries(ofTable).filter(([, text]) => text);
  const catalogued: Catalogued = {
    ...library.json<Catalogued>('SELECT catalogued FROM photo WHERE id = ?', id),
    ...Object.fromEntries(given),
  };
  const { identifier = null, title = null, caption = null, date = null } = { ...ofFile, ...catalogued };
  const [firstDay = null, lastDay = null] = daysOf(date ?? '') ?? [];
  library.run(
    `UPDATE photo SET (catalogued, identifier, title, caption, date, first_day, last_day) =
       (nullif(@json, '{}'), @identifier, @title, @caption, @date, @firstDay, @lastDay) WHERE id = @id`,
    { id, json: JSON.stringify(catalogued), identifier, title, caption, date, firstDay, lastDay },
  );
}

export const identifiedPhotos = (library: Library) =>
  library.all<{ id: number; identifier: string }>(
    'SELECT id, identifier FROM photo WHERE identifier NOT NULL',
  );
