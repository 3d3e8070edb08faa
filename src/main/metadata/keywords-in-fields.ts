// What the fields of a photo's files, taken together, say its keywords are.
import { isKeyword, leafOf, LEVEL_SEPARATOR, levelsOf, tidyKeyword } from '../../shared/keyword-path.ts';
import { FIELD_NAMES, levelSeparator, type FieldName, type Fields } from './fields.ts';
import { isSpoiltCopy } from './spoilt-copies.ts';

const PIPED: FieldName[] = ['hierarchy', 'catalogSets', 'categories', 'acdseeKeywords'];
const HOUSEKEEPING = /^(darktable[|/]|_Digikam_Internal_Tags_|geo:(lat|lon|alt)=)/;

/** A program's own notes, and what no keyword can be. They are never read as keywords, and never removed. */
export const isForeign = (value: string): boolean => HOUSEKEEPING.test(value) || !isKeyword(value);

/** Most values are a short word or two, and this is asked very often. */
const PLAIN = /^\w([\w ]{0,99}\w)?$/;
const tidy = (value: string) => (!PLAIN.test(value) && isKeyword(value) ? tidyKeyword(value) : value);
const valuesOf = (fields: Fields, ...names: FieldName[]) =>
  names.flatMap((name) => fields[name] ?? []).map(tidy);

/** No format escapes its separator, so the other fields tell "AC/DC" from "Places/Oslo". */
function slashedReader(paths: string[], names: string[]): (value: string) => string {
  const known = new Map(paths.toReversed().map((path) => [path.replaceAll(LEVEL_SEPARATOR, '/'), path]));
  const slashedNames = names.filter((name) => name.includes('/'));
  return (value) => {
    const leaf = known.has(value)
      ? ''
      : (slashedNames.find((name) => `/${value}`.endsWith(`/${name}`)) ?? '');
    return (
      known.get(value) ??
      tidy(value.slice(0, value.length - leaf.length).replaceAll('/', LEVEL_SEPARATOR) + leaf)
    );
  };
}

/**
 * The union of all fields, each keyword by its whole path. A flat word that is a level of some path is that level.
 * What a sidecar lists as removed counts only if a field beside that list has it again.
 */
export function keywordsIn(all: Fields[]): string[] {
  const everywhere = (...names: FieldName[]) => all.flatMap((fields) => valuesOf(fields, ...names));
  const subjects = everywhere('subject');
  const pathOfSlashed = slashedReader(everywhere(...PIPED), subjects);
  const removed = new Set(everywhere('removed'));
  const stands = (fields: Fields) => (keyword: string) => Boolean(fields.removed) || !removed.has(keyword);

  const pathsOf = all.map((fields) => [
    ...valuesOf(fields, ...PIPED),
    ...valuesOf(fields, 'tagsList', 'lastKeyword').map(pathOfSlashed),
    ...valuesOf(fields, 'subject').filter((value) => value.includes(LEVEL_SEPARATOR)),
  ]);
  const standing = all.flatMap((fields, i) => pathsOf[i]!.filter(stands(fields)));
  const names = new Set([...subjects, ...pathsOf.flat().flatMap(levelsOf)]);

  const loose = all.flatMap((fields, i) => {
    const paths = [...standing, ...pathsOf[i]!];
    const covered = new Set(
      paths.flatMap((path) => [path.replaceAll(LEVEL_SEPARATOR, '/'), ...levelsOf(path)]),
    );
    const ofField = (name: FieldName, known: Set<string>) =>
      valuesOf(fields, name).filter(
        (value) =>
          !covered.has(value) &&
          (name === 'subject' || !known.has(value)) &&
          !isSpoiltCopy(value, name, known),
      );
    const inIptc = ofField('iptc', names);
    const withWindows = new Set([...names, ...valuesOf(fields, 'windows')]);
    return [
      ...ofField('subject', names),
      ...inIptc.filter((value) => !isSpoiltCopy(value, 'iptc', withWindows)),
      ...ofField('windows', new Set([...names, ...inIptc])),
    ].filter(stands(fields));
  });
  return [...new Set([...standing, ...loose])].filter((keyword) => !isForeign(keyword));
}

/** A field's list never changes, and is asked about once for each keyword. */
const tidied = new WeakMap<string[], Set<string>>();

/** Whether a field has a keyword, in the form that the field can hold. */
export function mentions(fields: Fields, name: FieldName, keyword: string): boolean {
  const values = fields[name];
  if (!values) return false;
  if (!tidied.has(values)) tidied.set(values, new Set(values.map(tidy)));
  const forms = [keyword, keyword.replaceAll(LEVEL_SEPARATOR, '/')];
  if (!levelSeparator(name)) forms.push(leafOf(keyword));
  return forms.some((form) => tidied.get(values)!.has(form));
}

export const KEYWORD_FIELDS = FIELD_NAMES.filter((name) => name !== 'removed');
