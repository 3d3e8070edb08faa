import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { commandHintOf, errorCode, reasonOf, UserError } from '../../shared/user-error.ts';
import { logError } from '../files/log.ts';
import { COMMANDS } from './commands/index.ts';
import { example, libraryFolder, notBlank } from './context.ts';
import { openWindow } from './open-window.ts';
import { printable } from './terminal.ts';

const FAILED = 1;
const WRONG_USAGE = 2;

const program = new Command('tagwright')
  .description("Learns a photo archive's keywords and suggests them. With no command, opens the window.")
  .version(version)
  .option('--library <folder>', 'the library to use, made if missing', notBlank)
  .option('--json', 'print JSON Lines')
  .option('--by <name>', 'who is deciding (default: the login name)', notBlank)
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();

for (const addCommand of COMMANDS) addCommand(program);

program
  .helpCommand(true)
  .allowExcessArguments()
  .addHelpText(
    'after',
    example('tagwright import archive --keywords archive.csv', 'tagwright annotate new-scans'),
  )
  .action(async () => {
    if (program.args[0] !== undefined)
      program.error(`error: unknown command '${printable(program.args[0])}'`);
    await openWindow(libraryFolder(program));
  });

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error) => process.exit(errorCode(error) === 'EPIPE' ? 0 : FAILED));

function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.name === 'AbortError') return 'Cancelled.';
  if (error instanceof UserError) return [error.message, error.commandHint].filter(Boolean).join(' ');
  if ('path' in error) return `${String(error.path)}: ${reasonOf(error)}.`;
  return errorCode(error)
    ? [reasonOf(error), commandHintOf(error)].filter(Boolean).join('. ')
    : (error.stack ?? error.message);
}

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else {
    if (!(error instanceof UserError) || error.cause) logError(`The command ${program.args[0]}`, error);
    process.stderr.write(`tagwright: ${printable(explain(error))}\n`);
    process.exitCode = FAILED;
  }
});
