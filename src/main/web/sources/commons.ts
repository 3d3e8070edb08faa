import { creditOfFile, FILE_INFO, queryWiki } from './mediawiki.ts';
import type { Source } from './source.ts';

/** The most thumbnails that one call makes. */
const PAGE_SIZE = 50;
const LONGEST_QUERY = 280;
const HOUSEKEEPING =
  /\b(files?|images?|media|photo(graph)?s?|uploaded|self-published|pages|licen[cs]e|warning|flickr|wiki\w*)\b|^(PD|CC|GFDL)\b/i;

export const commons: Source = async function* (query, { web, limit }) {
  const search = {
    generator: 'search',
    gsrsearch: `${query.slice(0, LONGEST_QUERY)} filetype:bitmap`,
    gsrnamespace: 6,
    gsrlimit: Math.min(limit, PAGE_SIZE),
  };
  for await (const pages of queryWiki(web, 'commons.wikimedia.org', { ...search, ...FILE_INFO }, limit)) {
    const hits = pages.flatMap((page) => {
      const [info] = page.imageinfo ?? [];
      const address = info?.thumburl ?? info?.url;
      if (!info || !address) return [];
      const tags = info.extmetadata.Categories?.value
        ?.split('|')
        .filter((category) => !HOUSEKEEPING.test(category));
      const title = page.title.replace(/^File:|\.\w+$/g, '');
      return [
        {
          ...creditOfFile(page),
          addresses: [address],
          page: info.descriptionurl,
          title,
          tags: tags?.join('\n') || undefined,
        },
      ];
    });
    yield { hits };
  }
};
