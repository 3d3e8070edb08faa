import { spawnSync } from 'node:child_process';
import { readFileSync, truncateSync } from 'node:fs';
import { basename, join } from 'node:path';
import { crc32, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { COMMAND, commandsFor } from '../support/command.ts';
import { drawCorpus, drawing, drawTo, range, write } from '../support/files.ts';
import { rawFile, sidecar } from '../support/metadata.ts';
import { scratch } from '../support/workbench.ts';

/** With a small heap, and a time limit that only a hang would reach. */
function capped(...args) {
  const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=256' };
  const result = spawnSync(
    process.execPath,
    [COMMAND, '--library', join(scratch(), 'library'), '--json', ...args],
    { env, timeout: 60_000, encoding: 'utf8' },
  );
  expect([result.signal, result.stderr]).toEqual([null, expect.not.stringMatching(/\n +at /)]);
  return result;
}

function sparse(file, size) {
  truncateSync(write(file, ''), size);
  return file;
}

async function pngClaiming(side) {
  const png = await drawing(0).png().toBuffer();
  png.writeUInt32BE(side, 16);
  png.writeUInt32BE(side, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

test('pictures and sidecars past a limit, cut short, empty or mislabelled are listed, and the rest is read', async () => {
  const folder = scratch();
  const at = (name) => join(folder, name);
  write(at('huge.png'), await pngClaiming(40_000));
  sparse(at('heavy.tif'), 9e9);
  const wanted = { 'huge.png': /more than 1000 megapixels/, 'heavy.tif': /larger than 8 GB/ };
  const whole = { nef: rawFile(await drawing(0).jpeg().toBuffer()) };
  for (const format of ['jpeg', 'png', 'webp', 'avif', 'gif', 'tiff'])
    whole[format] = await drawing(0).toFormat(format).toBuffer();
  for (const [format, bytes] of Object.entries(whole)) {
    const files = {
      cut: [bytes.subarray(0, 150), /cut short|damaged|no preview|not a picture/],
      empty: ['', /empty/],
      page: ['<html>404</html>', /not a picture/],
    };
    for (const [name, [data, reason]] of Object.entries(files))
      wanted[basename(write(at(`${name} ${format}.${format}`), data))] = reason;
  }
  for (const n of range(3)) await drawTo(at(`${n}.jpg`), n);
  wanted[basename(sparse(at('0.jpg.xmp'), 1e9))] = /larger than 20 MB/;
  wanted[basename(write(at('1.jpg.xmp'), sidecar('<odd:a>'.repeat(500_000))))] = /nests deeper/;
  wanted[basename(write(at('2.jpg.xmp'), ''))] = /not valid XMP/;
  const { added, skipped } = JSON.parse(capped('import', folder).stdout);
  expect(Object.fromEntries(skipped.map(({ file, reason }) => [basename(file), reason]))).toEqual(
    Object.fromEntries(Object.entries(wanted).map(([name, reason]) => [name, expect.stringMatching(reason)])),
  );
  expect(added).toBe(3);
});

const table = (file) => ['import', scratch(), '--keywords', file];
const vocabulary = (file) => ['vocabulary', 'import', file];
const RDF = '<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#">';

test.each([
  ['a table of a gigabyte', table, (at) => sparse(at('t.csv'), 1e9), /larger than 500 MB/],
  [
    'a table of three million rows',
    table,
    (at) => write(at('t.csv'), `file,keywords\n${'a,b\n'.repeat(3e6)}`),
    /two million lines/,
  ],
  ['an empty table', table, (at) => write(at('t.csv'), ''), /headings/],
  ['a picture as a table', table, (at) => drawTo(at('t.csv'), 0), /not UTF-8/],
  ['a damaged workbook', table, (at) => write(at('t.xlsx'), 'PK'), /is not a workbook/],
  ['a picture as a corpus', (file) => ['import', file], (at) => drawTo(at('c.jsonl'), 0), /not UTF-8/],
  ['a list of a million terms', vocabulary, (at) => write(at('v.txt'), 'a\n'.repeat(1e6)), /500,000 terms/],
  [
    'RDF nested without end',
    vocabulary,
    (at) => write(at('v.rdf'), RDF + '<r:Description><r:value>'.repeat(200_000)),
    /nests deeper/,
  ],
  [
    'a packed vocabulary that is cut short',
    vocabulary,
    (at) => write(at('v.ttl.gz'), gzipSync('<a:a> <a:b> <a:c>.\n'.repeat(999)).subarray(0, 40)),
    /unexpected end/,
  ],
  ['a picture as a vocabulary', vocabulary, (at) => drawTo(at('v.ttl'), 0), /not UTF-8/],
  ['a folder that is no backup', (file) => ['restore', file], (at) => at(''), /no library in/],
])('%s is refused with the cause', async (_, argsFor, make, cause) => {
  const folder = scratch();
  expect(capped(...argsFor(await make((name) => join(folder, name))))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(cause),
  });
});

test('texts that look like options, markup, SQL or formulas stay text in the report, the table and the files', async () => {
  const folder = scratch();
  const tagwright = commandsFor(scratch());
  const odd = ['<script>alert(1)</script>', "'); DROP TABLE photo; --", '=cmd|x', '-execute\n-all='];
  const [{ id }] = await tagwright(
    'discover',
    await drawCorpus(folder, range(12), (n) => ({ title: odd[n % 4] })),
  );
  await tagwright(
    'topics',
    'approve',
    id,
    '--name',
    odd[0],
    ...odd.slice(1).map((keyword) => `--keyword=${keyword}`),
  );
  for (const name of ['report.html', 'topics.csv']) await tagwright('topics', 'export', join(folder, name));
  expect(readFileSync(join(folder, 'report.html'), 'utf8')).not.toContain('<script>');
  expect(readFileSync(join(folder, 'topics.csv'), 'utf8')).not.toMatch(/(^|,)"?=cmd/m);
  await tagwright('write', '--embed');
  const fresh = commandsFor(scratch());
  await fresh('import', folder);
  expect((await fresh('photos')).map(({ keywords }) => keywords.toSorted())).toContainEqual(odd.toSorted());
});
