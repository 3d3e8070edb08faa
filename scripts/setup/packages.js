import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, say } from './shell.js';

const STAMP = join(ROOT, 'node_modules', '.installed-lock');

/**
 * Installs the packages, unless this lock file's are there already.
 * @param {string} node npm runs on it, since it leaves out optional packages that its own Node is too old for
 */
export function ensurePackages(node) {
  const lock = createHash('sha256')
    .update(readFileSync(join(ROOT, 'package-lock.json')))
    .digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === lock) return;
  say('Installing packages');
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this through npm: npm start, npm test or npm run build.');
  run(node, [
    npm,
    'ci',
    '--include=dev',
    '--ignore-scripts',
    '--global=false',
    '--dry-run=false',
    `--prefix=${ROOT}`,
    '--loglevel=error',
  ]);
  writeFileSync(STAMP, lock);
}
