import { join } from 'node:path';
import { condaCreate, findOnPath, installOnce, say } from './shell.js';

/** The tests ask it, beside ExifTool, to read back what was written. Those tests skip without it. */
export function ensureExiv2() {
  if (findOnPath('exiv2')) return;
  if (!findOnPath('micromamba')) return say('Exiv2 is not installed, so the tests that use it will skip.');
  process.env.EXIV2 = join(
    installOnce('exiv2', (folder) => condaCreate(folder, ['exiv2'])),
    'bin',
    'exiv2',
  );
}
