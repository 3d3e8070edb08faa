import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CALIBRATION } from '../../../src/main/annotation/default/calibration.ts';
import { EVERY_PICTURE } from '../../../src/main/annotation/index/keyword-groups.ts';
import { PictureIndex } from '../../../src/main/annotation/index/picture-index.ts';
import { confidenceBins } from '../../../src/main/evaluation/measures.ts';
import { Vocabulary } from '../../../src/main/annotation/vocabulary.ts';
import { SPACES } from '../../../src/main/spaces/spaces.ts';
import { pictureMaker, sureOf } from '../../support/pictures.ts';

const NAMES = ['ship', 'sea', 'tree', 'leaf', 'tower', 'Ada Berg', '1952', 'Oslo'];
const maker = () => pictureMaker(NAMES, { 'Ada Berg': 'people', 1952: 'dates', Oslo: 'places' });
const background = ({ many, picture }) => [
  ...many(30, () => picture(0, ['ship', 'sea'])),
  ...many(30, () => picture(1, ['tree'])),
];

test('three examples are enough, and a photo unlike any gets nothing', async () => {
  const made = maker();
  const annotate = await made.annotator([
    ...background(made),
    ...made.many(3, () => made.picture(2, ['tower'])),
  ]);
  expect(sureOf(await annotate(made.picture(2)))).toEqual(['tower']);
  expect(sureOf(await annotate(made.picture(0)))).toEqual(['sea', 'ship']);
  expect(sureOf(await annotate(made.picture(9)))).toEqual([]);
});

test('a few mixed examples with no counter-example make nothing sure, and a few alike do', async () => {
  const made = maker();
  const others = [0, 1, 2, 3, 4].flatMap((subject) => made.many(12, () => made.picture(subject)));
  const sureWith = async (subjects) => {
    const examples = subjects.map((subject) => made.picture(subject, ['tower']));
    return sureOf(await (await made.annotator([...others, ...examples]))(made.picture(2)));
  };
  expect(await sureWith([0, 1, 2, 3, 4, 0, 1, 2, 3, 4])).toEqual([]);
  expect(await sureWith([2, 2, 2, 2, 2, 2, 2, 2, 2, 2])).toEqual(['tower']);
});

test('a rejection lowers the keyword for photos like that one, and not for others', async () => {
  const made = maker();
  const examples = background(made);
  const refused = made.picture(0, [], { rejected: ['sea'] });
  const [before, after] = await Promise.all([
    made.annotator(examples),
    made.annotator([...examples, refused]),
  ]);
  const lookalike = { ...refused, rejected: [] };
  const other = { ...examples[0], accepted: [] };
  expect(sureOf(await before(lookalike))).toEqual(['sea', 'ship']);
  expect(sureOf(await after(lookalike))).toEqual(['ship']);
  expect(sureOf(await after(other))).toEqual(['sea', 'ship']);
});

test('a keyword that partly keyworded photos lack counts for less than one that they rejected', async () => {
  const { many, picture, annotator } = maker();
  const whole = [
    ...many(15, () => picture(0, ['ship', 'sea', 'tower', 'leaf'])),
    ...many(20, () => picture(1, ['tree'])),
  ];
  const partial = many(15, () => picture(0, ['ship']));
  const query = picture(0);
  const seaWith = async (others) => (await (await annotator([...whole, ...others]))(query)).sea.confidence;
  const lacking = await seaWith(partial);
  expect(await seaWith(partial.map((one) => ({ ...one, rejected: [1] })))).toBeLessThan(0.7 * lacking);
});

test('a burst counts about as one photo', async () => {
  const made = maker();
  const examples = background(made);
  const one = made.picture(0, ['tower']);
  const query = made.picture(0);
  const burst = made.many(40, (i) => ({ ...one, id: 1000 + i }));
  const scores = await (await made.annotator([...examples, ...burst]))(query);
  expect(sureOf(scores)).toEqual(['sea', 'ship']);
  expect(scores.tower.confidence).toBeLessThan(0.2);
});

test('where each folder has its own keyword, whole folders are held out and looks are not trusted', async () => {
  const { many, picture, annotator } = pictureMaker(['a', 'b', 'c', 'd', 'e', 'f']);
  const shoots = (folderOf) => many(120, (i) => picture(i % 6, ['abcdef'[i % 6]], { folder: folderOf(i) }));
  const confidence = async (examples) => (await (await annotator(examples))(picture(0))).a.confidence;
  expect(await confidence(shoots((i) => `/${i % 6}`))).toBeLessThan(await confidence(shoots(() => '/')));
});

test('confidence is a probability', async () => {
  const { many, picture, annotator, random } = maker();
  const chances = [0.15, 0.4, 0.65, 0.9];
  const photo = (i) => picture(i % 4, ['ship', ...(random() < chances[i % 4] ? ['sea'] : ['tree'])]);
  const annotate = await annotator(many(600, photo));
  const suggestions = [];
  for (const truth of many(300, photo)) {
    for (const { keywordId, confidence } of Object.values(await annotate({ ...truth, accepted: [] }))) {
      suggestions.push({ confidence, isRight: truth.accepted.includes(keywordId) });
    }
  }
  expect(confidenceBins(suggestions).calibrationGap).toBeLessThan(0.06);
});

