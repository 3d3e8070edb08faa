import { daysOf } from '../../../shared/dates.ts';
import { leafOf } from '../../../shared/keyword-path.ts';
import type { Topic, TopicArticles, Headline } from '../../../shared/topics.ts';
import { Vocabulary } from '../../annotation/vocabulary.ts';
import { pageAppearances } from '../../library/collected.ts';
import type { Library } from '../../library/library.ts';
import { getTopic, photoIdsOfTopic } from '../../library/topics.ts';
import { indexOfLargest } from '../../maths/largest.ts';
import type { Workbench } from '../workbench.ts';

const MOST_TITLES = 300;

/** One of a corpus's pictures on one page. */
export interface OnPage extends Headline {
  /** The same for an article and its reprints. */
  article: string;
}

export function pagesByPhoto(library: Library, corpusId: number, now: number): Map<number, OnPage[]> {
  const all = pageAppearances(library, corpusId).map(
    ({ photoId, page, title, date, collectedAt, byWatch }) => {
      // What a watch brought in is dated by its arrival, if by nothing else.
      const written = Date.parse(date ?? '') || Date.parse(daysOf(date ?? '')?.[0] ?? '');
      const claimed = written || (byWatch ? (collectedAt ?? NaN) : NaN);
      const address = URL.parse(page ?? '');
      return {
        photoId,
        // A page may claim any date, but cannot have been seen before it was written.
        at: Number.isNaN(claimed) ? undefined : Math.min(claimed, collectedAt ?? now),
        title: title ?? '',
        page: address && /^https?:$/.test(address.protocol) ? address.href : undefined,
        source: page,
        site: address?.host.replace(/^www\./, '') ?? '',
        article: `${title?.toLowerCase() ?? page ?? photoId}`,
      };
    },
  );
  // One site's pages that share a title are still different articles.
  for (const same of Map.groupBy(all, ({ article }) => article).values())
    if (new Set(same.map(({ source }) => source)).size > new Set(same.map(({ site }) => site)).size)
      for (const one of same) one.article = one.source ?? one.article;
  return Map.groupBy(all, ({ photoId }) => photoId);
}

/** Each article once, as it first appeared, the newest first. */
export function articlesAmong(pages: OnPage[]): Headline[] {
  const firsts = Map.groupBy(
    pages.toSorted((a, b) => (a.at ?? Infinity) - (b.at ?? Infinity) || 0),
    ({ article }) => article,
  );
  return [...firsts.values()]
    .map(([one]) => ({ title: one!.title, page: one!.page, site: one!.site, at: one!.at }))
    .sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
}

/** `pages` are in the order of their pictures' typicality, which settles a tie. */
function typicalTitle(
  pages: OnPage[],
  { name, keywords }: Pick<Topic, 'name' | 'keywords'>,
): string | undefined {
  const words = [{ keyword: leafOf(name ?? ''), share: 1 }, ...keywords];
  const finder = new Vocabulary(words.map(({ keyword }, id) => ({ id, name: keyword, kind: 'subjects' })));
  const titles = [...new Set(pages.map(({ title }) => title).filter(Boolean))].slice(0, MOST_TITLES);
  return titles[
    indexOfLargest(
      titles.map((title) =>
        finder
          .mentions(title)
          .keys()
          .reduce((sum, id) => sum + words[id]!.share, 0),
      ),
    )
  ];
}

export function topicArticles({ library }: Workbench, id: number): TopicArticles {
  const topic = getTopic(library, id);
  if (topic.corpusId === null) return { articles: [] };
  const byPhoto = pagesByPhoto(library, topic.corpusId, Date.now());
  const pages = photoIdsOfTopic(library, id).flatMap((photoId) => byPhoto.get(photoId) ?? []);
  return {
    typical: typicalTitle(pages, topic),
    articles: articlesAmong(pages).filter(({ title, page }) => title || page),
  };
}
