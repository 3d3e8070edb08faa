import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { write } from '../support/files.ts';
import { scratch } from '../support/workbench.ts';

test('the import rules catch each kind of breach', () => {
  const folder = scratch();
  const files = {
    'node_modules/sharp/index.js': '',
    'node_modules/electron/index.js': '',
    'src/main/library/a.ts': "import 'sharp'; import 'electron';",
    'src/main/cli/a.ts': "import '../library/a.ts';",
    'src/main/discovery/a.ts': "import 'node:fs'; import '../library/a.ts';",
    'src/renderer/a.ts': "import '../main/library/a.ts';",
    'src/shared/b.ts': "import type { C } from './c.ts'; export type B = C[];",
    'src/shared/c.ts': "import type { B } from './b.ts'; export type C = { b: B };",
    'src/shared/a.ts': "import 'node:fs';",
  };
  for (const [file, text] of Object.entries(files)) write(join(folder, file), text);
  const args = ['src', '--config', resolve('.dependency-cruiser.js')];
  const { stdout, status } = spawnSync(resolve('node_modules/.bin/depcruise'), args, {
    cwd: folder,
    encoding: 'utf8',
  });

  expect(status).not.toBe(0);
  expect([...stdout.matchAll(/error\S* ([a-z0-9-]+):/g)].map(([, rule]) => rule).sort()).toEqual([
    'electron-only-in-desktop',
    'interfaces-go-through-the-workbench',
    'no-cycles',
    'pure-folders-have-no-node',
    'pure-folders-stay-pure',
    'renderer-imports-only-shared',
    'shared-imports-only-zod-and-d3',
    'sharp-only-in-vision-workers',
  ]);
});
