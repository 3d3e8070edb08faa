import { tidy } from '../markup.ts';
import { creditOfFile, FILE_INFO, queryWiki, THUMBNAIL_WIDTH } from './mediawiki.ts';
import type { Source } from './source.ts';

/** The most extracts that one call gives. */
const PAGE_SIZE = 20;
const LONGEST_QUERY = 300;

/** The lead picture and the introduction of each article found. The picture's credit takes a call of its own. */
export const wikipedia: Source = async function* (query, { web, limit, language }) {
  const host = `${language}.wikipedia.org`;
  const search = {
    generator: 'search',
    gsrsearch: query.slice(0, LONGEST_QUERY),
    gsrnamespace: 0,
    gsrlimit: PAGE_SIZE,
    prop: 'pageimages|extracts|info',
    inprop: 'url',
    piprop: 'thumbnail|name',
    pithumbsize: THUMBNAIL_WIDTH,
    pilicense: 'free',
    exintro: 1,
    explaintext: 1,
    exlimit: PAGE_SIZE,
  };
  for await (const pages of queryWiki(web, host, search, limit)) {
    const titles = pages.flatMap(({ pageimage }) => (pageimage ? `File:${pageimage}` : [])).join('|');
    const files = titles
      ? await Array.fromAsync(queryWiki(web, host, { titles, ...FILE_INFO }, PAGE_SIZE))
      : [];
    // The reply has the language's own word for "File", and spaces for underscores.
    const credits = new Map(
      files.flat().map((file) => [file.title.replace(/^[^:]*:/, ''), creditOfFile(file)]),
    );
    yield {
      hits: pages.flatMap(({ title, thumbnail, pageimage, extract, fullurl, terms }) => {
        const page = fullurl ?? `https://${host}/wiki/${encodeURIComponent(title.replaceAll(' ', '_'))}`;
        const credit = credits.get(pageimage?.replaceAll('_', ' ') ?? '');
        return thumbnail
          ? [
              {
                ...credit,
                addresses: [thumbnail.source],
                page,
                title,
                text: tidy(extract ?? terms?.description?.[0]),
              },
            ]
          : [];
      }),
    };
  }
};
