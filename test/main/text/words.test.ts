import { expect, test } from 'vitest';
import { Vocabulary } from '../../../src/main/annotation/vocabulary.ts';
import { wordRuns } from '../../../src/main/text/words.ts';

const runs = (text) => wordRuns(text).map((run) => run.map(({ written }) => written).join(' '));

test('punctuation, numbers, stop words and credits end a run', () => {
  expect(runs('Tiger Woods’s swing, at the 2019 Masters (credit: J. Doe/Flickr (CC))')).toEqual([
    'Tiger Woods swing',
    'Masters',
  ]);
});

test("a language's stop words are dropped from that language alone", () => {
  expect(runs('Die Brücke war über dem Fluss und die Stadt war nah')).toEqual([
    'Brücke',
    'Fluss',
    'Stadt',
    'nah',
  ]);
  expect(runs('Soldiers die in the war')).toEqual(['Soldiers die', 'war']);
});

test('scripts without spaces are split', () => {
  expect(runs('这是我们的历史和文化')).toEqual(['历史', '文化']);
  expect(wordRuns('แมวกินปลา').flat()).toHaveLength(3);
});

test('a plural counts as its singular', () => {
  const stems = wordRuns('Galaxies galaxy boxes box nucleus glass')
    .flat()
    .map(({ stem }) => stem);
  expect(stems).toEqual(['galaxy', 'galaxy', 'box', 'box', 'nucleus', 'glass']);
});

test('a text names a keyword in the forms of its own language, and an English one only in the plural', () => {
  const names = ['Haus', 'cheval', 'лошадь', 'train', 'university'];
  const vocabulary = new Vocabulary(names.map((name, id) => ({ id, name, kind: 'subjects' })));
  const named = (text) => [...vocabulary.mentions(text).keys()].map((id) => names[id]);
  expect(named('Die alten Häuser an der Straße und ihre Gärten')).toEqual(['Haus']);
  expect(named('Les chevaux sont dans le pré avec leurs poulains')).toEqual(['cheval']);
  expect(named('Это лошади, которые были на лугу у реки')).toEqual(['лошадь']);
  expect(named('Training for the universe')).toEqual([]);
  expect(named('Trains to the universities')).toEqual(['train', 'university']);
});