test("a photo's own keywords tell which others it needs", async () => {
  const { many, picture, annotator } = maker();
  const annotate = await annotator(many(60, (i) => picture(0, i % 2 ? ['ship', 'sea'] : ['tree', 'leaf'])));
  const query = picture(0);
  const withShip = await annotate({ ...query, accepted: [0] });
  const withTree = await annotate({ ...query, accepted: [2] });
  expect(withShip.sea.confidence).toBeGreaterThan(withShip.leaf.confidence + 0.1);
  expect(withTree.leaf.confidence).toBeGreaterThan(withTree.sea.confidence + 0.1);
  expect(withShip.sea.related).toEqual([0]);
});

test('words are weighed against pixels by which predicts better here', async () => {
  const { many, picture, annotator, knowledgeFrom, random } = maker();
  const subjects = [
    ['hull', 'anchor', 'mast', 'keel'],
    ['bark', 'trunk', 'root', 'twig'],
  ];
  const caption = (subject) => many(3, () => subjects[subject][Math.floor(4 * random())]).join(' ');
  const coin = () => Math.floor(2 * random());
  const library = (look, words) =>
    many(120, (i) =>
      picture(look(i % 2), [['ship', 'tree'][i % 2]], {
        noise: 0.9,
        texts: { caption: caption(words(i % 2)) },
      }),
    );
  const weightIn = async (examples) => (await knowledgeFrom(examples).fitted(CALIBRATION)).textWeight;

  const wordsTell = library(coin, (subject) => subject);
  expect(await weightIn(wordsTell)).toBeGreaterThan(0.5);
  expect(await weightIn(library((subject) => subject, coin))).toBeLessThan(0.4);
  const scores = await (
    await annotator(wordsTell)
  )(picture(1, [], { texts: { caption: 'The Anchors and the keel' } }));
  expect(sureOf(scores)).toEqual(['ship']);
  expect(scores.ship.words.sort()).toEqual(['Anchors', 'keel']);
});

test('people and dates need a text or the folder, however alike the photos are', async () => {
  const made = maker();
  const portraits = made.many(3, () =>
    made.picture(2, ['Ada Berg', '1952', 'Oslo', 'tower'], { folder: '/box 7' }),
  );
  const annotate = await made.annotator([...background(made), ...portraits]);
  const stranger = (rest) => annotate({ ...made.picture(2), ...rest });

  const byLooks = await stranger({ texts: { fileName: 'IMG_1952' } });
  expect(Object.keys(byLooks)).not.toContain('Ada Berg');
  expect(Object.keys(byLooks)).not.toContain('1952');
  expect(sureOf(byLooks)).toEqual(['tower']);
  expect(sureOf(await stranger({ texts: { fileName: '1952-05-17_quay' } }))).toEqual(['1952', 'tower']);
  expect(sureOf(await stranger({ folder: '/box 7' }))).toEqual(['1952', 'Oslo', 'tower']);
  expect(sureOf(await stranger({ texts: { fileName: 'ada_berg-02', folders: '1952' } }))).toEqual([
    '1952',
    'Ada Berg',
    'tower',
  ]);
});

test('a common word does not name a person', () => {
  const vocabulary = new Vocabulary([{ id: 1, name: 'Hall', kind: 'people' }]);
  expect(['the town hall', 'Mayor Hall'].map((text) => vocabulary.mentions(text).size)).toEqual([0, 1]);
});

test('an index that was edited, saved and loaded is the one that would be built afresh', async () => {
  const { picture } = maker();
  const pictures = [0, 1, 2, 3, 4, 5, 6].map((id) =>
    picture(id % 2, [], { id, texts: { caption: `harbour crane${'s'.repeat(id % 2)} quay${id}x` } }),
  );
  const edit = fc.record({
    id: fc.nat(6),
    keywords: fc.option(fc.subarray([0, 1])),
    isSeen: fc.boolean(),
    reload: fc.boolean(),
  });
  await fc.assert(
    fc.property(fc.array(edit), (edits) => {
      let index = new PictureIndex();
      const kept = new Map();
      const wordVectors = new Map();
      for (const { id, keywords, isSeen, reload } of edits) {
        if (keywords && isSeen) wordVectors.set(id, pictures[id].vector);
        if (keywords)
          index.put(
            kept.set(id, { ...pictures[id], wordVector: wordVectors.get(id), accepted: keywords }).get(id),
          );
        else if (kept.delete(id)) index.remove(id);
        if (reload) index = PictureIndex.load(structuredClone(index.save()));
      }
      const stateOf = (one) => {
        const {
          count,
          otherCount,
          shortfall = 0,
        } = one.groups.compare(0, pictures[0].vector, SPACES.dinov2.likeness) ?? {};
        const seen = [one.words.groups.countOf(0), one.words.groups.countOf(EVERY_PICTURE)];
        const { cosines } = one.texts.search(pictures[3].texts);
        const examples = one
          .rowsWhere(one.isExample)
          .map((row) => [one.idAt(row), [one.exampleAt(row), cosines[row].toFixed(4)]]);
        return { count, otherCount, seen, shortfall, examples: new Map(examples), total: one.exampleCount };
      };
      const fresh = stateOf(new PictureIndex([...kept.values()]));
      expect(stateOf(index)).toEqual({ ...fresh, shortfall: expect.closeTo(fresh.shortfall, 4) });
    }),
  );
});
