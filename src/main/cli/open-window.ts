import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { UserError } from '../../shared/user-error.ts';

/** Starts Electron on this package, and waits until its window is closed. */
export async function openWindow(library: string): Promise<void> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new UserError('There is no display to open the window on. "tagwright --help" lists the commands.');
  }
  const packageFolder = dirname(createRequire(import.meta.url).resolve('tagwright/package.json'));
  const installing = spawnSync(process.execPath, [join(packageFolder, 'scripts', 'install-electron.js')], {
    stdio: 'inherit',
  });
  if (installing.status !== 0)
    throw new UserError('The window needs Electron. The commands work without it.');
  // Outside Electron, its package gives the path of the program.
  const electron = createRequire(import.meta.url)('electron') as string;
  // Chromium refuses to run as root with its sandbox. Nobody else goes without it.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const window = spawn(electron, [...asRoot, packageFolder, `--library=${resolve(library)}`], {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, TAGWRIGHT_NODE: process.execPath },
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => window.kill(signal));
  const [code, signal] = (await once(window, 'exit')) as [number | null, string | null];
  if (code !== 0 && !window.killed)
    throw new UserError(`The window closed unexpectedly (${signal ?? code}).`);
}
