import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  exportVocabulary,
  importVocabulary,
} from '../../../src/main/workbench/keywords/exchange-vocabulary.ts';
import {
  mergeKeywords,
  moveKeyword,
  renameKeyword,
} from '../../../src/main/workbench/keywords/reshape-vocabulary.ts';
import { vocabulary } from '../../../src/main/workbench/keywords/vocabulary.ts';
import { UserError } from '../../../src/shared/user-error.ts';
import { range, write } from '../../support/files.ts';
import { openWorkbench, scratch } from '../../support/workbench.ts';

const terms = (workbench) =>
  vocabulary(workbench).map(({ path, synonyms }) => [path, ...synonyms].join(' = '));

test.each([
  [
    'tgm.txt',
    '3/4/2020 1:00:00 PM\r\n\r\nCarts\r\n\tSN: Two\r\n\t  wheels\r\n\tUF: Drays\r\n\t  Wains\r\n\r\nTraps\r\n\tUSE: Carts\r\n\r\nVehicles\r\n\tNT: Carts\r\n',
  ],
  [
    'tgm.xml',
    '<THESAURUS><CONCEPT><DESCRIPTOR>Carts</DESCRIPTOR><UF>Drays</UF><UF>Wains</UF><BT>Vehicles</BT></CONCEPT><CONCEPT><NON-DESCRIPTOR>Traps</NON-DESCRIPTOR><USE>Carts</USE></CONCEPT><CONCEPT><DESCRIPTOR>Vehicles</DESCRIPTOR></CONCEPT></THESAURUS>',
  ],
])('%s gives broader terms and synonyms', async (name, data) => {
  const workbench = openWorkbench();
  await importVocabulary(workbench, write(join(scratch(), name), data));
  expect(terms(workbench)).toEqual(['Vehicles', 'Vehicles|Carts = Drays = Traps = Wains']);
});

test('the parts of a Getty download are one vocabulary, without its obsolete terms', async () => {
  const folder = scratch();
  const [getty, xl] = ['http://vocab.getty.edu/ontology#', 'http://www.w3.org/2008/05/skos-xl#'];
  const kinds = { vehicles: 'GuideTerm', carts: 'Concept', wains: 'ObsoleteSubject' };
  const each = (line) => Object.keys(kinds).map(line).join('\n');
  const files = Object.entries({
    '1Subjects': each(
      (name) =>
        `<urn:${name}> <http://www.w3.org/1999/02/22-rdf-syntax-ns#type> <${getty}${kinds[name]}> .\n<urn:${name}> <http://www.w3.org/2004/02/skos/core#inScheme> <urn:aat> .`,
    ),
    '2Terms': each(
      (name) =>
        `<urn:${name}> <${xl}prefLabel> <urn:t:${name}> .\n<urn:t:${name}> <${xl}literalForm> "${name}"@en .`,
    ),
    HierarchicalRels: `<urn:carts> <${getty}broaderPreferred> <urn:vehicles> .`,
  }).map(([part, data]) => write(join(folder, `AATOut_${part}.nt`), data));
  for (const given of [files, files[1], folder]) {
    const workbench = openWorkbench();
    await importVocabulary(workbench, given);
    expect(vocabulary(workbench).map(({ path, isHeading }) => [path, isHeading])).toEqual([
      ['vehicles', true],
      ['vehicles|carts', false],
    ]);
  }
});

test('a list for Lightroom says which names it changed, and comes back as the same keywords', async () => {
  const workbench = openWorkbench();
  await importVocabulary(workbench, write(join(scratch(), 'in.txt'), 'Washington, D.C.\n\tMall; east*\n'));
  const file = join(scratch(), 'out.txt');
  const notes = [];
  await exportVocabulary(workbench, { file }, (note) => notes.push(note));
  expect(notes).toEqual([expect.stringMatching(/2 names.*“Washington D.C.”/)]);
  expect(await importVocabulary(workbench, file)).toMatchObject({ terms: 2, added: 0 });
});

test('after any renames, moves and merges, a vocabulary adds nothing a second time', async () => {
  const file = write(join(scratch(), 'list.txt'), '[a]\n\tb\n\t\tc\n\t\td\n\te\n\t\tc\nf\n\tb\n\t\tc\n\tg\n');
  const edit = fc.tuple(
    fc.constantFrom(renameKeyword, moveKeyword, mergeKeywords),
    fc.nat(),
    fc.nat(),
    fc.boolean(),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 5 }), async (edits) => {
      const workbench = openWorkbench();
      await importVocabulary(workbench, file);
      for (const [change, one, other, isReadAgain] of edits) {
        const paths = vocabulary(workbench).map(({ path }) => path);
        try {
          change(
            workbench,
            paths[one % paths.length],
            change === renameKeyword ? `n${other}` : paths[other % paths.length],
          );
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
        }
        if (isReadAgain) expect(await importVocabulary(workbench, file)).toMatchObject({ added: 0 });
      }
      const before = vocabulary(workbench);
      await importVocabulary(workbench, file);
      expect(vocabulary(workbench)).toEqual(before);
    }),
    { numRuns: 15 },
  );
});

test('renames stand in a much larger edition, and for a term that came under a renamed parent', async () => {
  const workbench = openWorkbench();
  const list = (count) =>
    `USA\n${range(count)
      .map((n) => `\tstate ${n}\n`)
      .join('')}`;
  const read = (name, count) => importVocabulary(workbench, write(join(scratch(), name), list(count)));
  await read('first.txt', 12);
  renameKeyword(workbench, 'USA', 'United States');
  expect(await read('second.txt', 30)).toMatchObject({ added: 18 });
  renameKeyword(workbench, 'United States|state 20', 'Maine');
  expect(await read('third.txt', 30)).toMatchObject({ added: 0 });
});
