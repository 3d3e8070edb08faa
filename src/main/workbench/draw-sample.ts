import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Work } from '../../shared/work.ts';
import { writeAtomically } from '../files/write-atomically.ts';
import { countPhotos } from '../library/photos.ts';
import { sampleDrawing } from '../sample/sample.ts';
import { importPhotos } from './folders/import-photos.ts';
import type { Workbench } from './workbench.ts';

const WITH_TEXTS = 32;
/** These have no texts and take no part in discovery, so they show what an approval has taught. */
const UNSORTED = 8;

/** Draws the sample into the library's folder, and imports it like any other pictures. Returns their number. */
export async function drawSample(workbench: Workbench, work: Work): Promise<number> {
  const folder = join(workbench.library.folder, 'drawings');
  const drawings = Array.from({ length: WITH_TEXTS + UNSORTED }, (_, number) => ({
    ...sampleDrawing(number),
    image: `${number < WITH_TEXTS ? 'pages' : 'Unsorted drawings'}/drawing-${number + 1}.jpg`,
  }));

  if (countPhotos(workbench.library) >= drawings.length) return drawings.length;

  let done = 0;
  await Promise.all(
    drawings.map(async ({ svg, image }) => {
      const file = join(folder, image);
      if (!existsSync(file)) await workbench.vision.draw({ svg, file, format: 'jpeg' }, work);
      work.report({ stage: 'Drawing', done: ++done, total: drawings.length });
    }),
  );

  const corpus = join(folder, 'Pages about cranes.jsonl');
  const lines = drawings
    .slice(0, WITH_TEXTS)
    .map(({ image, texts }) => `${JSON.stringify({ image, ...texts })}\n`);
  await writeAtomically(corpus, lines.join(''));
  await importPhotos(workbench, { source: corpus }, work);
  await importPhotos(workbench, { source: join(folder, 'Unsorted drawings') }, work);
  return drawings.length;
}
