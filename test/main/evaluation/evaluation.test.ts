import { expect, test } from 'vitest';
import {
  confidenceBins,
  keywordMeasures,
  photoMeasures,
  shareRight,
} from '../../../src/main/evaluation/measures.ts';
import { holdOutTest } from '../../../src/main/evaluation/split.ts';
import { SPACES } from '../../../src/main/spaces/spaces.ts';
import { pictureMaker } from '../../support/pictures.ts';

const OUTCOMES = [
  { truth: [1, 2], given: [1, 3] },
  { truth: [1], given: [1, 2, 4] },
  { truth: [2, 3, 1], given: [2] },
];

test("Xu's measures are means over keywords", () => {
  // Keyword 1: 2 of 2 given, 2 of 3 wanted. Keyword 2: 1 of 2, 1 of 2. Keyword 3: none.
  const [precision, recall, f1] = [1 / 2, 7 / 18, 7 / 16].map((value) => expect.closeTo(value));
  expect(keywordMeasures(OUTCOMES)).toEqual({ precision, recall, f1, recalled: 2 });
  expect(shareRight(OUTCOMES)).toBe(0.5);
});

test("Wang's Eq. 7–9 are means over photos", () => {
  const mean = expect.closeTo((1 / 2 + 1 / 3 + 1) / 3);
  expect(photoMeasures(OUTCOMES, 8)).toEqual({ photoPrecision: mean, photoRecall: mean, coverage: 0.5 });
});

test('the calibration gap weighs each bin by its size', () => {
  const sure = [true, true, false].map((isRight) => ({ confidence: 0.9, isRight }));
  expect(confidenceBins([...sure, { confidence: 0.2, isRight: false }]).calibrationGap).toBeCloseTo(
    0.75 * (0.9 - 2 / 3) + 0.25 * 0.2,
  );
});

test('no folder and no burst is on both sides of a split', async () => {
  const { many, picture } = pictureMaker(['a']);
  const byFolder = await holdOutTest(
    many(100, (i) => picture(0, ['a'], { folder: `/${i % 10}` })),
    SPACES.dinov2.likeness,
  );
  const folders = (pictures) => new Set(pictures.map(({ folder }) => folder));
  expect([folders(byFolder.test).size, folders(byFolder.train).size]).toEqual([2, 8]);

  const bursts = await holdOutTest(
    many(100, (i) => picture(i % 50, ['a'], { noise: 0.01, look: i % 50 })),
    SPACES.dinov2.likeness,
  );
  const looks = (pictures) => new Set(pictures.map(({ look }) => look));
  expect(looks(bursts.test).union(looks(bursts.train)).size).toBe(50);
  expect(looks(bursts.test).intersection(looks(bursts.train)).size).toBe(0);
});
