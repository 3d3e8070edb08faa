import { LEVEL_SEPARATOR, levelsOf } from '../../shared/keyword-path.ts';
import { without } from '../../shared/lists.ts';
import { changedFields, levelSeparator, type Fields } from './fields.ts';
import { KEYWORD_FIELDS, keywordsIn, mentions } from './keywords-in-fields.ts';

/** The fields of each file that carries keywords for a photo, by the file's role. A renamed file keeps its role. */
export type Carried = Record<string, Fields>;

const listedAsRemoved = (carried: Carried) => Object.values(carried).flatMap(({ removed }) => removed ?? []);

/** What a file has newly gained, though an old list of removals or a sidecar that is gone would hide that. */
function gainedUnseen(before: Carried, now: Carried): string[] {
  const seenBefore = keywordsIn(Object.keys(now).map((role) => before[role] ?? {}));
  const inAnyFile = keywordsIn(Object.values(now).map((fields) => ({ ...fields, removed: undefined })));
  const has = (fields: Fields | undefined, keyword: string) =>
    KEYWORD_FIELDS.some((name) => mentions(fields ?? {}, name, keyword));
  const newlyListed = without(listedAsRemoved(now), listedAsRemoved(before));
  return without(inAnyFile, [...seenBefore, ...newlyListed]).filter((keyword) =>
    Object.keys(now).some((role) => has(now[role], keyword) && !has(before[role], keyword)),
  );
}

/**
 * What other programs did to a photo's keywords between two readings. Many edit one field or one file only, so a
 * keyword that any of them dropped is removed. A sidecar that is gone removes nothing.
 */
export function outsideEdits(before: Carried, now: Carried): { added: string[]; removed: string[] } {
  if (Object.entries(now).every(([role, fields]) => changedFields(before[role] ?? {}, fields).length === 0))
    return { added: [], removed: [] };
  const [had, has] = [before, { ...before, ...now }].map((carried) => keywordsIn(Object.values(carried))) as [
    string[],
    string[],
  ];

  const held = new Set(has);
  const parents = new Set(
    has.flatMap((path) => levelsOf(path).map((_, i, levels) => levels.slice(0, i).join(LEVEL_SEPARATOR))),
  );

  function wasDropped(keyword: string, role: string): boolean {
    const [old = {}, fields] = [before[role], now[role]!];
    const isGone = !KEYWORD_FIELDS.some((name) => mentions(fields, name, keyword));
    // Programs differ in whether a flat list has the parents too.
    const isParent = parents.has(keyword);
    return KEYWORD_FIELDS.some(
      (name) =>
        mentions(old, name, keyword) &&
        !mentions(fields, name, keyword) &&
        (levelSeparator(name) || !isParent) &&
        (isGone || fields[name] || name === 'subject'),
    );
  }

  // A program that drops our list of removals has added nothing.
  const gained = without(has, [...had, ...listedAsRemoved(before)]);
  return {
    added: [...new Set([...gained, ...gainedUnseen(before, now)])],
    removed: had.filter(
      (keyword) => !held.has(keyword) || Object.keys(now).some((role) => wasDropped(keyword, role)),
    ),
  };
}
