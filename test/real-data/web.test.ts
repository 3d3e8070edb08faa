import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isFeed, readFeed } from '../../src/main/web/feed.ts';
import { mostRead, trendingSearches } from '../../src/main/web/hot-queries.ts';
import { decodeMarkup } from '../../src/main/web/markup.ts';
import { flickrRelated } from '../../src/main/web/sources/flickr.ts';
import { commandsFor } from '../support/command.ts';
import { DATA, hasData } from '../support/real-data.ts';
import { clientFor, search, services } from '../support/web.ts';
import { scratch } from '../support/workbench.ts';

const stored = (name) => readFileSync(join(DATA, 'api-responses', name));
const soon = (name, status = 200) => ({ status, headers: { 'retry-after': '0' }, body: stored(name) });

// Their addresses are live ones, so they are read and never fetched.
describe.skipIf(!hasData)('on stored replies and pages (skipped without the benchmark data)', () => {
  test('Commons and Wikipedia', async () => {
    const empty = stored('mediawiki/search-generator-empty.json');
    const steps = [1, 2, 3].map((step) => stored(`mediawiki/commons-imageinfo-continue-${step}.json`));
    const { hits } = await search('commons', [soon('mediawiki/error-maxlag.json'), ...steps, empty]);
    expect(hits.length).toBeGreaterThan(5);
    expect(hits.find(({ title }) => title === 'Minchinmavida Volcano')).toMatchObject({
      licence: 'Public domain',
      author: 'The original uploader was Elvezio at Italian Wikipedia.',
    });
    const articles = await search('wikipedia', [stored('mediawiki/search-generator-pageimages.json'), empty]);
    const titles = articles.hits.map(({ title }) => title);
    expect([
      titles.indexOf('Queens') < titles.indexOf('Independent Subway System'),
      articles.asked[1].gsroffset,
    ]).toEqual([true, '20']);
    await expect(search('commons', [stored('mediawiki/error-errorformat.json')])).rejects.toThrow(
      /Unrecognized value/,
    );
  });

  test('Openverse and GDELT', async () => {
    const { hits } = await search(
      'openverse',
      ['images-page', 'images-empty'].map((name) => stored(`openverse/${name}.json`)),
    );
    expect(hits).toMatchObject([{ author: 'Acabashi', licence: 'CC BY 2.0' }]);
    const news = await search('gdelt', [soon('gdelt/error-429.txt', 429), stored('gdelt/artlist.json')]);
    // Its only picture is a site's emblem.
    expect([news.asked.length, news.hits]).toEqual([2, []]);
    await expect(search('gdelt', [stored('gdelt/error-200-bad-query.txt')])).rejects.toThrow(/too short/);
    await expect(search('gdelt', [stored('gdelt/error-429.txt')])).rejects.toThrow(/pause of 5 minutes/);
  });

  test('Flickr, and what is hot', async () => {
    const { hits } = await search('flickr', [
      stored('flickr/error-201.xml'),
      stored('flickr/photos.search-2020.json'),
    ]);
    expect(hits[0]).toMatchObject({ title: 'Warsy (église) • 7433', licence: 'CC BY-NC-SA 2.0' });
    expect((await search('flickr', [stored('flickr/photos.search-2014.json')])).hits.length).toBeGreaterThan(
      0,
    );
    await expect(search('flickr', [stored('flickr/error-100-bad-key.xml')])).rejects.toThrow(
      /Invalid API Key/,
    );

    const featured = `{"mostread":${stored('wikimedia-pageviews/featured-mostread-2016.json').toString()}}`;
    const top = stored('wikimedia-pageviews/top-2015-10-10.json');
    const web = clientFor(
      await services({
        '*': [
          stored('flickr/tags.getRelated-neon.json'),
          featured,
          { status: 404 },
          top,
          stored('google-trends/trending-US.xml'),
        ],
      }),
    );
    expect(await flickrRelated(web, 'neon')).toHaveLength(64);
    const firsts = [
      await mostRead(web, 'en'),
      await mostRead(web, 'en'),
      await trendingSearches(web, 'US'),
    ].map(([{ query }]) => query);
    expect(firsts).toEqual(['Elizabeth II', 'Carlos Hathcock', 'mtg warhammer 40k reprint']);
  });

  test('every feed is read in its own encoding', () => {
    const files = ['media', 'legacy-encodings'].flatMap((folder) =>
      readdirSync(join(DATA, 'feeds', folder)).map((name) => join(DATA, 'feeds', folder, name)),
    );
    const feeds = new Map(files.map((file) => [basename(file), decodeMarkup(readFileSync(file))]));
    expect([...feeds].filter(([, text]) => !isFeed(text))).toEqual([]);
    const itemsOf = (name) => readFeed(feeds.get(name), 'https://example.org/');
    expect(['Big5.xml', 'EUC-JP.xml'].map((name) => itemsOf(name)[0].credit.title)).toEqual([
      '網站更新公告',
      'ご来光を拝みに',
    ]);
    expect(
      ['guardian.rss', 'giantbomb-podcast.rss'].map(
        (name) => itemsOf(name).flatMap(({ hits }) => hits).length,
      ),
    ).toEqual([55, 0]);
  });

  test("Wikipedia's article on the cat gives its photographs with their captions, and no icons", async () => {
    const lines = await commandsFor(scratch())(
      'collect',
      join(DATA, 'saved-pages/wikipedia-cat'),
      '--corpus',
      'cat',
    );
    expect(lines.length).toBeGreaterThan(25);
    expect(lines.filter(({ url, caption }) => !caption || /logo|icon/i.test(url))).toEqual([]);
    expect(lines.find(({ url }) => url.includes('Tomb_of_Nakht'))).toMatchObject({
      caption: expect.stringMatching(/^A cat eating a fish/),
      page: 'https://en.wikipedia.org/wiki/Cat',
    });
  });
});
