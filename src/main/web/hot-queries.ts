import { z } from 'zod';
import type { HotQuery } from '../../shared/sources.ts';
import type { Reply } from './client/transport.ts';
import type { WebClient } from './client/web-client.ts';
import { WebError } from './client/web-error.ts';
import { isFeed } from './feed.ts';
import { decodeMarkup, parseMarkup, tidy } from './markup.ts';
import { wikimediaPace } from './sources/mediawiki.ts';
import { jsonOf, lenientList, optionalText, serviceAddress } from './sources/service.ts';

const MOST_QUERIES = 20;
const DAYS_BACK = 3;
/** The raw counts have these too. A title's own colon is followed by a space, and a namespace's is not. */
const NOT_AN_ARTICLE =
  /^(Main_Page|Portada|Pagina_principale|Hoofdpagina|Заглавная_страница|メインページ|-)$|^[^:]+:[^_]/;

const Featured = z.object({
  mostread: z
    .object({
      articles: lenientList(
        z.object({
          views: z.number(),
          title: optionalText,
          titles: z.object({ canonical: z.string() }).optional(),
        }),
      ),
    })
    .optional(),
});
const Top = z.object({
  items: z.array(z.object({ articles: lenientList(z.object({ article: z.string(), views: z.number() })) })),
});

const dayPath = (daysAgo: number) =>
  new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10).replaceAll('-', '/');

/** The featured feed is cleaned of bots, but not every language has one. A day that is not counted yet gives 404. */
export async function mostRead(web: WebClient, language: string): Promise<HotQuery[]> {
  const ask = <Schema extends z.ZodType>(path: string, schema: Schema) =>
    web.get(serviceAddress(path), {
      api: wikimediaPace(web),
      read: (reply: Reply) => (reply.status === 404 ? undefined : jsonOf(reply, schema)),
    });
  const featured = await ask(`${language}.wikipedia.org/api/rest_v1/feed/featured/${dayPath(0)}`, Featured);
  let articles = featured?.mostread?.articles.map(({ title = '', titles, views }) => ({
    article: titles?.canonical ?? title,
    views,
  }));
  for (let daysAgo = 1; !articles?.length && daysAgo <= DAYS_BACK; daysAgo++) {
    const top = await ask(
      `wikimedia.org/api/rest_v1/metrics/pageviews/top/${language}.wikipedia/all-access/${dayPath(daysAgo)}`,
      Top,
    );
    articles = top?.items[0]?.articles.filter(({ article }) => !NOT_AN_ARTICLE.test(article));
  }
  if (!articles) throw new WebError(`Wikipedia has no counts for the last ${DAYS_BACK} days.`);
  return articles.slice(0, MOST_QUERIES).map(({ article, views }) => ({
    query: article.replaceAll('_', ' '),
    from: 'Wikipedia',
    interest: `${views.toLocaleString('en')} views`,
  }));
}

export async function trendingSearches(web: WebClient, country: string): Promise<HotQuery[]> {
  const { bytes } = await web.get(serviceAddress('trends.google.com/trending/rss', { geo: country }), {
    api: { gapMs: 1000 },
  });
  const text = decodeMarkup(bytes);
  if (!isFeed(text)) throw new WebError('Google Trends sent a page in place of its feed.');
  const $ = parseMarkup(text, { xmlMode: true });
  return $('item')
    .toArray()
    .slice(0, MOST_QUERIES)
    .flatMap((item) => {
      const [query, traffic] = ['title', 'ht\\:approx_traffic'].map((name) =>
        tidy($(item).children(name).text()),
      );
      return query ? [{ query, from: 'Google Trends', interest: traffic ? `${traffic} searches` : '' }] : [];
    });
}
