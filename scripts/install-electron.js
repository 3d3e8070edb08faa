// The command runs this before it first opens the window.
import { ensureElectron } from './setup/electron.js';
import { say } from './setup/shell.js';

try {
  ensureElectron();
} catch (error) {
  say(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
