import { z } from 'zod';
import { isReachable } from '../../../shared/sources.ts';
import { retryAfterMs } from '../client/host-turns.ts';
import type { Reply } from '../client/transport.ts';
import type { WebClient } from '../client/web-client.ts';
import { WebError } from '../client/web-error.ts';
import type { Hit } from '../hit.ts';
import { isoDate, textOfHtml } from '../markup.ts';
import { jsonOf, optionalText, serviceAddress, serviceMirror } from './service.ts';

/** One of the few widths that Wikimedia serves. */
export const THUMBNAIL_WIDTH = 960;
const MOST_REQUESTS = 60;
const REST_MS = 5000;

/** Ten requests a minute over all Wikimedia's sites, or 200 with an e-mail address or a URL. */
export const wikimediaPace = ({ contact }: WebClient) => ({
  gapMs: isReachable(contact) ? 300 : 6000,
  shares: serviceMirror() ? undefined : 'Wikimedia',
  restMs: REST_MS,
});

export const FILE_INFO = {
  prop: 'imageinfo',
  iiprop: 'url|size|mime|extmetadata',
  iiurlwidth: THUMBNAIL_WIDTH,
  iiextmetadatalanguage: 'en',
};

const Page = z.object({
  title: z.string(),
  index: z.number().optional(),
  extract: optionalText,
  fullurl: optionalText,
  pageimage: optionalText,
  thumbnail: z.object({ source: z.string() }).optional(),
  terms: z.object({ description: z.array(z.string()).optional() }).optional(),
  imageinfo: z
    .array(
      z.object({
        url: optionalText,
        thumburl: optionalText,
        descriptionurl: optionalText,
        extmetadata: z.record(z.string(), z.object({ value: optionalText })).catch({}),
      }),
    )
    .optional(),
});
export type WikiPage = z.infer<typeof Page>;

const Problem = z.object({ code: z.string(), info: optionalText, text: optionalText });
const Answer = z.object({
  batchcomplete: z.unknown().optional(),
  continue: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
  query: z
    .object({
      pages: z
        .union([z.array(Page), z.record(z.string(), Page).transform(Object.values<WikiPage>)])
        .default([]),
    })
    .optional(),
  error: Problem.optional(),
  errors: z.array(Problem).optional(),
});

/** Errors come with status 200. "maxlag" and "ratelimited" mean: ask again later. */
function read(reply: Reply) {
  const answer = jsonOf(reply, Answer);
  const problem = answer.error ?? answer.errors?.[0];
  if (!problem) return answer;
  const isPassing = /^(maxlag|ratelimited|readonly|internal_api_error)/.test(problem.code);
  const waitMs = isPassing ? (retryAfterMs(reply.headers.get('retry-after')) ?? REST_MS) : undefined;
  throw new WebError(`${reply.url.host} said: ${problem.info ?? problem.text ?? problem.code}`, {
    isPassing,
    waitMs,
  });
}

/** Batches of pages in rank order. A continuation may add to the same pages, until the batch is complete. */
export async function* queryWiki(
  web: WebClient,
  host: string,
  parameters: Record<string, string | number>,
  limit: number,
): AsyncIterable<WikiPage[]> {
  const batch = new Map<string, WikiPage>();
  for (let next: object | undefined = {}, requests = 1, left = limit; next && left > 0; requests++) {
    const url = serviceAddress(`${host}/w/api.php`, {
      action: 'query',
      format: 'json',
      formatversion: 2,
      maxlag: 5,
      ...parameters,
      ...next,
    });
    const answer: z.infer<typeof Answer> = await web.get(url, { api: wikimediaPace(web), read });
    for (const page of answer.query?.pages ?? [])
      batch.set(page.title, { ...batch.get(page.title), ...page });
    // A lone file is continued through its earlier uploads, and only the latest is wanted.
    const isHistory = batch.size === 1 && answer.continue?.iistart !== undefined;
    next = requests < MOST_REQUESTS && !isHistory ? answer.continue : undefined;
    if (next && answer.batchcomplete === undefined) continue;
    yield [...batch.values()].sort((a, b) => (a.index ?? 0) - (b.index ?? 0)).slice(0, left);
    left -= batch.size;
    batch.clear();
  }
}

export function creditOfFile({ imageinfo }: WikiPage): Pick<Hit, 'author' | 'licence' | 'caption' | 'date'> {
  const field = (name: string) => textOfHtml(imageinfo?.[0]?.extmetadata[name]?.value);
  return {
    author: field('Attribution') ?? field('Artist'),
    licence: field('LicenseShortName') ?? field('UsageTerms'),
    caption: field('ImageDescription'),
    date: isoDate(field('DateTime')?.replace(/^(\S+) (\S+)$/, '$1T$2Z')),
  };
}
