// Behind each npm script. It runs on Node 20, before any package is installed.
import { join } from 'node:path';
import { ensureCommand } from './setup/command.js';
import { ensureDisplay } from './setup/display.js';
import { ensureElectron } from './setup/electron.js';
import { ensureExiv2 } from './setup/exiv2.js';
import { ensureNode, linkNode } from './setup/node.js';
import { disarmOnnxRuntime } from './setup/onnx-runtime.js';
import { ensurePackages } from './setup/packages.js';
import { ensurePrograms } from './setup/programs.js';
import { putFirstOnPath, ROOT, run, say } from './setup/shell.js';
import { ensureWine } from './setup/wine.js';

const [task = '', ...args] = process.argv.slice(2);

const build = () => run('electron-vite', ['build', '--logLevel', 'warn']);

/** @param {string[]} command */
function withDisplay(...command) {
  const [program = '', ...rest] = [...ensureDisplay(), ...command];
  run(program, rest);
}

/** @type {Record<string, () => void>} */
const TASKS = {
  start() {
    ensureElectron();
    build();
    run('node', ['bin/tagwright.js', ...args]);
  },
  build() {
    build();
    try {
      ensureElectron();
    } catch (error) {
      say(`The commands will work, but not the window. ${/** @type {Error} */ (error).message}`);
    }
    ensureCommand();
  },
  // npm runs this before it packs, and when it installs from git.
  prepare() {
    build();
    disarmOnnxRuntime();
  },
  dist() {
    ensureElectron();
    build();
    run('node', ['scripts/package-desktop.ts', ...args]);
  },
  installed() {
    ensureElectron();
    build();
    run('node', ['scripts/package-desktop.ts', '--dir']);
    withDisplay('playwright', 'test', '--project=installed', ...args);
  },
  programs() {
    ensurePrograms();
    build();
    process.env.TAGWRIGHT_SUITE = 'programs';
    run('vitest', ['run', ...args]);
  },
  windows() {
    build();
    ensureWine();
    process.env.TAGWRIGHT_SUITE = 'windows';
    run('vitest', ['run', ...args]);
  },
  test() {
    ensureElectron();
    ensureExiv2();
    // The tests start hundreds of processes from the source, which is then compiled only once.
    process.env.NODE_COMPILE_CACHE = join(ROOT, 'node_modules', '.cache', 'node');
    run('prettier', ['--check', '--log-level', 'warn', '.']);
    run('oxlint', ['--type-aware', '--deny-warnings']);
    run('depcruise', ['src']);
    run('knip', ['--no-progress']);
    run('tsc', []);
    build();
    run('vitest', ['run', ...args]);
    withDisplay('playwright', 'test', '--project=window');
  },
  bench() {
    ensureElectron();
    build();
    withDisplay('node', 'bench/run.ts', ...args);
  },
};

try {
  if (!TASKS[task]) throw new Error(`The tasks are ${Object.keys(TASKS).join(', ')}.`);
  const node = ensureNode();
  ensurePackages(node);
  linkNode(node);
  putFirstOnPath(join(ROOT, 'node_modules', '.bin'));
  TASKS[task]();
} catch (error) {
  say(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
