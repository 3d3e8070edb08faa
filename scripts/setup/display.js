import { findOnPath, run, say } from './shell.js';

/** What to put before a command so that its windows have a display: on Linux a virtual one, when need be. */
export function ensureDisplay() {
  if (process.platform !== 'linux') return [];
  if (!findOnPath('xvfb-run') || !findOnPath('xauth')) {
    if (process.env.DISPLAY) return [];
    if (!findOnPath('apt-get')) throw new Error('There is no display. Install xvfb-run and xauth.');
    say('Installing a virtual display (xvfb, xauth)');
    const asRoot = process.getuid?.() === 0 ? 'env' : 'sudo';
    run(asRoot, ['apt-get', '-q', 'update']);
    run(asRoot, ['apt-get', '-q', 'install', '-y', 'xvfb', 'xauth']);
  }
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24'];
}
