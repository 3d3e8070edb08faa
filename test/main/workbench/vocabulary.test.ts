import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { completeKeyword } from '../../../src/main/workbench/keywords/complete-keyword.ts';
import {
  exportVocabulary,
  importSensitiveTerms,
  importVocabulary,
} from '../../../src/main/workbench/keywords/exchange-vocabulary.ts';
import { keywordDetail } from '../../../src/main/workbench/keywords/keyword-detail.ts';
import {
  mergeKeywords,
  moveKeyword,
  renameKeyword,
} from '../../../src/main/workbench/keywords/reshape-vocabulary.ts';
import { neverSuggest } from '../../../src/main/workbench/keywords/marks.ts';
import { vocabulary } from '../../../src/main/workbench/keywords/vocabulary.ts';
import { undo } from '../../../src/main/workbench/undo.ts';
import { UserError } from '../../../src/shared/user-error.ts';
import { openArchive } from '../../support/archive.ts';
import { drawTo, range, write } from '../../support/files.ts';
import { openWorkbench, scratch, snapshot, suggested } from '../../support/workbench.ts';

const LIST = '[PLACES]\n\tNorway\n\t\t{Norge}\n\t\tOslo\n\t\t\t{Christiania}\n\tWashington, D.C.\nships\n';
const TURTLE = `@prefix : <http://example.org/v/>. @prefix s: <http://www.w3.org/2004/02/skos/core#>. @prefix xl: <http://www.w3.org/2008/05/skos-xl#>.
:boats a s:Concept; s:prefLabel "boats"@en-GB, "båtar"@sv; s:narrower :ferries.
:transit a s:Concept; s:prefLabel "transit"@en.
:ferries s:prefLabel "ferries"@en, "färjor"@sv; s:altLabel "ferryboats"@en, "bilfärjor"@sv; s:broader :transit; s:scopeNote "Not <liners> & co."@en; s:exactMatch <http://other.example/1>.
<http://other.example/1> a s:Concept; s:prefLabel "foreign"@en.
:twin s:prefLabel "ferries"@en; s:broader :boats.
:a xl:prefLabel [ xl:literalForm "hen"@en ]; s:broader :b. :b s:prefLabel "egg"@en; s:broader :a.
:old a s:Concept; s:prefLabel "old"@en; <http://www.w3.org/2002/07/owl#deprecated> true.`;

const paths = (workbench) => vocabulary(workbench).map(({ path }) => path);
async function having(name, data, language) {
  const workbench = openWorkbench();
  await importVocabulary(workbench, write(join(scratch(), name), data), language);
  return workbench;
}
async function exported(workbench, name) {
  const file = join(scratch(), name);
  await exportVocabulary(workbench, { file });
  return readFileSync(file, 'utf8');
}

test.each([
  ['as Lightroom saves it', LIST],
  ['with Windows line ends, a mark and empty lines', `\uFEFF${LIST.replaceAll('\n', '\r\n\r\n')}`],
  ['with blanks for tabs', LIST.replaceAll('\t', '  ')],
  ['in UTF-16', Buffer.from(`\uFEFF${LIST}`, 'utf16le')],
])('a keyword list %s is written out again, less the comma that Lightroom refuses', async (_, data) => {
  const workbench = await having('list.txt', data);
  expect(paths(workbench)).toEqual([
    'PLACES',
    'PLACES|Norway',
    'PLACES|Norway|Oslo',
    'PLACES|Washington, D.C.',
    'ships',
  ]);
  expect(await exported(workbench, 'out.txt')).toBe(LIST.replace(',', ''));
  expect(completeKeyword(workbench, { typed: 'christ' })).toMatchObject([
    { path: 'PLACES|Norway|Oslo', synonym: 'Christiania' },
  ]);
});

