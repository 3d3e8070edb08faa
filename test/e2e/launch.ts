import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { _electron } from 'playwright';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** Opens the built app on a library, in real Electron. A packaged `program` needs no `folder`. */
export async function launch(
  library,
  env = {},
  { program = createRequire(import.meta.url)('electron'), folder = CHECKOUT } = {},
) {
  const app = await _electron.launch({
    executablePath: program,
    args: [
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...(folder ? [folder] : []),
      `--library=${library}`,
      `--user-data-dir=${library}-settings`,
    ],
    env: { ...process.env, TAGWRIGHT_NODE: process.execPath, ...env },
  });
  const page = await app.firstWindow();
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));

  return {
    app,
    page,
    problems,
    go: (screen) =>
      page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: screen }).click(),
    /** The system's file dialog cannot be driven, so this answers the next ones. */
    answerDialogs: (...paths) =>
      app.evaluate(({ dialog }, answers) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [answers.shift()] });
      }, paths),
  };
}
