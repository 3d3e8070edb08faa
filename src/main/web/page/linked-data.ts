import type { CheerioAPI } from 'cheerio/slim';
import { listOf, objectsOf, stringOf, type JsonObject } from '../json.ts';
import { isoDate, textOfHtml, tidy } from '../markup.ts';

/** The kinds of thing that a page may be, the most telling first. Its site, comments and adverts have dates too. */
const KINDS = [
  /Article|Posting|Report$|Recipe|Review$|Gallery|Photograph|CreativeWork|Artwork/,
  /Page$/,
  /^(Video|Image)Object$/,
];
const MOST_THINGS = 2000;

function parsed(script: string): JsonObject[] {
  // Sites wrap it in CDATA or a comment, and leave line breaks inside its strings.
  const text = script.replace(/<!\[CDATA\[|\]\]>/g, '').replace(/\p{Cc}/gu, ' ');
  try {
    return objectsOf(
      JSON.parse(text.slice(text.search(/[[{]/), Math.max(text.lastIndexOf('}'), text.lastIndexOf(']')) + 1)),
    );
  } catch {
    return [];
  }
}

const pathOf = (address: string | undefined, base: string) =>
  address && URL.parse(address, base)?.pathname.replace(/\/$/, '');

/** When the page was published and by whom, as its JSON-LD says in the terms of schema.org. */
export function linkedData($: CheerioAPI, page: string): { date?: string; author?: string } {
  const things = $('script[type*="ld+json" i]')
    .toArray()
    .flatMap((script) => parsed($(script).text()))
    .flatMap((top) => [top, ...objectsOf(top['@graph'])])
    .flatMap((thing) => [thing, ...objectsOf(thing.mainEntity)])
    .slice(0, MOST_THINGS);
  const byId = new Map(things.filter(({ name }) => name).map((thing) => [thing['@id'], thing]));
  const isThisPage = ({ url, mainEntityOfPage: main }: JsonObject) =>
    [url, objectsOf(main)[0]?.['@id'] ?? main].some(
      (one) => pathOf(stringOf(one), page) === pathOf(page, page),
    );
  const isOf = (kind: RegExp, thing: JsonObject) =>
    listOf(thing['@type']).some((type) => kind.test(stringOf(type)?.split(/[/:]/).at(-1) ?? ''));
  const ranked = [...things.filter(isThisPage), ...things];
  const candidates = KINDS.flatMap((kind) => ranked.filter((thing) => isOf(kind, thing)));

  const dateIn = (name: string) =>
    candidates
      .values()
      .map((thing) => isoDate(tidy(stringOf(listOf(thing[name])[0]))))
      .find(Boolean);
  function nameOf(author: unknown): string[] {
    const [person] = objectsOf(author);
    const name = stringOf(
      person ? (person.name ?? (person['@id'] && byId.get(person['@id'])?.name)) : author,
    );
    return name && !/^https?:/.test(name) ? [name] : [];
  }
  return {
    date: ['datePublished', 'dateCreated', 'uploadDate', 'dateModified'].map(dateIn).find(Boolean),
    author: candidates
      .values()
      .map(({ author, creator }) =>
        textOfHtml(
          tidy(
            listOf(author ?? creator)
              .flatMap(nameOf)
              .join(', '),
          ),
        ),
      )
      .find(Boolean),
  };
}