test('SKOS keeps synonyms, languages, notes, several parents and URIs, in and out', async () => {
  const workbench = await having('v.ttl.gz', gzipSync(TURTLE));
  expect(paths(workbench)).toEqual([
    'boats',
    'boats|ferries',
    'boats|ferries (twin)',
    'hen',
    'hen|egg',
    'transit',
  ]);
  const facts = (one) => ({
    ...keywordDetail(one, 'boats|ferries'),
    otherParentIds: undefined,
    synonyms: vocabulary(one)[1].synonyms,
  });
  expect(facts(workbench)).toMatchObject({
    uri: 'http://example.org/v/ferries',
    scopeNote: 'Not <liners> & co.',
    synonyms: ['ferryboats'],
    otherParents: ['transit'],
    translations: [
      { language: 'sv', role: 'name', text: 'färjor' },
      { language: 'sv', role: 'synonym', text: 'bilfärjor' },
    ],
  });
  for (const name of ['out.ttl', 'out.rdf']) {
    const again = await having(name, await exported(workbench, name));
    expect([paths(again), facts(again)]).toEqual([paths(workbench), facts(workbench)]);
  }
  expect(await importVocabulary(workbench, write(join(scratch(), 'v.ttl'), TURTLE))).toMatchObject({
    added: 0,
  });
  expect(paths(await having('v.ttl', TURTLE, 'SV'))).toContain('båtar|färjor');
});

test.each([
  ['empty.txt', '', /no term/],
  ['cut.ttl', TURTLE.slice(0, 300), /line \d/i],
  [
    'cut.rdf',
    '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:s="http://www.w3.org/2004/02/skos/core#"><s:Concept rdf:about="urn:a"><s:prefLabel>a</s:prefLabel></s:Concept><s:Conc',
    /cut short/,
  ],
  ['skos.txt', TURTLE, /must end in/],
  [
    'deep.txt',
    range(40)
      .map((depth) => `${'\t'.repeat(depth)}level`)
      .join('\n'),
    /32 levels/,
  ],
])('%s is refused with the cause, and adds nothing', async (name, data, cause) => {
  const workbench = openWorkbench();
  await expect(importVocabulary(workbench, write(join(scratch(), name), data))).rejects.toThrow(cause);
  expect(paths(workbench)).toEqual([]);
});

test('any renames, moves and merges keep each photo keyworded, and are undone to the first state', async () => {
  const { draw, scan, tag, keywords, workbench } = openArchive();
  for (const name of ['0.jpg', '1.jpg']) await draw(name);
  await scan();
  tag('0.jpg', ['a|b|b', 'a|c', 'b'], ['c']);
  tag('1.jpg', ['c', 'b|a', 'a|b']);
  const first = snapshot(workbench);
  const edit = fc.tuple(fc.constantFrom(renameKeyword, moveKeyword, mergeKeywords), fc.nat(), fc.nat());
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { maxLength: 6 }), async (edits) => {
      let made = 0;
      for (const [change, from, to] of edits) {
        const all = paths(workbench);
        try {
          change(workbench, all[from % all.length], all[to % all.length]);
          made++;
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
        }
      }
      expect(Object.values(keywords()).map(({ length }) => length > 0)).toEqual([true, true]);
      expect(paths(workbench).filter((path) => !/^[abc|]+$/.test(path))).toEqual([]);
      while (made--) await undo(workbench);
      expect(snapshot(workbench)).toEqual(first);
    }),
    { numRuns: 150 },
  );
});

test('a keyword that is never to be suggested is not, by any method, and a sensitive term holds for later keywords', async () => {
  const { draw, scan, tag, workbench } = openArchive();
  await importSensitiveTerms(workbench, write(join(scratch(), 'terms.txt'), 'PRISONERS\r\n'));
  for (const n of range(4)) await draw(`${n}.jpg`);
  await scan();
  tag('', ['Status|prisoners', 'Faith|church', 'marsh']);
  const photo = await drawTo(join(scratch(), 'new.jpg'), 10);
  neverSuggest(workbench, 'Faith', true);
  for (const method of ['default', 'wang'])
    expect(await suggested(workbench, photo, { top: 5, method })).toEqual(['marsh']);
  neverSuggest(workbench, 'Status|prisoners', false);
  expect(await suggested(workbench, photo, { top: 5 })).toContain('Status|prisoners');
});
