import { expect, test } from 'vitest';
import { dot, scaleToLength } from '../../../src/main/maths/rows.ts';
import { inputSize, loadDinov2 } from '../../../src/main/spaces/dinov2/embed.ts';
import { modelFolder } from '../../../src/main/spaces/models/installed.ts';
import { SPACES } from '../../../src/main/spaces/spaces.ts';
import reference from './dinov2-reference.json';

const installed = modelFolder(SPACES.dinov2.model);

test("the int8 graph agrees with the publisher's model", async () => {
  const height = 126;
  const width = 168;
  const planes = Float32Array.from({ length: 3 * height * width }, (_, i) => {
    const c = Math.floor(i / (height * width));
    const y = Math.floor(i / width) % height;
    const x = i % width;
    return Math.sin(0.1 * x + 0.07 * y * (c + 1) + c);
  });
  const vector = await (await loadDinov2(installed))(planes, { width, height });
  const cosine = (ours, theirs) => dot(scaleToLength(ours), scaleToLength(Float32Array.from(theirs)));
  expect(cosine(vector.slice(0, 384), reference.classToken)).toBeGreaterThan(0.98);
  expect(cosine(vector.slice(384), reference.patchMean)).toBeGreaterThan(0.98);
});

test('a picture keeps its shape, within a fixed budget of patches', () => {
  expect(inputSize({ width: 6000, height: 4000 })).toEqual({ width: 196, height: 140 });
  expect(inputSize({ width: 4000, height: 6000 })).toEqual({ width: 140, height: 196 });
  expect(inputSize({ width: 50_000, height: 1 })).toEqual({ width: 280, height: 98 });
});
