import type { Trend } from '../../shared/briefing/briefing.ts';

const DAY_MS = 86_400_000;
const MOST_BARS = 42;
/** A change of rate counts from this factor, and from this many articles. */
const CHANGE = { factor: 1.5, articles: 2 };

/**
 * How a topic has fared since a day, from the times of its articles. That span is compared with one as long before it,
 * or with as much of that as the corpus has, which starts at `first`.
 */
export function trendOf(
  times: number[],
  { first, since, until }: Record<'first' | 'since' | 'until', number>,
): Trend {
  const length = Math.max(until - since, DAY_MS);
  const start = Math.max(first, since - length);
  const after = times.filter((at) => at >= since).length;
  const before = times.filter((at) => at >= start && at < since).length;
  const expected = since > start ? (before * length) / Math.max(since - start, DAY_MS) : 0;

  const firstDay = Math.floor(Math.min(start, since) / DAY_MS);
  const days = Math.max(Math.floor(until / DAY_MS) - firstDay + 1, 1);
  const daysInBar = Math.ceil(days / MOST_BARS);
  const barOf = (at: number) => Math.floor((Math.floor(at / DAY_MS) - firstDay) / daysInBar);
  const counts = Map.groupBy(times, barOf);
  const bars = Array.from({ length: Math.ceil(days / daysInBar) }, (_, bar) => {
    const at = (firstDay + bar * daysInBar) * DAY_MS;
    return { at, count: counts.get(bar)?.length ?? 0, isSince: bar >= barOf(since) };
  });

  const differs = (more: number, less: number) =>
    more >= CHANGE.factor * less && more - less >= CHANGE.articles;
  const kinds: [Trend['kind'], boolean][] = [
    ['undated', times.length === 0],
    ['new', after === times.length],
    ['growing', differs(after, expected)],
    ['fading', after === 0 || differs(expected, after)],
  ];
  return {
    kind: kinds.find(([, holds]) => holds)?.[0] ?? 'steady',
    after,
    before,
    daysBefore: Math.round((since - start) / DAY_MS),
    bars,
  };
}
