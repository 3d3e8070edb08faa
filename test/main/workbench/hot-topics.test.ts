import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'cheerio';
import { expect, onTestFinished, test, vi } from 'vitest';
import { trendOf } from '../../../src/main/discovery/trend.ts';
import { wordRuns } from '../../../src/main/text/words.ts';
import { importPhotos } from '../../../src/main/workbench/folders/import-photos.ts';
import { tagPhotos } from '../../../src/main/workbench/keywords/tag-photos.ts';
import { keywordForPhrase } from '../../../src/main/workbench/keywords/vocabulary.ts';
import { collect } from '../../../src/main/workbench/sources/collect.ts';
import { approveTopics } from '../../../src/main/workbench/topics/approve-topics.ts';
import { briefTopics } from '../../../src/main/workbench/topics/brief-topics.ts';
import { topicQueue } from '../../../src/main/workbench/topics/browse-topics.ts';
import { discoverTopics, findSenses } from '../../../src/main/workbench/topics/discover-topics.ts';
import { mergeTopics, movePhotos } from '../../../src/main/workbench/topics/regroup-topics.ts';
import { editKeywords } from '../../../src/main/workbench/topics/review-topics.ts';
import { topicArticles } from '../../../src/main/workbench/topics/topic-articles.ts';
import { withdrawTopics } from '../../../src/main/workbench/topics/withdraw-topics.ts';
import { undo } from '../../../src/main/workbench/undo.ts';
import { prepareToName } from '../../../src/main/workbench/words/prepare-words.ts';
import { unattended } from '../../../src/shared/work.ts';
import { drawCorpus, drawFolder, range } from '../../support/files.ts';
import { daysAgo, drawnArticles, publish, serve } from '../../support/server.ts';
import { discovered, numberOf } from '../../support/topics.ts';
import { lacksWordModel, WORDS_ON } from '../../support/word-model.ts';
import { allPhotos, openWorkbench, scratch } from '../../support/workbench.ts';

const keywordsOf = (workbench) => allPhotos(workbench).map(({ keywords }) => keywords.toSorted().join());

test('a compound stays whole', () => {
  const words = wordRuns('It lies four light-years away, said COVID-19 experts').flat();
  expect(words.map(({ written }) => written)).toEqual(['lies', 'light-years', 'COVID-19', 'experts']);
});

test('every word is counted afresh after a move or a merge, also one that was ticked by hand', async () => {
  const { workbench, birds, machines } = await discovered();
  const shareOfMarsh = () =>
    topicQueue(workbench)
      .find(({ id }) => id === birds.id)
      .keywords.find(({ keyword }) => keyword === 'marsh').share;
  editKeywords(workbench, birds.id, [{ word: 'marsh', ticked: true }]);
  const count = 10 * shareOfMarsh();
  await movePhotos(workbench, { runId: 1, topicId: birds.id, photoIds: [2, 4] });
  expect(shareOfMarsh()).toBeCloseTo(count / 12);
  expect(
    topicQueue(workbench)[0]
      .photos.slice(-2)
      .map((photo) => numberOf(photo) % 2),
  ).toEqual([1, 1]);
  await mergeTopics(workbench, [birds.id, machines.id], unattended());
  expect(shareOfMarsh()).toBeCloseTo(count / 20);
});

test("a topic is withdrawn after later decisions, and a person's own stay", async () => {
  const { workbench, birds, machines } = await discovered();
  approveTopics(workbench, [{ id: birds.id, name: 'heron', keywords: ['marsh'] }]);
  approveTopics(workbench, [{ id: machines.id, name: 'hoist', keywords: ['marsh'] }]);
  tagPhotos(workbench, { photoIds: [1], add: ['dawn'], remove: [] });
  const before = [keywordsOf(workbench), topicQueue(workbench)];
  expect(withdrawTopics(workbench, [birds.id]).summary).toBe('Withdrew “heron” (10 photos)');
  expect(keywordsOf(workbench).slice(0, 3)).toEqual(['dawn', 'hoist,marsh', '']);
  expect(() => withdrawTopics(workbench, [birds.id])).toThrow(/is not approved/);
  await undo(workbench);
  expect([keywordsOf(workbench), topicQueue(workbench)]).toEqual(before);
});

test('a sense that is withdrawn gives back the keyword that it replaced', async () => {
  const workbench = openWorkbench();
  const source = await drawCorpus(scratch(), range(20), () => ({ keywords: ['crane'] }));
  await importPhotos(workbench, { source }, unattended());
  const { topics } = await findSenses(
    workbench,
    { keyword: 'crane', seed: 0, method: 'default' },
    unattended(),
  );
  approveTopics(
    workbench,
    topics.map(({ id }) => ({ id, keywords: [] })),
  );
  withdrawTopics(workbench, [topics[0].id]);
  expect(new Set(keywordsOf(workbench))).toEqual(new Set(['crane', topics[1].name]));
});

