import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const COMMAND = fileURLToPath(new URL('../../bin/tagwright.js', import.meta.url));

/** Starts the built command, outside the checkout. */
export function start(args, options = {}) {
  const child = spawn(process.execPath, [COMMAND, ...args], { cwd: tmpdir(), ...options });
  const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  return { child, result: ended.then(([[status], stdout, stderr]) => ({ status, stdout, stderr })) };
}

export const run = (args, options) => start(args, options).result;

/** A function that runs commands on one library, and returns their JSON lines. */
export const commandsFor =
  (library, options) =>
  async (...args) => {
    const { status, stdout, stderr } = await run(
      ['--library', library, '--json', ...args.map(String)],
      options,
    );
    if (status !== 0) throw new Error(`tagwright ${args.join(' ')} exited with ${status}: ${stderr}`);
    return stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  };
