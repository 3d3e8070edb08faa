// A photo's identifier, title, caption and date.
import { daysOf } from '../../shared/dates.ts';
import { CATALOGUE_FIELDS, type Catalogued } from '../../shared/domain.ts';
import type { Library } from './library.ts';

export const describedAs = (library: Library, id: number) =>
  library.get<Record<keyof Catalogued, string | null>>(
    'SELECT identifier, title, caption, date FROM photo WHERE id = ?',
    id,
  )!;

/** Undefined if it had none, or if a table's date or an edit hides it. */
export const dateInFile = (library: Library, id: number): string | undefined =>
  library.column<string>(
    "SELECT date FROM photo WHERE id = ? AND date NOT NULL AND catalogued ->> 'date' IS NULL AND catalogued ->> '$.edited.date' IS NULL",
    id,
  )[0];

/** A table's texts, and those that a person edited. An edit that is empty has cleared its field. */
type Given = Catalogued & { edited?: Catalogued };

const givenTo = (library: Library, id: number): Given =>
  library.json<Given>('SELECT catalogued FROM photo WHERE id = ?', id) ?? {};

export const editedTexts = (library: Library, id: number): Catalogued => givenTo(library, id).edited ?? {};

function store(
  library: Library,
  id: number,
  given: Given,
  texts: Partial<Record<keyof Catalogued, string | null>>,
): void {
  const [identifier, title, caption, date] = CATALOGUE_FIELDS.map((field) => texts[field] || null);
  const [firstDay = null, lastDay = null] = daysOf(date ?? '') ?? [];
  library.run(
    `UPDATE photo SET (catalogued, identifier, title, caption, date, first_day, last_day) =
       (nullif(@json, '{}'), @identifier, @title, @caption, @date, @firstDay, @lastDay) WHERE id = @id`,
    { id, json: JSON.stringify(given), identifier, title, caption, date, firstDay, lastDay },
  );
}

/** What a table has given, now or before, beats what the file says. An edit beats both, until the table says something new. */
export function describePhoto(
  library: Library,
  id: number,
  ofFile: Catalogued,
  ofTable: Catalogued = {},
): void {
  const given = givenTo(library, id);
  for (const field of CATALOGUE_FIELDS) {
    if (!ofTable[field]) continue;
    if (given[field] && given[field] !== ofTable[field]) delete given.edited?.[field];
    given[field] = ofTable[field];
  }
  store(library, id, given, { ...ofFile, ...given, ...given.edited });
}

export function editPhoto(library: Library, id: number, texts: Catalogued): void {
  const given = givenTo(library, id);
  store(
    library,
    id,
    { ...given, edited: { ...given.edited, ...texts } },
    { ...describedAs(library, id), ...texts },
  );
}

/** Up to two of the texts that these photos have in a field, which tells whether they agree. */
export const textsAmong = (library: Library, photoIds: number[], field: keyof Catalogued): string[] =>
  library.column(
    `SELECT DISTINCT ifnull(${field}, '') FROM json_each(?) CROSS JOIN photo ON photo.id = value LIMIT 2`,
    JSON.stringify(photoIds),
  );

export const countEdited = (library: Library): number =>
  library.column<number>("SELECT count(*) FROM photo WHERE catalogued ->> 'edited' <> '{}'")[0]!;

export const identifiedPhotos = (library: Library) =>
  library.all<{ id: number; identifier: string }>(
    'SELECT id, identifier FROM photo WHERE identifier NOT NULL',
  );
