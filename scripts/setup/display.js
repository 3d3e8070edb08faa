import { findOnPath, installFromDebian } from './shell.js';

/** What to put before a command so that its windows have a display: on Linux a virtual one, when need be. */
export function ensureDisplay() {
  if (process.platform !== 'linux') return [];
  if (!findOnPath('xvfb-run') || !findOnPath('xauth')) {
    if (process.env.DISPLAY) return [];
    installFromDebian('a virtual display', ['xvfb', 'xauth']);
  }
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24'];
}
