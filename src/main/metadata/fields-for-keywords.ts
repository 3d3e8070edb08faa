// How a file's fields must change to say these keywords, and how such a change is taken back.
import { leafOf, LEVEL_SEPARATOR, levelsOf } from '../../shared/keyword-path.ts';
import { without, within } from '../../shared/lists.ts';
import {
  changedFields,
  levelSeparator,
  withoutEmpty,
  XMP_FIELDS,
  type FieldName,
  type Fields,
  type Metadata,
} from './fields.ts';
import { IPTC_KEYWORD_BYTES } from './iptc.ts';
import { isForeign, KEYWORD_FIELDS, keywordsIn } from './keywords-in-fields.ts';

const ALWAYS_WRITTEN: FieldName[] = ['subject', 'hierarchy'];

function cutForIptc(name: string): string {
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(IPTC_KEYWORD_BYTES));
  return name.slice(0, read).trimEnd();
}

/** What a field cannot hold is left out of it. The XMP fields have everything. */
function formsIn(field: FieldName, names: string[], hasLegacyIptc = false): string[] {
  if (field === 'windows') return names.filter((name) => !/[;\u{10000}-\u{10ffff}]/u.test(name));
  if (field !== 'iptc') return names;
  return names.filter((name) => !hasLegacyIptc || /^[ -~\xa0-\xff]*$/.test(name)).map(cutForIptc);
}

/** Subject and HierarchicalSubject, and each other field that the file has, since a stale one hides or revives keywords. */
export function fieldsFor(keywords: string[], { fields, hasLegacyIptc }: Metadata): Fields {
  const foreignLevels = KEYWORD_FIELDS.flatMap((field) =>
    (fields[field] ?? [])
      .filter(isForeign)
      .flatMap((value) => value.split(levelSeparator(field) ?? LEVEL_SEPARATOR)),
  );
  const entries = KEYWORD_FIELDS.filter((field) => fields[field] || ALWAYS_WRITTEN.includes(field)).map(
    (field) => {
      const separator = levelSeparator(field);
      const needed = separator
        ? keywords.map((keyword) => keyword.replaceAll(LEVEL_SEPARATOR, separator))
        : formsIn(field, keywords.map(leafOf), hasLegacyIptc);
      const harmless = separator
        ? []
        : formsIn(field, [...keywords, ...keywords.flatMap(levelsOf), ...foreignLevels], hasLegacyIptc);
      const allowed = new Set([...needed, ...harmless]);
      const kept = (fields[field] ?? []).filter((value) => allowed.has(value) || isForeign(value));
      return [field, [...new Set([...kept, ...needed])]];
    },
  );
  return withoutEmpty(Object.fromEntries(entries) as Fields);
}

/** With whatever must be listed as removed to outweigh the original's own keywords. */
function overruling(fields: Fields, original: Fields): Fields {
  const wanted = keywordsIn([fields]);
  const removed: string[] = [];
  for (;;) {
    const now = withoutEmpty({ ...fields, removed });
    const surplus = without(keywordsIn([now, original]), [...wanted, ...removed]);
    if (surplus.length === 0) return now;
    removed.push(...surplus);
  }
}

/**
 * A sidecar's fields for these keywords. It gets each XMP field that its picture has, if only as an empty list, since
 * readers fall back on the picture's for a field that the sidecar lacks.
 */
export function sidecarFieldsFor(keywords: string[], sidecar: Fields, original: Fields): Fields {
  const shadowed = XMP_FIELDS.filter((field) => original[field]);
  const start = { ...Object.fromEntries(shadowed.map((field) => [field, original[field]])), ...sidecar };
  return {
    ...Object.fromEntries(shadowed.map((field) => [field, []])),
    ...overruling(fieldsFor(keywords, { fields: start }), original),
  };
}

/** What a file said before a write. Where there was no sidecar yet, readers saw its picture's keywords. */
export const saidBefore = (
  { isNew, before }: { isNew: boolean; before: Fields },
  original: Fields = {},
): Fields => (isNew ? sidecarFieldsFor(keywordsIn([original]), {}, original) : before);

/** Takes the change from `before` to `after` out of a file as it is `now`. What others did since stays. */
export function reversed(before: Fields, after: Fields, now: Metadata): Fields {
  const fields = { ...now.fields };
  for (const field of changedFields(before, after)) {
    const [old = [], ours = [], present = []] = [before[field], after[field], now.fields[field]];
    fields[field] = [...new Set([...without(old, without(ours, present)), ...without(present, ours)])];
  }
  // Another program may have copied our keywords to fields that we never wrote.
  const had = keywordsIn([before]);
  const result = withoutEmpty(fields);
  const added = without(keywordsIn([after]), had);
  const left = keywordsIn([result]);
  if (within(left, added).length === 0) return result;
  const cleaned = fieldsFor(without(left, added), { ...now, fields: result });
  return withoutEmpty({ ...cleaned, removed: result.removed });
}
