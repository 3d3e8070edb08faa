// Reads the shared data set, and skips where that is absent.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { importVocabulary } from '../../src/main/workbench/keywords/exchange-vocabulary.ts';
import { vocabulary } from '../../src/main/workbench/keywords/vocabulary.ts';
import { openArchive } from '../support/archive.ts';
import { DATA, hasData } from '../support/real-data.ts';
import { allPhotos, openWorkbench } from '../support/workbench.ts';

/** Where the data's list has ExifTool's misreading, these are the true ones. */
const TRUE_KEYWORDS = { 'made/iptc-undeclared-utf8-only.jpg': ['Výlet', '東京'] };
const UNION = {
  // Its XMP and IPTC disagree, and no field may hide another's keywords.
  'keywords/mwg-conflict.jpg': ['WRONG1of2-IPTC-Keywords', 'WRONG2of2-IPTC-Keywords'],
  // The people that it names become keywords too.
  'keywords/iptc-reference-2021.jpg': ['Name 1', 'Shown 1', 'Shown 2'].map(
    (one) => `Person ${one} (ref2021.1)`,
  ),
};

test.skipIf(!hasData)(
  'every picture of photo-formats has its size and keywords, and takes new ones both ways',
  async () => {
    const archive = openArchive();
    cpSync(join(DATA, 'photo-formats'), archive.folder, { recursive: true });
    execFileSync('chmod', ['-R', 'u+w', archive.folder]);
    const { files } = JSON.parse(readFileSync(archive.at('expected.json'), 'utf8'));
    expect((await archive.scan()).skipped).toEqual([]);
    const photos = new Map(
      allPhotos(archive.workbench).map((photo) => [relative(archive.folder, photo.file), photo]),
    );
    for (const [name, { width, height, keywords, hierarchical }] of Object.entries(files)) {
      const levels = new Set(hierarchical.flatMap((path) => path.split('|')));
      const flat = (TRUE_KEYWORDS[name] ?? keywords).filter((keyword) => !levels.has(keyword));
      const photo = photos.get(name);
      expect([name, photo.width, photo.height, photo.keywords.toSorted()]).toEqual([
        name,
        width,
        height,
        [...hierarchical, ...flat, ...(UNION[name] ?? [])].map(String).sort(),
      ]);
    }

    // Face regions are never changed, so a new library would read a removed person again.
    const people = new Set(
      vocabulary(archive.workbench).flatMap(({ path, kind }) => (kind === 'people' ? path : [])),
    );
    for (const embed of [false, true]) {
      for (const [name, own] of Object.entries(archive.keywords()))
        archive.tag(name, [`Added|東京 ${embed}`], own.filter((keyword) => !people.has(keyword)).slice(0, 1));
      const failed = (await archive.write({ embed })).filter(({ status }) => status === 'failed');
      // That file has a misnamed XMP chunk, beside which ExifTool would put a second one.
      expect(failed.map(({ target }) => target)).toEqual(embed ? ['orientation/orientation-6.webp'] : []);
      expect(await archive.readAfresh()).toEqual(archive.keywords());
    }
  },
);

test.skipIf(!hasData)('the real vocabularies import whole', async () => {
  const counts = {};
  for (const name of readdirSync(join(DATA, 'vocabularies')).filter((file) => /\.(rdf|ttl)$/.test(file)))
    counts[name] = (await importVocabulary(openWorkbench(), join(DATA, 'vocabularies', name))).added;
  expect(counts).toEqual({
    'iptc-media-topics-en-GB.rdf': 1153,
    'lcsh-one-heading.rdf': 1,
    'yso-archaeology.rdf': 130,
    'yso-archaeology.ttl': 130,
  });
});
