import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { cacheFolder } from '../../src/main/files/user-folders.ts';
import { scratch } from '../support/workbench.ts';

export const onWine = (path) => `Z:${path.replaceAll('/', '\\')}`;

/** Starts Windows' Node. Its output goes through files, since it cannot write to a Linux pipe. */
export async function windowsNode(args, env = {}) {
  const folder = scratch();
  const files = ['out', 'errors'].map((name) => join(folder, name));
  const handles = files.map((file) => openSync(file, 'w'));
  const child = spawn('wine', [process.env.WINDOWS_NODE, ...args], {
    stdio: ['ignore', ...handles],
    env: { ...process.env, TAGWRIGHT_CACHE: onWine(cacheFolder()), ...env },
  });
  const [status] = await once(child, 'exit');
  handles.forEach((handle) => closeSync(handle));
  const [stdout, stderr] = files.map((file) => readFileSync(file, 'utf8'));
  return { status, stdout, stderr };
}

export const COMMAND = onWine(join(process.env.WINDOWS_PROGRAM, 'bin/tagwright.js'));

/** A function that runs commands on one library, and returns their JSON lines. */
export function windowsCommands(env = {}, library = onWine(join(scratch(), 'Bibliothèque'))) {
  return async (...args) => {
    const { status, stdout, stderr } = await windowsNode(
      [COMMAND, '--library', library, '--json', ...args.map(String)],
      env,
    );
    if (status !== 0)
      throw new Error(`tagwright ${args.join(' ')} exited with ${status}: ${stdout}${stderr}`);
    return stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  };
}

/** Plugs an empty drive in as this letter, and returns where it lies on Linux. */
export function plugIn(letter) {
  const folder = join(scratch(), 'drive');
  const link = join(process.env.WINEPREFIX, 'dosdevices', `${letter.toLowerCase()}:`);
  mkdirSync(folder);
  rmSync(link, { force: true });
  symlinkSync(folder, link);
  onTestFinished(() => rmSync(link));
  return folder;
}
