import { expect, test } from 'vitest';
import { changeSeveral } from '../../../src/main/workbench/keywords/change-several.ts';
import { completeKeyword } from '../../../src/main/workbench/keywords/complete-keyword.ts';
import { moveKeyword } from '../../../src/main/workbench/keywords/reshape-vocabulary.ts';
import { keywordsMeant } from '../../../src/main/workbench/keywords/typed-keywords.ts';
import {
  acceptProposed,
  addTerms,
  closeVocabulary,
  vocabulary,
} from '../../../src/main/workbench/keywords/vocabulary.ts';
import { undo } from '../../../src/main/workbench/undo.ts';
import { heldBack } from '../../../src/main/workbench/writing/wanted-keywords.ts';
import { openArchive } from '../../support/archive.ts';
import { openWorkbench } from '../../support/workbench.ts';

const termsOf = (workbench) =>
  vocabulary(workbench).map(({ path, isProposed }) => path + (isProposed ? '?' : ''));

test('a typed text finds its keyword in any case, and a slip finds the nearest', () => {
  const workbench = openWorkbench();
  addTerms(workbench, ['Weather|Rainbow', 'Turkey', 'Birds|turkey', 'Birds|crane', 'Machines|crane', 'rosé']);
  const meant = (typed) => keywordsMeant(workbench.library, typed);
  expect(['RAINBOW', 'weather|rainbow', 'turkey', 'Turkey', 'Crane', 'rose'].map(meant)).toEqual([
    ['Weather|Rainbow'],
    ['Weather|Rainbow'],
    ['Birds|turkey'],
    ['Turkey'],
    ['Birds|crane', 'Machines|crane'],
    [],
  ]);
  expect(completeKeyword(workbench, { typed: 'rainbwo' })).toMatchObject([
    { path: 'Weather|Rainbow', isNear: true },
  ]);
  expect(completeKeyword(workbench, { typed: 'harbour' })).toEqual([]);
  expect(() => addTerms(workbench, ['Turkey'])).toThrow('already');
});

test('what is typed into a closed vocabulary reaches no file until its term is accepted', async () => {
  const { workbench, draw, scan, tag, write, readAfresh } = openArchive();
  await draw('a.jpg');
  await scan();
  addTerms(workbench, ['Weather|rainbow', 'Birds|crane', 'Machines|crane']);
  closeVocabulary(workbench, true);
  expect(() => tag('a.jpg', ['crane'])).toThrow('Several terms');
  expect(tag('a.jpg', ['Rainbow', 'rainbwo', 'Boats|punt']).summary).toContain(
    'Did you mean “Weather|rainbow”?',
  );
  expect(termsOf(workbench).filter((path) => path.endsWith('?'))).toEqual([
    'Boats?',
    'Boats|punt?',
    'rainbwo?',
  ]);
  expect(heldBack(workbench.library)).toMatchObject({ keywords: 2, photos: 1 });
  acceptProposed(workbench, 'Boats|punt');
  expect(termsOf(workbench)).toContain('Boats');
  await write();
  expect(await readAfresh()).toEqual({ 'a.jpg': ['Boats|punt', 'Weather|rainbow'] });
});

test('removing a keyword that is unknown adds nothing to the vocabulary', async () => {
  const { workbench, draw, scan, tag, keywords } = openArchive();
  await draw('a.jpg');
  await scan();
  tag('a.jpg', ['Harbour']);
  expect(tag('a.jpg', [], ['lake', 'harbour']).summary).toBe(
    'Removed “harbour” on a.jpg. There was no “lake” to remove',
  );
  expect([termsOf(workbench), keywords()]).toEqual([['Harbour'], { 'a.jpg': [] }]);
});

test('several keywords change in one decision, or not at all', async () => {
  const workbench = openWorkbench();
  addTerms(workbench, ['Birds|crane', 'crane', 'gull', 'heron']);
  const before = termsOf(workbench);
  const move = (...paths) => changeSeveral(workbench, paths, (path) => moveKeyword(workbench, path, 'birds'));
  expect(() => move('gull', 'crane')).toThrow('already');
  expect(termsOf(workbench)).toEqual(before);
  move('gull', 'heron');
  expect(termsOf(workbench)).toEqual(['Birds', 'Birds|crane', 'Birds|gull', 'Birds|heron', 'crane']);
  await undo(workbench);
  expect(termsOf(workbench)).toEqual(before);
});
