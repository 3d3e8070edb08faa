import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { heatOf } from '../../../src/main/discovery/heat.ts';
import { isFeed, readFeed } from '../../../src/main/web/feed.ts';
import { decodeMarkup } from '../../../src/main/web/markup.ts';
import { readPage } from '../../../src/main/web/page/read-page.ts';

const BASE = 'https://example.org/news/a.html';
const hitsOf = (html) => readPage(html, BASE).hits;
const namesOf = (hits) => hits.map(({ addresses }) => addresses[0].split('/').at(-1));
const prose = (word) => `A sentence that is long enough to be prose, about the ${word}.`;

test('each picture gets the texts that are near it, and the credit of its page', () => {
  const [heron, tower, card] = hitsOf(`<title>Cranes</title><meta name=author content=Ada>
    <link rel=license href="https://creativecommons.org/licenses/by-sa/4.0/"><body class="has-sidebar"><main>
    <h2>Birds</h2><p>${prose('marsh')}<figure><a href=x><img src=heron.jpg alt="Wading"></a><figcaption>A <b>heron</b></figcaption></figure>
    <h2>Machines</h2><div class=wp-caption><img src=tower.jpg><p class=wp-caption-text>A tower</p></div><p>${prose('site')}</p>
    <ul><li><img src=card.jpg><h3>Paper</h3><p>${prose('fold')}<script>hidden()</script></ul>`);
  expect(heron).toMatchObject({
    title: 'Cranes',
    heading: 'Birds',
    caption: 'A heron',
    alt: 'Wading',
    text: prose('marsh'),
    author: 'Ada',
    licence: 'CC BY-SA 4.0 (the page’s)',
  });
  expect(tower).toMatchObject({ heading: 'Machines', caption: 'A tower', text: prose('site') });
  expect(card).toMatchObject({ heading: 'Paper', caption: undefined, text: prose('fold') });
});

test('the best rendition is taken from srcset, picture, lazy loading and og:image', () => {
  expect(
    namesOf(
      hitsOf(`<meta property=og:image content="/shared.jpg">
      <img src=s.jpg srcset="s.jpg 300w, l,1.jpg 1200w, huge.jpg 5000w">
      <picture><source type=image/jxl srcset=p.jxl><source srcset="p1.webp, p2.webp 2x"><img src=p.jpg></picture>
      <img src="data:image/gif;base64,R0lGOD" width=1 height=1 data-src=lazy.jpg><noscript><img src=lazy.jpg></noscript>`),
    ),
  ).toEqual(['l,1.jpg', 'p2.webp', 'lazy.jpg', 'shared.jpg']);
});

test('furniture is dropped, but not a captioned picture of an icon', () => {
  expect(
    namesOf(
      hitsOf(`<header><img src=top.jpg></header><nav><img src=menu.jpg></nav><img src=site-logo.png><img src=t.gif width=1 height=1>
      <div class="ad-slot"><img src=buy.jpg></div><img src="https://ad.doubleclick.net/x"><img src=wide.jpg width=728 height=90><img src=a.svg>
      <article><header><img src=lead.jpg></header><div class=shadow><img src=road.jpg></div>
      <figure><img src=russian-icon.jpg><figcaption>St George</figcaption></figure></article><footer><img src=end.jpg></footer>`),
    ),
  ).toEqual(['lead.jpg', 'road.jpg', 'russian-icon.jpg']);
});

test('a declared encoding is used, and the header outranks the page', () => {
  const page = Buffer.concat([Buffer.from('<meta charset=windows-1251>'), Buffer.of(0xea, 0xee, 0xf2)]);
  expect(
    [undefined, 'text/html; charset=ISO-8859-1'].map((type) => decodeMarkup(page, type).slice(-3)),
  ).toEqual(['кот', 'êîò']);
});

