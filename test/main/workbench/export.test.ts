import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { asTextCell, fromTextCell, joinList, splitList } from '../../../src/main/files/tables/table-cells.ts';
import { findKeyword, setProposed } from '../../../src/main/library/keywords.ts';
import { importVocabulary } from '../../../src/main/workbench/keywords/exchange-vocabulary.ts';
import { exportCatalogueTo } from '../../../src/main/workbench/writing/export-catalogue.ts';
import { unattended } from '../../../src/shared/work.ts';
import { openArchive } from '../../support/archive.ts';
import { write } from '../../support/files.ts';
import { allPhotos, scratch } from '../../support/workbench.ts';

const AWKWARD = [
  '=HYPERLINK("x")',
  '"quoted"',
  "'=kept",
  '-1',
  '007',
  'Places|Oslo',
  'Washington, D.C.',
  'a;b',
  'two\nlines',
];

async function catalogued() {
  const archive = openArchive();
  for (const name of ['recto.jpg', 'verso.jpg', '=sub/c.jpg', 'bare.jpg']) await archive.draw(name);
  await archive.scan({
    keywordTable: archive.put('../in.csv', 'file,id,title,date\nrecto,0012,@home,ca. 1920\nverso,0012'),
  });
  for (const name of ['recto.jpg', 'verso.jpg']) archive.tag(name, ['Places|Oslo']);
  archive.tag('=sub/c.jpg', AWKWARD);
  async function save(name, options) {
    const file = join(scratch(), name);
    await exportCatalogueTo(
      archive.workbench,
      { file, form: 'path', separator: ';', ...options },
      unattended(),
    );
    return file;
  }
  return {
    ...archive,
    save,
    rows: async (options) =>
      parse(readFileSync(await save('out.csv', options)), { columns: true, bom: true }),
  };
}

test('a row for each identifier, under Dublin Core names, with no cell that would run', async () => {
  const { rows, workbench } = await catalogued();
  workbench.library.write(null, () =>
    setProposed(workbench.library, findKeyword(workbench.library, '007'), true),
  );
  const all = await rows({ withProvenance: true, form: 'leaf' });
  expect(all.at(-1)).toMatchObject({
    'dc:identifier': '0012',
    'dc:title': "'@home",
    'dc:date': 'ca. 1920',
    'dc:subject': 'Oslo',
    keyword_origin: 'person',
  });
  expect(all.at(-1).keyword_date).toMatch(/^\d{4}-/);
  expect([all.length, all[0]['dc:subject'].includes('007')]).toEqual([3, false]);
  expect(all.flatMap(Object.values).filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
  await expect(rows({ separator: '|' })).rejects.toThrow(/parts the levels/);
});

test.each([
  ['out.csv', ';'],
  ['out.csv', ', '],
  ['out.jsonl', ';'],
])('%s with "%s" imports again to the same keywords and texts', async (name, separator) => {
  const { save, folder, workbench } = await catalogued();
  const other = openArchive(folder);
  expect(
    await other.scan({ keywordTable: await save(name, { separator, withProvenance: true }), separator }),
  ).toMatchObject({ skipped: [] });
  const facts = (one) =>
    allPhotos(one).map(({ file, identifier, keywords }) => [file, identifier, keywords.toSorted()]);
  expect(facts(other.workbench)).toEqual(facts(workbench));
});

test('leaves and URIs import again to the same keywords', async () => {
  const { save, scan, tag, rows, keywords, workbench } = await catalogued();
  const turtle =
    '@prefix s: <http://www.w3.org/2004/02/skos/core#>. <urn:x:1> s:prefLabel "Places"; s:narrower <urn:x:2>. <urn:x:2> s:prefLabel "Oslo".';
  await importVocabulary(workbench, write(join(scratch(), 'v.ttl'), turtle));
  expect((await rows({ form: 'uri' })).at(-1)['dc:subject']).toBe('urn:x:2');
  tag('verso.jpg', ['stamp']);
  const before = keywords();
  for (const form of ['leaf', 'uri']) await scan({ keywordTable: await save('out.csv', { form }) });
  expect(keywords()).toEqual(before);
});

test('only what changed, removals included', async () => {
  const { rows, tag } = await catalogued();
  expect(await rows({ onlyChanged: true })).toHaveLength(2);
  expect(await rows({ onlyChanged: true })).toEqual([]);
  tag('=sub/c.jpg', [], AWKWARD);
  expect(await rows({ onlyChanged: true })).toMatchObject([{ file: "'=sub/c.jpg", 'dc:subject': '' }]);
});

test('any list comes back from its cell', async () => {
  const item = fc.stringMatching(/^[a"';,=-]([a"';, =\n]{0,5}[a"';,])?$/);
  await fc.assert(
    fc.property(fc.array(item, { minLength: 1 }), fc.constantFrom(';', ', ', '//'), (items, separator) => {
      expect(
        splitList(fromTextCell(asTextCell(joinList(items, separator))), separator).map((one) => one.trim()),
      ).toEqual(items);
    }),
    { numRuns: 1000 },
  );
});
