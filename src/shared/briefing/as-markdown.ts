import type { Photo } from '../domain.ts';
import { fileName } from '../file-name.ts';
import {
  type Trend,
  dayLabel,
  type BriefedTopic,
  MOST_HEADLINES,
  sourceOf,
  nameOf,
  heatInWords,
  decisionInWords,
  type Briefing,
  sectionsOf,
  titleOf,
  wordListsOf,
  NOTHING_TO_BRIEF,
  madeInWords,
  settingsInWords,
} from './briefing.ts';

const BLOCKS = '▁▂▃▄▅▆▇█';

/** With a backslash before it, any punctuation mark is only itself (CommonMark §2.4). */
const escape = (text: string) =>
  text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>&|#!~$@]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\./g, '\\$&');

const asTarget = (address: string) => `<${address.replace(/[<>\\\s]/g, encodeURIComponent)}>`;

function timeline({ bars }: Trend): string {
  const most = Math.max(...bars.map(({ count }) => count), 1);
  const blocks = bars.map(({ count }) => BLOCKS[Math.ceil(((BLOCKS.length - 1) * count) / most)]).join('');
  return `${dayLabel(bars[0]!.at)} ${blocks} ${dayLabel(bars.at(-1)!.at)}`;
}

function topicSection(topic: BriefedTopic, since: number): string[] {
  const sheet = (photos: Photo[], captionOf: (photo: Photo) => string) =>
    [
      photos.map(({ hash }) => `![][${hash}]`),
      photos.map(() => '---'),
      photos.map((photo) => escape(captionOf(photo))),
    ]
      .map((cells) => `| ${cells.join(' | ')} |`)
      .join('\n');
  const headlines = topic.articles.slice(0, MOST_HEADLINES).map((article) => {
    const title = escape(article.title || article.page!);
    return `- ${article.page ? `[${title}](${asTarget(article.page)})` : title} ${escape(sourceOf(article))}`.trimEnd();
  });
  return [
    `### ${escape(nameOf(topic))}`,
    escape(heatInWords(topic, since)),
    topic.trend.kind === 'undated' ? '' : timeline(topic.trend),
    topic.photos.length > 0 ? sheet(topic.photos, ({ credit, file }) => credit ?? fileName(file)) : '',
    headlines.join('\n'),
    ...wordListsOf(topic).map(([heading, list]) => `${heading}: ${escape(list)}`),
    `Decision: ${escape(decisionInWords(topic))}`,
    `Source: ${escape(topic.corpus)}`,
    ...(topic.own.length > 0
      ? ['#### From our own photos', sheet(topic.own, ({ file }) => fileName(file))]
      : []),
  ];
}

/** The pictures' bytes come last, so that the text can be read as it is. */
export function briefingMarkdown(briefing: Briefing, addressOf: (hash: string) => string): string {
  const sections = sectionsOf(briefing);
  const hashes = new Set(
    briefing.topics.flatMap(({ photos, own }) => [...photos, ...own].map(({ hash }) => hash)),
  );
  const parts = [
    `# ${titleOf(briefing)}`,
    sections
      .map(
        ({ heading, topics }) =>
          `- **${heading}:** ${topics.map((topic) => escape(nameOf(topic))).join(', ')}`,
      )
      .join('\n') || NOTHING_TO_BRIEF,
    ...sections.flatMap(({ heading, topics }) => [
      `## ${heading}`,
      ...topics.flatMap((topic) => topicSection(topic, briefing.since)),
    ]),
    '## Settings',
    madeInWords(briefing),
    briefing.runs.map((run) => `- ${escape(settingsInWords(run))}`).join('\n'),
    [...hashes].map((hash) => `[${hash}]: ${addressOf(hash)}`).join('\n'),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
