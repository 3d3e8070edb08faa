import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath, ROOT, run, say } from './shell.js';

const COMMAND = join(ROOT, 'bin', 'tagwright.js');

/** Puts `tagwright` on the path. One that is there already is never replaced. */
export function ensureCommand() {
  if (!findOnPath('tagwright')) {
    say('Putting the "tagwright" command on the path (npm link)');
    try {
      run('npm', ['link', '--ignore-scripts', '--loglevel=error'], { stdio: 'pipe' });
    } catch {
      say('npm may not write to its global folder.');
    }
  }
  const found = findOnPath('tagwright');
  const isOurs = found && (process.platform === 'win32' || realpathSync(found) === realpathSync(COMMAND));
  say(isOurs ? 'Ready. Try "tagwright --help".' : `Ready. This checkout's command is ${COMMAND}`);
}
