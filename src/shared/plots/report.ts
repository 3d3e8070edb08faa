import type { Nothing } from '../exploration.ts';
import { pageHead } from '../page-head.ts';
import { plural } from '../plural.ts';
import { topicLabel, type RunDetail, type TopicNote, type TopicTree } from '../topics.ts';
import { creditsPlot, escapeMarkup as escape, type Plot } from './plot.ts';
import { toSvg } from './svg.ts';

const STYLE = `body{max-width:940px;margin:40px auto;padding:0 20px;font:15px/1.5 system-ui,sans-serif;color:#191c1f}
h2,h3{margin:28px 0 2px}p,ul{margin:4px 0}small,.about{color:#5c646c}body>svg{display:block;max-width:100%;height:auto}
.sub{margin-left:32px}.sheet{display:grid;grid-template-columns:repeat(6,1fr);gap:4px}
.sheet small{display:block;font-size:10px;line-height:1.2;overflow-wrap:anywhere}.sheet img{width:100%;aspect-ratio:4/3;object-fit:contain;border-radius:5px}`;

type ReportedTopic = TopicTree & { notes: TopicNote[] };

function topicSection(topic: ReportedTopic, addressOf: (hash: string) => string): string {
  const words = topic.keywords.map(
    ({ keyword, chi2, ticked }) =>
      `${ticked ? `<b>${escape(keyword)}</b>` : escape(keyword)} <small>${chi2.toFixed(0)}</small>`,
  );
  const notes = topic.notes.map(
    ({ text, madeBy, madeAt }) =>
      `<li><small>${escape(`${text} (${madeBy}, ${new Date(madeAt).toISOString().slice(0, 10)})`)}</small></li>`,
  );
  return `<section${topic.parentId === null ? '' : ' class="sub"'}>
<h3>${escape(topicLabel(topic))} <small>${plural(topic.photoCount, 'photo')}, ${topic.state}</small></h3>
<p>${words.join(' · ')}</p>
<div class="sheet">${topic.photos.map(({ hash, credit = '' }) => `<div><img alt="" src="${addressOf(hash)}"><small>${escape(credit)}</small></div>`).join('')}</div>
<ul>${notes.join('')}</ul></section>`;
}

/** One page that loads nothing and runs nothing, and names no path. */
export function reportHtml(
  run: RunDetail,
  topics: ReportedTopic[],
  figures: (Plot | (Nothing & { title: string }))[],
  addressOf: (hash: string) => string,
): string {
  const settings = Object.entries({ method: run.method, seed: run.seed, ...run.settings }).map((entry) =>
    entry.join(' '),
  );
  const section = (figure: (typeof figures)[number]) =>
    'nothing' in figure
      ? `<h3>${figure.title}</h3><p class="about">${escape(figure.nothing)}</p>`
      : toSvg([figure, ...creditsPlot([figure])], addressOf);
  return `${pageHead(run.name, STYLE)}<h1>Topics in ${escape(run.name)}</h1>
<p class="about">${plural(run.topics.length, 'topic')}, and ${plural(run.leftOut.length, 'photo')} left out. Made by Tagwright with ${escape(settings.join(', '))}.</p>
${figures.map(section).join('\n')}
<h2>The topics</h2><p class="about">Each word has its χ². Those in bold become keywords on approval.</p>
${topics.map((topic) => topicSection(topic, addressOf)).join('\n')}
</html>\n`;
}