test('any soup of tags is read, and absurd nesting is refused', async () => {
  const piece = fc.constantFrom(
    '<figure>',
    '</figure>',
    '<figcaption>',
    '<h2>',
    '</h2>',
    '<p>',
    '</div>',
    '<div class=caption>',
    '<picture>',
    'words ',
    '<img src=a.jpg>',
    '<img srcset=", 2x">',
    '<img src="//[">',
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) =>
      hitsOf(pieces.join('')).every(({ addresses }) => URL.canParse(addresses[0])),
    ),
  );
  expect(() => hitsOf('<div>'.repeat(1e6))).toThrow(/nested more than/);
});

test("a feed's pictures are told from its sound, its avatars and its trackers", () => {
  const rss = `<?xml version="1.0"?><!-- <html> --><rss><channel><copyright>CC0</copyright><image><url>/logo.png</url></image><item>
    <title>One</title><link>/1?utm_medium=rss&amp;p=2</link><pubDate>Thu, 8 Oct 2026 11:40:00 -0700</pubDate>
    <enclosure url="/a.mp3" type="audio/mpeg"/><media:thumbnail url="/face.jpg" width="30" height="30"/>
    <media:group><media:content url="/small.jpg" width="140"/><media:content url="/large.jpg" width="900"/><media:title>Boats</media:title></media:group>
    <description><![CDATA[<img src="/inline.jpg"><img src="/t.gif" width="1" height="1">]]></description></item></channel></rss>`;
  const [{ credit, hits }] = readFeed(rss, BASE);
  expect([isFeed(rss), isFeed('<!doctype html><html><feed>'), namesOf(hits), hits[0].caption]).toEqual([
    true,
    false,
    ['large.jpg', 'inline.jpg'],
    'Boats',
  ]);
  expect(credit).toMatchObject({
    page: 'https://example.org/1?p=2',
    date: '2026-10-08T18:40:00.000Z',
    licence: 'CC0',
  });
  const atom =
    '<feed><entry xml:base="/b/"><link rel="self" href="no"/><link href="2"/><content type="xhtml"><div><img src="x.jpg"/></div></content></entry></feed>';
  expect(readFeed(atom, BASE)[0].hits[0].addresses).toEqual(['https://example.org/b/x.jpg']);
});

test('heat rises with growth and with independent sites, and not with reprints or mere size', () => {
  const DAY = 86_400_000;
  const heat = (counts, { sites = 1, reprints = false } = {}) => {
    const sightings = counts.flatMap((count, day) =>
      Array.from({ length: count }, (_, i) => ({
        at: day * DAY,
        site: `${i % sites}`,
        article: reprints ? `${day}` : `${day} ${i}`,
      })),
    );
    return heatOf(sightings, { first: 0, latest: 2 * DAY }, 2 * DAY);
  };
  const ranked = [
    heat([0, 0, 8], { sites: 3 }),
    heat([0, 0, 8]),
    heat([0, 0, 8], { sites: 8, reprints: true }),
    heat([50, 50, 50]),
    heat([9, 9, 0]),
  ].map(({ score }) => score);
  expect(ranked).toEqual([16, 8, 1, 2.5 / Math.sqrt(51), 0]);
  expect(heat([1, 3, 8], { sites: 2 })).toMatchObject({
    timeline: [0, 0, 0, 0, 1, 3, 8],
    reason: '8 articles from 2 sites in the last day, against 2 on a usual day',
  });
});

test('content is not mistaken for furniture, nor a section for the article', () => {
  const { page, hits } = readPage(
    `<link rel=canonical href=/news><div class=content-sidebar-wrap><article>
    <figure><button><img src=zoom.jpg></button></figure><img src=pompeii-79-ad.jpg><img src=fans.jpg alt="Fans hold a banner"><img src=top-banner.jpg>
    <img src=grey.gif data-srcset="a.jpg 800w"><img srcset=grey.gif data-src=b.jpg>`,
    BASE,
  );
  expect([page, namesOf(hits)]).toEqual([
    BASE,
    ['zoom.jpg', 'pompeii-79-ad.jpg', 'fans.jpg', 'a.jpg', 'b.jpg'],
  ]);
});

