import { plural } from '../../shared/plural.ts';
import type { Heat } from '../../shared/sources.ts';

/** One of a topic's pictures, on one page. */
export interface Sighting {
  at: number;
  site: string;
  /** The same for an article and its reprints. */
  article: string;
}

const DAY_MS = 86_400_000;
const DAYS = 7;

/**
 * The last day's articles, against a usual day's in standard deviations of a Poisson count. That is weighed by the
 * number of sites that wrote them, and fades as the corpus ages. Days end at the corpus's `latest` date.
 */
export function heatOf(
  sightings: Sighting[],
  { first, latest }: { first: number; latest: number },
  now: number,
): Heat | undefined {
  const daysAgo = (at: number) => Math.floor((latest - at) / DAY_MS);
  // A reprint is neither growth nor an independent source.
  const articles = [
    ...new Map(sightings.toSorted((a, b) => b.at - a.at).map((one) => [one.article, one])).values(),
  ];
  const byDay = Map.groupBy(articles, ({ at }) => daysAgo(at));
  const timeline = Array.from({ length: DAYS }, (_, i) => byDay.get(DAYS - 1 - i)?.length ?? 0);
  if (timeline.every((count) => count === 0)) return undefined;

  const recent = timeline.at(-1)!;
  const daysBefore = Math.min(daysAgo(first), DAYS - 1);
  const usual = timeline.slice(0, -1).reduce((sum, count) => sum + count, 0) / (daysBefore || 1);
  const sites = new Set(byDay.get(0)?.map(({ site }) => site)).size;
  const growth = Math.max(recent - usual, recent / 20) / Math.sqrt(usual + 1);
  const age = Math.max(now - latest, 0) / DAY_MS;

  const day = age < 1 ? 'in the last day' : `on ${new Date(latest).toISOString().slice(0, 10)}`;
  const before =
    usual === 0 ? ', and none before' : `, against ${Number(usual.toPrecision(2))} on a usual day`;
  return {
    score: (growth * Math.log2(1 + sites)) / (1 + age / 2) ** 2,
    timeline,
    reason:
      recent === 0
        ? `Nothing new ${day}`
        : `${plural(recent, 'article')} from ${plural(sites, 'site')} ${day}${daysBefore > 0 ? before : ''}`,
  };
}
