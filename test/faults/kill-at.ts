// Loaded into a command with --import. It kills the process at the KILL_AT-th step, and without that counts the steps.
// A step is just before or after a commit or a change of a file, or with EVERY_STATEMENT also any statement.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import Database from 'better-sqlite3';

let steps = 0;
function step() {
  if (++steps === Number(process.env.KILL_AT)) process.kill(process.pid, 'SIGKILL');
}
if (isMainThread) process.on('exit', () => fs.writeSync(2, `\nsteps: ${steps}\n`));

function around(owner, name, isStep = () => true) {
  const original = owner[name];
  owner[name] = function (...args) {
    if (!isStep(this, args)) return original.apply(this, args);
    step();
    const result = original.apply(this, args);
    if (result instanceof Promise) return result.finally(step);
    step();
    return result;
  };
}

const isCache = (path) => /thumbnails|in-use/.test(String(path));
around(
  Object.getPrototypeOf(new Database(':memory:').prepare('SELECT 1')),
  'run',
  ({ source }) => process.env.EVERY_STATEMENT || /^(COMMIT|VACUUM)/.test(source),
);
around(Database.prototype, 'exec', (_, [sql]) => !sql.includes('TEMP TRIGGER'));
around(fs.promises, 'rename', (_, [path]) => !isCache(path));
around(fs.promises, 'rm', (_, [path]) => String(path).endsWith('.xmp'));
around(fs, 'renameSync');
syncBuiltinESMExports();
