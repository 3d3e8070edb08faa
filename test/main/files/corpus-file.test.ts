import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCorpusFile } from '../../../src/main/files/corpus-file.ts';
import { write } from '../../support/files.ts';
import { scratch } from '../../support/workbench.ts';

test('texts and keywords are read, labels are not, and a bad line costs that line', async () => {
  const folder = scratch();
  const lines = [
    '\uFEFF{"image": "in/a.jpg", "Title": 1984, "alt": null, "label": "secret", "keywords": ["A|B", " ", 7]}',
    '',
    '{"image": "b.jpg"',
    '{"title": "no picture"}',
    '{"image": "c.jpg", "text": {}}',
  ];
  const read = await readCorpusFile(write(join(folder, 'c.jsonl'), lines.join('\r\n')));
  expect(read.lines).toEqual([
    { file: join(folder, 'in/a.jpg'), appearance: { title: '1984', tags: 'A|B\n7' }, keywords: ['A|B', '7'] },
  ]);
  expect(read.skipped.map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/^Line 3: It is not JSON/),
    'Line 4: "image" must name a picture',
    'Line 5: "text" must be text',
  ]);
});

test('a file with no usable line is refused', async () => {
  const file = write(join(scratch(), 'c.jsonl'), '[\n{"image": "a.jpg"},\n]');
  await expect(readCorpusFile(file)).rejects.toThrow(/one JSON object a line/);
});