test.each([
  ['new', [8, 9, 10]],
  ['growing', [2, 8, 9, 10, 11]],
  ['steady', [2, 4, 8, 12]],
  ['fading', [1, 2, 3, 4, 9]],
  ['undated', []],
])('a topic is %s', (kind, days) => {
  const at = (day) => day * 86_400_000;
  const trend = trendOf(days.map(at), { first: at(0), since: at(7), until: at(14) });
  expect([trend.kind, trend.bars.reduce((sum, { count }) => sum + count, 0)]).toEqual([kind, days.length]);
});

test("a briefing has each topic's news, decision and own photos, and the web's text stays text", async () => {
  const workbench = openWorkbench();
  const site = await serve(onTestFinished);
  const trap = '1 < 2 " [x](javascript:1) *steel*';
  publish(site, drawnArticles([0, 2, 4, 6, 8, 10], daysAgo(9)));
  publish(
    site,
    drawnArticles([1, 3, 5, 7, 9, 11], daysAgo(0)).map((one) =>
      one.id === 1 ? { ...one, title: trap } : one,
    ),
  );
  const sources = [{ kind: 'address', target: `${site.origin}/feed` }];
  await collect(workbench, { sources, corpus: 'news', discover: {} }, unattended());
  const own = scratch();
  await drawFolder(own, [101]);
  await importPhotos(workbench, { source: own }, unattended());
  const [machines] = topicQueue(workbench);
  workbench.library.reviewer = 'Ada';
  approveTopics(workbench, [{ id: machines.id, name: '<script>hoists' }]);
  expect(topicArticles(workbench, machines.id)).toMatchObject({
    typical: expect.any(String),
    articles: { length: 6 },
  });

  const [html, markdown] = ['week.html', 'week.md'].map((name) => join(scratch(), name));
  for (const file of [html, markdown]) await briefTopics(workbench, { file });
  const page = load(readFileSync(html, 'utf8'));
  expect(
    page('h2')
      .toArray()
      .map((one) => page(one).text()),
  ).toEqual(['Hot', 'Fading']);
  const first = page('article').first();
  expect(first.text()).toMatch(
    /hoists.*It is new since .*, with 6 articles.*Licence unknown.*Approved as “<script>hoists” \(Ada.*101\.jpg/s,
  );
  expect(first.find('a').text()).toContain(trap);
  expect([
    page('script').length,
    page('img:not([src^="data:image/jpeg;base64,/"])').length,
    page.html().includes(own),
  ]).toEqual([0, 0, false]);
  expect(readFileSync(markdown, 'utf8')).toContain(
    String.raw`[1 \< 2 " \[x\](javascript:1) \*steel\*](<${site.origin}/`,
  );
  await expect(briefTopics(workbench, { file: html, since: 'soon' })).rejects.toThrow(/is not a date/);
});

test.skipIf(lacksWordModel)(
  'groups are named by what they mean, from their pictures alone too, and by the vocabulary first',
  async () => {
    vi.stubEnv('TAGWRIGHT_WORD_MODEL', WORDS_ON.TAGWRIGHT_WORD_MODEL);
    onTestFinished(() => vi.unstubAllEnvs());
    const workbench = openWorkbench();
    const folder = scratch();
    const source = await drawCorpus(folder, range(12), (n) =>
      n % 2 ? {} : { caption: 'A Muslim man and his bird' },
    );
    async function namesIn(given) {
      await prepareToName(workbench, unattended());
      const { topics } = await discoverTopics(
        workbench,
        { source: given, seed: 0, method: 'default' },
        unattended(),
      );
      return topics.toSorted((a, b) => (numberOf(a.photos[0]) % 2) - (numberOf(b.photos[0]) % 2));
    }
    const [birds, machines] = await namesIn(source);
    expect([birds.name, machines.name]).toEqual([
      expect.stringMatching(/bird|heron/),
      expect.stringMatching(/construction|building/),
    ]);
    expect([birds.name, ...birds.names].join()).not.toContain('Muslim');
    expect(birds.keywords.filter(({ keyword, ticked }) => ticked && /man/.test(keyword))).toEqual([]);

    keywordForPhrase(workbench, 'Plant|tower cranes');
    const bare = scratch();
    await drawFolder(bare, range(12));
    expect((await namesIn(bare)).map(({ name }) => name)).toEqual([
      expect.stringMatching(/bird|heron|stork/),
      'Plant|tower cranes',
    ]);
  },
);