const CAPTION = '<figcaption>A heron</figcaption>';
const IMAGE_OBJECT = 'itemscope itemtype="https://schema.org/ImageObject"';

test.each([
  `<figure><img src=heron.jpg width=570 height=0>${CAPTION}</figure><img src=count.gif width=0 height=0>`,
  `<figure><img src=heron.jpg width="100%" height=auto>${CAPTION}</figure>`,
  `<img src=heron.jpg><p>${prose('marsh')}</p><figure><img src=heron.jpg>${CAPTION}</figure>`,
  `<figure ${IMAGE_OBJECT} itemid=heron.jpg><div></div>${CAPTION}</figure><div itemprop=logo ${IMAGE_OBJECT} itemid=us.jpg></div>`,
  `<div ${IMAGE_OBJECT}><meta itemprop=contentUrl content=heron.jpg><span itemprop=caption>A heron</span></div>`,
  `<figure><img src=heron.jpg><span ${IMAGE_OBJECT}><meta itemprop=url content=large.jpg></span>${CAPTION}</figure>`,
  `<figure><div data-src=heron.jpg></div>${CAPTION}</figure><figure><video data-src=film.mp4></video></figure>`,
  `<figure><div style="background-image: url('heron.jpg')"></div>${CAPTION}</figure>`,
  `<figure><picture><source srcset="heron.jpg 2x"></picture>${CAPTION}</figure>`,
  `<figure><amp-img src=heron.jpg width=600 height=400></amp-img>${CAPTION}</figure>`,
])('one captioned picture is found in %s', (html) => {
  const hits = hitsOf(html);
  expect([namesOf(hits), hits[0].caption]).toEqual([['heron.jpg'], 'A heron']);
});

const linked = (json) =>
  `<script type="application/ld+json">${typeof json === 'string' ? json : JSON.stringify(json)}</script>`;
const story = { '@type': 'NewsArticle', datePublished: '2025-05-06T00:00:00Z', author: { name: 'Ada' } };
const STRAY = '<time datetime=2019-01-01>Old</time>';

test.each([
  linked(story) + STRAY,
  linked('{broken') +
    linked([
      { '@type': 'WebSite', datePublished: '2001-01-01' },
      { ...story, author: ['Ada'] },
    ]),
  linked({
    '@graph': [
      { '@type': 'WebPage', datePublished: '2001-01-01' },
      { ...story, '@type': ['BlogPosting'], author: { '@id': '#a' } },
      { '@id': '#a', name: 'Ada' },
    ],
  }),
  linked([
    { ...story, datePublished: '2001-01-01', author: 'Bo', url: '/other' },
    { ...story, mainEntityOfPage: { '@id': BASE } },
  ]),
  linked(`//<![CDATA[\n${JSON.stringify({ ...story, headline: 'A~B' }).replace('~', '\n')}\n//]]>`),
  `<meta property=article:published_time content=soon>${linked({ '@type': 'WebPage', mainEntity: story })}`,
  `<meta name=author content=Ada>${STRAY}<meta itemprop=datePublished content=2025-05-06>`,
  `<meta name=author content=Ada><aside>${STRAY}</aside><article><div class=related>${STRAY}</div><footer><time datetime=2025-05-06></time></footer></article>`,
])('the date and the author are the story’s own in %s', (html) => {
  expect(hitsOf(`${html}<img src=heron.jpg>`)).toMatchObject([
    { date: '2025-05-06T00:00:00.000Z', author: 'Ada' },
  ]);
});

test("a sidebar's date is not the page's, even if it has no other", () => {
  expect(hitsOf(`<article><img src=heron.jpg></article><aside>${STRAY}</aside>`)[0].date).toBeUndefined();
});

test('a deep page full of dates and lazy pictures is read at once', () => {
  const started = performance.now();
  hitsOf('<div>'.repeat(900) + `${STRAY}<span data-src=a.jpg></span>`.repeat(2000));
  expect(performance.now() - started).toBeLessThan(5000);
});
