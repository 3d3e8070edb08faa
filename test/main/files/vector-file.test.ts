import { statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { VectorFile } from '../../../src/main/files/vector-file.ts';
import { scratch } from '../../support/workbench.ts';

test('a record that was cut short is lost alone', () => {
  const file = join(scratch(), 'vectors.bin');
  const first = new VectorFile(file, 3);
  first.add('a', Float32Array.of(1, 0, -1));
  first.add('b', Float32Array.of(0, 1, 0));
  truncateSync(file, statSync(file).size - 5);
  new VectorFile(file, 3).add('c', Float32Array.of(0, 0, 2));
  const read = new VectorFile(file, 3);
  expect(['a', 'b', 'c'].map((key) => read.get(key)?.join())).toEqual(['1,0,-1', undefined, '0,0,2']);
});
