import { expect, test, vi } from 'vitest';
import { mostRead, trendingSearches } from '../../../src/main/web/hot-queries.ts';
import { gdeltQuery } from '../../../src/main/web/sources/gdelt-query.ts';
import { wikimediaPace } from '../../../src/main/web/sources/mediawiki.ts';
import { relatedTagsFrom } from '../../../src/main/workbench/suggesting/related-tags.ts';
import { clientFor, search, services } from '../../support/web.ts';
import { scratch } from '../../support/workbench.ts';

const json = JSON.stringify;
const soon = (body) => ({ headers: { 'retry-after': '0' }, body });

test('MediaWiki: lag is waited out, continued pages are merged and ranked, and an error with status 200 is one', async () => {
  const file = (title, index) => ({
    title,
    index,
    imageinfo: [{ thumburl: `https://example.org/${title}`, extmetadata: {} }],
  });
  const { hits, asked } = await search('commons', [
    soon(json({ error: { code: 'maxlag' } })),
    json({
      continue: { iistart: 'x', continue: '||' },
      query: { pages: [file('b', 2), { title: 'a', index: 1 }] },
    }),
    json({
      batchcomplete: true,
      continue: { gsroffset: 2 },
      query: { pages: [file('a', 1), { title: 'b', index: 2 }] },
    }),
    json({ batchcomplete: true }),
  ]);
  expect([
    hits.map(({ title }) => title),
    asked.map(({ iistart, gsroffset }) => iistart ?? gsroffset),
  ]).toEqual([
    ['a', 'b'],
    [undefined, undefined, 'x', '2'],
  ]);
  await expect(
    search('wikipedia', [json({ errors: [{ code: 'bad', text: 'No such thing' }] })]),
  ).rejects.toThrow(/said: No such thing/);
});

test("Commons: a lone result's earlier uploads are not asked for", async () => {
  const upload = (name, more) =>
    json({
      ...more,
      query: { pages: [{ title: 'a', imageinfo: [{ url: `https://example.org/${name}` }] }] },
    });
  const { hits, asked } = await search('commons', [
    upload('latest', { continue: { iistart: '2009-01-01T00:00:00Z', continue: '||' } }),
    upload('oldest', { batchcomplete: true }),
  ]);
  expect([hits.map(({ addresses }) => addresses), asked.length]).toEqual([
    [['https://example.org/latest']],
    1,
  ]);
});

test("Wikimedia's faster pace is only for an e-mail address or a URL", () => {
  const contacts = [undefined, 'Ada at the library', 'Ada <ada@example.org>', 'https://example.org/us'];
  expect(contacts.map((contact) => wikimediaPace({ contact }).gapMs)).toEqual([6000, 6000, 300, 300]);
});

test.each([
  ['Spider-Man', '"Spider-Man"'],
  ['Spider-Man: No Way Home', '"Spider-Man" "No Way Home"'],
  ['Paris, Texas (film) [1984]', 'Paris Texas film 1984'],
  ['Elizabeth II', '"Elizabeth II"'],
  ["AT&T O'Hare 1,000 Köln", `"AT&T" "O'Hare" "1,000" Köln`],
  [
    '"tower crane" -toy -e-bike domain:n-tv.example tone<-5',
    '"tower crane" -toy -"e-bike" domain:n-tv.example tone<-5',
  ],
  ['(F-16 OR "jet plane") near20:"air show"', '("F-16" OR "jet plane") near20:"air show"'],
  ['heron OR egret', '(heron OR egret)'],
])('GDELT is asked for %s as %s', (typed, sent) => expect(gdeltQuery(typed)).toBe(sent));

test("Wikipedia: a picture's credit is asked for apart", async () => {
  const { hits } = await search('wikipedia', [
    json({
      batchcomplete: true,
      query: {
        pages: [
          {
            title: 'Heron',
            extract: 'A bird.',
            pageimage: 'A_b.jpg',
            thumbnail: { source: 'https://example.org/a' },
          },
          { title: 'Bare' },
        ],
      },
    }),
    json({
      batchcomplete: true,
      query: {
        pages: [
          {
            title: 'Datei:A b.jpg',
            missing: true,
            imageinfo: [{ extmetadata: { Artist: { value: '<b>Ada</b>' } } }],
          },
        ],
      },
    }),
  ]);
  expect(hits).toMatchObject([{ title: 'Heron', text: 'A bird.', author: 'Ada' }]);
});

