import { z } from 'zod';
import type { Reply } from '../client/transport.ts';
import type { WebClient } from '../client/web-client.ts';
import { WebError } from '../client/web-error.ts';
import { isoDate, parseMarkup, textOfHtml, tidy } from '../markup.ts';
import { jsonOf, lenientList, optionalText, serviceAddress } from './service.ts';
import type { Source } from './source.ts';

/** 3,600 calls an hour. */
const PACE = { gapMs: 1000 };
const PAGE_SIZE = 500;
const MOST_RESULTS = 4000;
const SERVICE_DOWN = [10, 105, 201];
const CC = ['BY-NC-SA', 'BY-NC', 'BY-NC-ND', 'BY', 'BY-SA', 'BY-ND'];
/** By Flickr's id. */
const LICENCES = [
  'All rights reserved',
  ...CC.map((kind) => `CC ${kind} 2.0`),
  'No known copyright restrictions',
  'United States Government work',
  'CC0',
  'Public Domain Mark',
  ...['BY', 'BY-SA', 'BY-ND', 'BY-NC', 'BY-NC-SA', 'BY-NC-ND'].map((kind) => `CC ${kind} 4.0`),
];

const Content = z.object({ _content: optionalText });
const Photo = z.object({
  id: z.coerce.string(),
  owner: z.string(),
  description: Content.optional(),

  title: optionalText,
  ownername: optionalText,
  tags: optionalText,
  license: optionalText,
  dateupload: optionalText,
  url_l: optionalText,
  url_c: optionalText,
  url_z: optionalText,
  url_m: optionalText,
});
const Answer = z.object({
  stat: z.string(),
  code: z.coerce.number().optional(),
  message: optionalText,
  photos: z.object({ pages: z.coerce.number(), photo: lenientList(Photo) }).optional(),
  tags: z.object({ tag: lenientList(Content) }).optional(),
});

/** Failures come with status 200, and in an outage as XML. */
function read(reply: Reply, key: string): z.infer<typeof Answer> {
  const text = reply.bytes.toString();
  const error = text.includes('<rsp') ? parseMarkup(text, { xmlMode: true })('rsp > err').attr() : undefined;
  const answer = error
    ? { stat: 'fail', code: Number(error.code), message: error.msg }
    : jsonOf(reply, Answer);
  if (answer.stat === 'ok') return answer;
  throw new WebError(`Flickr said: ${answer.message?.replaceAll(key, '…')}`, {
    isPassing: SERVICE_DOWN.includes(answer.code!),
  });
}

function call(web: WebClient, method: string, parameters: Record<string, string | number>) {
  const key = process.env.FLICKR_API_KEY?.trim();
  if (!key)
    throw new WebError(
      'Flickr needs your own API key. Set FLICKR_API_KEY, or give it in the settings of Sources.',
    );
  const url = serviceAddress('api.flickr.com/services/rest/', {
    method: `flickr.${method}`,
    api_key: key,
    format: 'json',
    nojsoncallback: 1,
    ...parameters,
  });
  return web.get(url, { api: PACE, read: (reply) => read(reply, key) });
}

export const flickr: Source = async function* (text, { web, limit }) {
  const wanted = Math.min(limit, MOST_RESULTS);
  const search = {
    text,
    sort: 'relevance',
    media: 'photos',
    per_page: Math.min(wanted, PAGE_SIZE),
    extras: 'description,license,owner_name,tags,date_upload,url_m,url_z,url_c,url_l',
  };
  const ids = new Set<string>();
  for (let page = 1; ; page++) {
    const { photos } = await call(web, 'photos.search', { ...search, page });
    // Later pages repeat earlier photos.
    const fresh = (photos?.photo ?? []).filter(({ id }) => ids.size < wanted && !ids.has(id) && ids.add(id));
    yield {
      hits: fresh.map((one) => ({
        addresses: [one.url_l, one.url_c, one.url_z, one.url_m].filter((address) => address !== undefined),
        page: `https://www.flickr.com/photos/${one.owner}/${one.id}`,
        title: tidy(one.title),
        caption: textOfHtml(one.description?._content),
        tags: tidy(one.tags)?.replaceAll(' ', '\n'),
        author: tidy(one.ownername),
        licence: LICENCES[Number(one.license)],
        date: isoDate(1000 * Number(one.dateupload)),
      })),
    };
    if (fresh.length === 0 || ids.size >= wanted || page >= photos!.pages) return;
  }
};

/** RT(w) of Xu §3.2, in Flickr's squashed spelling. Where Flickr lists none, they are counted over a search. */
export async function flickrRelated(web: WebClient, tag: string): Promise<string[]> {
  const listed = await call(web, 'tags.getRelated', { tag }).catch((error: unknown) => {
    if (error instanceof WebError && /tag not found/i.test(error.message)) return undefined;
    throw error;
  });
  const related = listed?.tags?.tag.flatMap((one) => one._content ?? []) ?? [];
  if (related.length > 0) return related;
  const { photos } = await call(web, 'photos.search', { tags: tag, extras: 'tags', per_page: 100 });
  const others = (photos?.photo ?? [])
    .flatMap(({ tags }) => tags?.split(' ') ?? [])
    .filter((other) => other && other !== tag);
  return [...Map.groupBy(others, (other) => other)]
    .sort((a, b) => b[1].length - a[1].length)
    .map(([other]) => other);
}
