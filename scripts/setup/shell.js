import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string} message */
export const say = (message) => console.error(`tagwright: ${message}`);

/** @param {string} program */
export function findOnPath(program) {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => endings.map((ending) => join(folder, program + ending)))
    .find((file) => existsSync(file));
}

/** @param {string} folder */
export function putFirstOnPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/**
 * Runs a program to its end, and throws if it fails. Returns its output when `stdio` is "pipe".
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  // On Windows, npm and the packages' commands are batch files.
  const shell = process.platform === 'win32' && !program.endsWith('.exe');
  const words = shell ? args.map((arg) => `"${arg}"`) : args;
  const { status, error, stdout } = spawnSync(program, words, {
    cwd: ROOT,
    stdio: 'inherit',
    shell,
    ...options,
  });
  if (status !== 0)
    throw new Error(`"${[program, ...args].join(' ')}" failed${error ? `: ${error.message}` : '.'}`);
  return String(stdout ?? '');
}

/**
 * Fills a folder of the user's cache once, for all checkouts. One left half-filled is filled again.
 * @param {string} name
 * @param {(folder: string) => void} install
 */
export function installOnce(name, install) {
  const folder = runtimeFolder(name);
  if (isInstalled(name)) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(dirname(folder), { recursive: true });
  install(folder);
  writeFileSync(join(folder, '.complete'), '');
  return folder;
}

/** @param {string} name */
const runtimeFolder = (name) =>
  join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'tagwright', 'runtime', name);

/** @param {string} name */
export const isInstalled = (name) => existsSync(join(runtimeFolder(name), '.complete'));

/**
 * @param {string} folder
 * @param {string[]} packages
 */
export const condaCreate = (folder, packages) =>
  run('micromamba', ['create', '-y', '-q', '-p', folder, '-c', 'conda-forge', ...packages]);

/** @param {string} what @param {string[]} packages */
export function installFromDebian(what, packages) {
  if (!findOnPath('apt-get')) throw new Error(`This needs ${what}. Install ${packages.join(', ')}.`);
  say(`Installing ${what} (${packages.join(', ')})`);
  const asRoot = process.getuid?.() === 0 ? 'env' : 'sudo';
  run(asRoot, ['apt-get', '-q', 'update']);
  run(asRoot, ['apt-get', '-q', 'install', '-y', '--no-install-recommends', ...packages]);
}
