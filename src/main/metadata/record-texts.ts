// A photo's identifier, title, caption and date, as XMP properties.
import { CATALOGUE_FIELDS, type Catalogued } from '../../shared/domain.ts';

const DC = 'http://purl.org/dc/elements/1.1/';

export const RECORD_PROPERTIES = {
  identifier: { tag: 'XMP-dc:Identifier', xmp: ['dc', DC, 'identifier'], list: undefined },
  title: { tag: 'XMP-dc:Title', xmp: ['dc', DC, 'title'], list: 'Alt' },
  caption: { tag: 'XMP-dc:Description', xmp: ['dc', DC, 'description'], list: 'Alt' },
  date: {
    tag: 'XMP-photoshop:DateCreated',
    xmp: ['photoshop', 'http://ns.adobe.com/photoshop/1.0/', 'DateCreated'],
    list: undefined,
  },
} as const;

/** Every value of each property in one file: one for each language. */
export type RecordInXmp = { [Field in keyof Catalogued]?: string[] };

/** The fields that a write changes in one file. An empty text is a property that is not there. */
export interface TextChange {
  before: Catalogued;
  after: Catalogued;
}

const XMP_DATE =
  /^\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01])(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?)?)?$/;

/** XMP has no way to say "ca. 1920", so such a date stays in the library. */
export const writableTexts = ({ date, ...others }: Catalogued): Catalogued =>
  date === '' || XMP_DATE.test(date ?? '') ? { ...others, date } : others;

export const differingTexts = (record: RecordInXmp | undefined, wanted: Catalogued) =>
  CATALOGUE_FIELDS.filter(
    (field) => wanted[field] !== undefined && wanted[field] !== (record?.[field]?.[0] ?? ''),
  );

/** Undefined if the file has these texts already. Throws if the change would cost it a translation. */
export function textChange(record: RecordInXmp | undefined, wanted: Catalogued): TextChange | undefined {
  const fields = differingTexts(record, wanted);
  const translated = fields.find((field) => new Set(record?.[field]).size > 1);
  if (translated) throw new Error(`Its ${translated} is in several languages, and the others would be lost`);
  if (fields.length === 0) return undefined;
  return {
    before: Object.fromEntries(fields.map((field) => [field, record?.[field]?.[0] ?? ''])),
    after: Object.fromEntries(fields.map((field) => [field, wanted[field]])),
  };
}

/** What takes a change out of a file as it is now. A text that another program has changed since stays. */
export function reversedTexts({ before, after }: TextChange, now: RecordInXmp | undefined): Catalogued {
  const theirs = differingTexts(now, after);
  const ours = CATALOGUE_FIELDS.filter(
    (field) => field in after && !theirs.includes(field) && new Set(now?.[field]).size <= 1,
  );
  return Object.fromEntries(ours.map((field) => [field, before[field]]));
}
