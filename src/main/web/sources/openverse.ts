import { z } from 'zod';
import type { Reply } from '../client/transport.ts';
import { WebError } from '../client/web-error.ts';
import { isoDate, tidy } from '../markup.ts';
import { jsonOf, lenientList, optionalText, serviceAddress } from './service.ts';
import type { Source } from './source.ts';

// Without a token: 20 results a page, 240 in all, and 20 requests a minute.
const PAGE_SIZE = 20;
const MOST_RESULTS = 240;
const PACE = { gapMs: 3000, restMs: 60_000 };

const Answer = z.object({
  page_count: z.number(),
  results: lenientList(
    z.object({
      url: z.string(),
      foreign_landing_url: optionalText,
      title: optionalText,
      creator: optionalText,
      license: z.string(),
      license_version: optionalText,
      indexed_on: optionalText,
      tags: lenientList(z.object({ name: z.string(), accuracy: z.number().nullish() })).catch([]),
    }),
  ),
});

function read(reply: Reply) {
  const isSpent = reply.headers.get('x-ratelimit-available-anon_sustained') === '0';
  return { ...jsonOf(reply, Answer), isSpent };
}

const licenceName = (code: string, version = '') =>
  code === 'pdm'
    ? 'Public Domain Mark'
    : `${code === 'cc0' ? '' : 'CC '}${code.toUpperCase()} ${version}`.trim();

export const openverse: Source = async function* (query, { web, limit }) {
  const wanted = Math.min(limit, MOST_RESULTS);
  for (let page = 1, left = wanted; ; page++) {
    const url = serviceAddress('api.openverse.org/v1/images/', { q: query, page, page_size: PAGE_SIZE });
    const { results, page_count, isSpent } = await web.get(url, { api: PACE, read });
    yield {
      hits: results.slice(0, left).map((one) => ({
        // Openverse's own thumbnails are under a path that its robots.txt forbids.
        addresses: [one.url],
        page: one.foreign_landing_url,
        title: tidy(one.title),
        author: tidy(one.creator),
        licence: licenceName(one.license, one.license_version),
        date: isoDate(one.indexed_on),
        // A tag with an accuracy is a machine's guess.
        tags: one.tags.flatMap(({ name, accuracy }) => (accuracy ? [] : name)).join('\n') || undefined,
      })),
    };
    left -= results.length;
    if (left <= 0 || results.length === 0 || page >= Math.min(page_count, MOST_RESULTS / PAGE_SIZE)) return;
    if (isSpent) throw new WebError('Openverse allows no more searches today.', { isPassing: true });
  }
};
