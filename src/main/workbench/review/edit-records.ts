import { basename } from 'node:path';
import { daysOf } from '../../../shared/dates.ts';
import {
  CATALOGUE_FIELDS,
  type Catalogued,
  type Decided,
  type SharedRecord,
} from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { UserError } from '../../../shared/user-error.ts';
import { decide } from '../../library/decisions.ts';
import { editPhoto, textsAmong } from '../../library/descriptions.ts';
import { getPhoto } from '../../library/photos.ts';
import type { Workbench } from '../workbench.ts';

const tidy = (text: string) => text.normalize().replaceAll('\0', '').replaceAll('\r\n', '\n').trim();

/** Archivists write 00 for a month or a day that is not known. */
function checkDate(date = ''): void {
  const [year, month, day] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(date)?.slice(1).map(Number) ?? [];
  if (year && (month! > 12 || day! > new Date(year, month || 1, 0).getDate()))
    throw new UserError(`There is no day ${date}. Write the year, the month and the day, in that order.`);
}

/** Changes only the fields that are given, as one decision. An empty text clears its field. No file is touched. */
export function editRecords({ library }: Workbench, photoIds: number[], given: Catalogued): Decided {
  const fields = CATALOGUE_FIELDS.filter((field) => given[field] !== undefined);
  const texts: Catalogued = Object.fromEntries(fields.map((field) => [field, tidy(given[field]!)]));
  checkDate(texts.date);
  return decide(library, 'edit', () => {
    const photos = photoIds.map((id) => getPhoto(library, id));
    for (const { id } of photos) editPhoto(library, id, texts);
    const verb = Object.values(texts).some(Boolean) ? 'Changed' : 'Cleared';
    const target = photos.length === 1 ? basename(photos[0]!.file) : plural(photos.length, 'photo');
    const remarks = [
      texts.identifier && photos.length > 1 && '; they are now exported as one row',
      texts.date && !daysOf(texts.date) && '; the date has no year to search by',
    ];
    return `${verb} the ${new Intl.ListFormat('en-GB').format(fields)} of ${target}${remarks.filter(Boolean).join('')}`;
  });
}

export const sharedRecord = ({ library }: Workbench, photoIds: number[]): SharedRecord =>
  Object.fromEntries(
    CATALOGUE_FIELDS.map((field) => {
      const [first = '', other] = textsAmong(library, photoIds, field);
      return [field, other === undefined ? first : null];
    }),
  ) as SharedRecord;
