import type { Photo } from '../domain.ts';
import { escapeXml as escape } from '../escape-xml.ts';
import { fileName } from '../file-name.ts';
import { pageHead } from '../page-head.ts';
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

const STYLE = `body{max-width:820px;margin:48px auto;padding:0 24px;font:15px/1.5 system-ui,sans-serif;color:#191c1f;overflow-wrap:anywhere}
h1{margin:0 0 12px;font-size:30px;letter-spacing:-.02em}h3{margin:0;font-size:21px}h4{margin:14px 0 4px;font-size:13px}p{margin:4px 0}
h2{margin:40px 0 0;padding-bottom:6px;border-bottom:2px solid #0d766e;color:#0b655e;font-size:13px;letter-spacing:.08em;text-transform:uppercase;break-after:avoid}
a{color:#0b655e}small,figcaption,footer,dt{color:#5c646c}small,footer{font-size:12px}footer{margin-top:36px}ul{margin:10px 0;padding-left:18px}
article{padding:20px 0;border-bottom:1px solid #e6e8e9;break-inside:avoid}header{display:flex;justify-content:space-between;align-items:start;gap:24px}
svg{flex:none;fill:#b9c0c4;font-size:10px}svg .since{fill:#0d766e}svg text{fill:#5c646c}
.sheet{display:grid;grid-template-columns:repeat(4,1fr);gap:8px;margin-top:10px}figure{margin:0;min-width:0}figcaption{font-size:10px;line-height:1.25}
img{display:block;width:100%;height:130px;margin-bottom:3px;object-fit:contain;background:#f3f4f5;border-radius:4px}
dl{display:grid;grid-template-columns:104px 1fr;gap:2px 8px;margin:8px 0}dd{margin:0}
@media print{body{margin:0;max-width:none;font-size:11pt}article a::after{content:" <" attr(href) ">";color:#5c646c;font-size:8pt}}
@media (max-width:560px){header{display:block}.sheet{grid-template-columns:1fr 1fr}}`;

const CHART = { width: 210, height: 40, labels: 13 };

function timeline({ bars, kind }: Trend): string {
  if (kind === 'undated') return '';
  const { width, height, labels } = CHART;
  const step = width / bars.length;
  const most = Math.max(...bars.map(({ count }) => count), 1);
  const rectangles = bars.map(({ at, count, isSince }, i) => {
    const tall = 1 + ((height - 1) * count) / most;
    return `<rect${isSince ? ' class="since"' : ''} x="${(i * step).toFixed(1)}" y="${(height - tall).toFixed(1)}" width="${(0.8 * step).toFixed(1)}" height="${tall.toFixed(1)}"><title>${dayLabel(at)}: ${count}</title></rect>`;
  });
  const label = (at: number, end = '') =>
    `<text y="${height + labels - 2}"${end}>${dayLabel(at).replace(/ \d+$/, '')}</text>`;
  return `<svg role="img" aria-label="Articles over time, at most ${most}" width="${width}" height="${height + labels}">${rectangles.join('')}${label(bars[0]!.at)}${label(bars.at(-1)!.at, ` x="${width}" text-anchor="end"`)}</svg>`;
}

function topicSection(topic: BriefedTopic, since: number, addressOf: (hash: string) => string): string {
  const sheet = (photos: Photo[], captionOf: (photo: Photo) => string) =>
    `<div class="sheet">${photos.map((photo) => `<figure><img alt="" src="${addressOf(photo.hash)}"><figcaption>${escape(captionOf(photo))}</figcaption></figure>`).join('')}</div>`;
  const headlines = topic.articles.slice(0, MOST_HEADLINES).map((article) => {
    const title = escape(article.title || article.page!);
    return `<li>${article.page ? `<a href="${escape(article.page)}" rel="noreferrer">${title}</a>` : title} <small>${escape(sourceOf(article))}</small></li>`;
  });
  const more = topic.articles.length - headlines.length;
  const words = wordListsOf(topic).map(([heading, list]) => `<dt>${heading}</dt><dd>${escape(list)}</dd>`);
  return `<article id="topic-${topic.id}"><header><div><h3>${escape(nameOf(topic))}</h3><p>${escape(heatInWords(topic, since))}</p></div>${timeline(topic.trend)}</header>
${sheet(topic.photos, ({ credit, file }) => credit ?? fileName(file))}
${headlines.length > 0 ? `<ul>${headlines.join('')}${more > 0 ? `<li><small>and ${more} more</small></li>` : ''}</ul>` : ''}
<dl>${words.join('')}<dt>Decision</dt><dd>${escape(decisionInWords(topic))}</dd><dt>Source</dt><dd>${escape(topic.corpus)}</dd></dl>
${topic.own.length > 0 ? `<h4>From our own photos</h4>${sheet(topic.own, ({ file }) => fileName(file))}` : ''}</article>`;
}

/** One page that loads nothing and runs nothing, and names no path. */
export function briefingHtml(briefing: Briefing, addressOf: (hash: string) => string): string {
  const sections = sectionsOf(briefing);
  const link = (topic: BriefedTopic) => `<a href="#topic-${topic.id}">${escape(nameOf(topic))}</a>`;
  return `${pageHead(titleOf(briefing), STYLE)}<h1>${titleOf(briefing)}</h1>
${sections.length > 0 ? `<dl>${sections.map(({ heading, topics }) => `<dt>${heading}</dt><dd>${topics.map(link).join(', ')}</dd>`).join('')}</dl>` : `<p>${NOTHING_TO_BRIEF}</p>`}
${sections.map(({ heading, topics }) => `<h2>${heading}</h2>\n${topics.map((topic) => topicSection(topic, briefing.since, addressOf)).join('\n')}`).join('\n')}
<footer><p>${madeInWords(briefing)}</p>${briefing.runs.map((run) => `<p>Settings for ${escape(settingsInWords(run))}</p>`).join('')}</footer>
</html>\n`;
}
