import type { Photo } from '../domain.ts';
import { leafOf } from '../keyword-path.ts';
import { plural } from '../plural.ts';
import {
  type TopicTree,
  type TopicArticles,
  type TopicNote,
  type Run,
  topicLabel,
  TOPIC_STATES,
  type Headline,
} from '../topics.ts';

export const BRIEFING_SECTIONS = {
  hot: 'Hot',
  new: 'New',
  growing: 'Growing',
  steady: 'Steady',
  fading: 'Fading',
  undated: 'Without dates',
};
export type BriefingSection = keyof typeof BRIEFING_SECTIONS;

export interface Trend {
  kind: Exclude<BriefingSection, 'hot'>;
  /** Articles since the briefing's day, and in the days before it. */
  after: number;
  before: number;
  daysBefore: number;
  bars: { at: number; count: number; isSince: boolean }[];
}

export interface BriefedTopic
  extends
    Pick<TopicTree, 'id' | 'name' | 'state' | 'corpus' | 'photoCount' | 'photos' | 'keywords' | 'heat'>,
    TopicArticles {
  section: BriefingSection;
  trend: Trend;
  /** The last verdict on it. */
  decision?: TopicNote;
  /** The library's own photos that match it. */
  own: Photo[];
}

export interface Briefing {
  since: number;
  madeAt: number;
  topics: BriefedTopic[];
  runs: Run[];
}

export const MOST_HEADLINES = 6;

export const dayLabel = (at: number): string =>
  new Date(at).toLocaleDateString('en-GB', {
    day: 'numeric',
    month: 'long',
    year: 'numeric',
    timeZone: 'UTC',
  });

export const titleOf = ({ since, madeAt, topics }: Briefing): string =>
  topics.length > 0 && topics.every(({ trend }) => trend.kind === 'undated')
    ? `Topics on ${dayLabel(madeAt)}`
    : `Topics since ${dayLabel(since)}`;

export const nameOf = (topic: BriefedTopic): string => leafOf(topicLabel(topic));

/** Those that have topics. */
export const sectionsOf = ({ topics }: Briefing) =>
  Object.entries(BRIEFING_SECTIONS)
    .map(([section, heading]) => ({ heading, topics: topics.filter((topic) => topic.section === section) }))
    .filter((section) => section.topics.length > 0);

export function heatInWords(
  { trend: { kind, after, before, daysBefore }, heat, section, photoCount }: BriefedTopic,
  since: number,
): string {
  if (kind === 'undated') return `${plural(photoCount, 'picture')}, with no dates.`;
  const count = after === 0 ? 'No article' : plural(after, 'article');
  const earlier = daysBefore > 0 ? `, against ${before} in the ${plural(daysBefore, 'day')} before` : '';
  const trend =
    kind === 'new'
      ? `It is new since ${dayLabel(since)}, with ${count}`
      : `${count} since ${dayLabel(since)}${earlier}`;
  return `${section === 'hot' ? `${heat!.reason}. ` : ''}${trend}.`;
}

export const decisionInWords = ({ state, decision }: BriefedTopic): string =>
  decision
    ? `${decision.text} (${decision.madeBy}, ${dayLabel(decision.madeAt)})`
    : state === 'proposed'
      ? 'Not decided yet'
      : TOPIC_STATES[state];

export const sourceOf = ({ site, at }: Headline): string =>
  [site, at && dayLabel(at)].filter(Boolean).join(', ');

export const settingsInWords = ({ name, method, seed, settings }: Run): string =>
  `${name}: ${Object.entries({ method, seed, ...settings })
    .map((entry) => entry.join(' '))
    .join(', ')}`;

/** The words that approval gives to a topic's pictures, and those that are only evidence, each under its heading. */
export const wordListsOf = ({ keywords }: BriefedTopic): [heading: string, words: string][] =>
  [
    ...Map.groupBy(
      keywords.toSorted((a, b) => Number(b.ticked) - Number(a.ticked)),
      ({ ticked }) => ticked,
    ),
  ].map(([ticked, words]) => [
    ticked ? 'Keywords' : 'Telling words',
    words.map(({ keyword }) => keyword).join(', '),
  ]);

export const NOTHING_TO_BRIEF = 'No topic has had an article in this time.';
export const madeInWords = ({ madeAt }: Briefing): string =>
  `Made by Tagwright on ${dayLabel(madeAt)}. Reprints count as one article. Pictures from the web belong to those who are credited.`;
