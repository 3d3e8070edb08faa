// The values of IIIF Presentation 2 and 3, which spell the same things differently.
import { listOf, objectsOf, stringOf, type JsonObject } from '../json.ts';
import { textOfHtml, tidy } from '../markup.ts';

const NO_LANGUAGE = 'none';

/** A link is an address, or an object that has one. */
export function idOf(link: unknown): string | undefined {
  const [first] = listOf(link);
  const [object] = objectsOf(first);
  return stringOf(object ? (object.id ?? object['@id']) : first);
}

/** Without version 2's prefix: "sc:Manifest" is "Manifest". */
export const typeOf = (resource: JsonObject): string =>
  stringOf(listOf(resource.type ?? resource['@type'])[0])?.replace(/^\w+:/, '') ?? '';

/** Version 3 maps languages to lists, and version 2 tags each value. */
function tagged(property: unknown): { language: string; value: unknown }[] {
  return listOf(property).flatMap((one) => {
    const [object] = objectsOf(one);
    if (!object) return [{ language: NO_LANGUAGE, value: one }];
    if ('@value' in object)
      return [{ language: stringOf(object['@language']) ?? NO_LANGUAGE, value: object['@value'] }];
    return Object.entries(object).flatMap(([language, values]) =>
      listOf(values).map((value) => ({ language, value })),
    );
  });
}

/** The specification has HTML begin with "<" and end with ">". Publishers also put tags inside plain text. */
const asText = (value = '') => (/<\/[a-z]+>|<br\b/i.test(value) ? textOfHtml(value) : tidy(value));

/** In the wanted language, or else those of no language, or else those of the first one. */
export function textsOf(property: unknown, wanted: string): string[] {
  const byLanguage = Map.groupBy(tagged(property), ({ language }) => language.toLowerCase());
  const main = (language: string) => language.split('-')[0];
  const languages = [...byLanguage.keys()];
  const chosen =
    languages.find((one) => one === wanted) ??
    languages.find((one) => main(one) === main(wanted)) ??
    languages.find((one) => one === NO_LANGUAGE) ??
    languages[0];
  return byLanguage.get(chosen ?? '')?.flatMap(({ value }) => asText(stringOf(value)) ?? []) ?? [];
}

/** The values of the metadata entries whose label fits, in any of its languages. */
export const metadataOf = ({ metadata }: JsonObject, label: RegExp, wanted: string): string[] =>
  objectsOf(metadata)
    .filter((entry) => tagged(entry.label).some(({ value }) => label.test(stringOf(value)?.trim() ?? '')))
    .flatMap(({ value }) => textsOf(value, wanted));