test('Openverse is never asked past its 240th result', async () => {
  const results = Array.from({ length: 20 }, () => ({
    url: 'https://example.org/a',
    license: 'by-sa',
    license_version: '2.0',
    title: null,
    thumbnail: 'https://example.org/v1/images/1/thumb/',
  }));
  const { hits, asked } = await search('openverse', [json({ page_count: 99, results })], 1000);
  expect([hits.length, asked.length, hits[0].licence]).toEqual([240, 12, 'CC BY-SA 2.0']);
  expect(hits[0].addresses).toEqual(['https://example.org/a']);
});

test('GDELT: an empty body is no result, a sentence is a refusal, and a bad escape is survived', async () => {
  expect(await search('gdelt', [''], 100, 'X-ray')).toMatchObject({
    hits: [],
    asked: [{ query: '"X-ray"' }],
  });
  await expect(search('gdelt', ['Your query was too short.'])).rejects.toThrow(
    'GDELT said: Your query was too short.',
  );
  const body = String.raw`{"articles":[{"url":"https://example.org/a","title":"It\'s \"red\" , again","seendate":"20240615T170000Z","socialimage":"https://example.org/a.jpg"}]}`;
  expect((await search('gdelt', [body])).hits).toMatchObject([
    { title: `It's "red", again`, date: '2024-06-15T17:00:00.000Z' },
  ]);
});

test('Flickr: repeated photos count once, and the key is in no message', async () => {
  const page = (...ids) =>
    json({
      stat: 'ok',
      photos: {
        pages: '2',
        photo: ids.map((id) => ({ id, owner: 'o', license: 12, url_m: `https://example.org/${id}` })),
      },
    });
  expect((await search('flickr', [page(1, 2), page(2, 3)])).hits.map(({ licence }) => licence)).toEqual(
    Array(3).fill('CC BY-SA 4.0'),
  );
  await expect(
    search('flickr', [json({ stat: 'fail', code: 100, message: 'Invalid key secret-key' })]),
  ).rejects.toThrow('Flickr said: Invalid key …');
});

test("Flickr's related tags are mapped back to keywords and cached, and no person is asked about", async () => {
  const server = await services({
    '*': ({ url: { searchParams } }) =>
      json({
        stat: 'ok',
        tags: { tag: searchParams.get('tag') === 'taxi' ? [{ _content: 'newyork' }] : [] },
        photos: { pages: 1, photo: [{ id: 1, owner: 'o', tags: 'newyork taxi' }] },
      }),
  });
  vi.stubEnv('TAGWRIGHT_CACHE', scratch());
  const keywords = [['taxi'], ['New York'], ['Ada Berg', 'people']].map(([name, kind = 'subjects'], id) => ({
    id,
    name,
    kind,
  }));
  await relatedTagsFrom('flickr', keywords);
  const related = await relatedTagsFrom('flickr', keywords);
  expect([related('taxi'), related('new york'), server.requests.length]).toEqual([['new york'], ['taxi'], 3]);
});

test('what is hot: raw counts stand in for a missing featured feed, from the last day that has them', async () => {
  const articles = ['Main_Page', 'Special:Search', 'Dune:_Part_Two'].map((article) => ({
    article,
    views: 1200,
  }));
  const server = await services({
    '*': [json({}), { status: 404 }, json({ items: [{ articles }] }), '<html>Sorry</html>'],
  });
  expect(await mostRead(clientFor(server), 'en')).toEqual([
    { query: 'Dune: Part Two', from: 'Wikipedia', interest: '1,200 views' },
  ]);
  await expect(trendingSearches(clientFor(server), 'US')).rejects.toThrow(/a page in place of its feed/);
});
