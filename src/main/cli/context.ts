import { InvalidArgumentError, Option, type Command } from 'commander';
import { type Decided, SURE_FROM } from '../../shared/domain.ts';
import { reasonOf } from '../../shared/user-error.ts';
import type { Work } from '../../shared/work.ts';
import type { Workbench } from '../workbench/workbench.ts';
import { defaultLibrary } from '../files/user-folders.ts';
import { Terminal } from './terminal.ts';

export interface Context {
  terminal: Terminal;
  work: Work;
}

const globals = (command: Command) =>
  command.optsWithGlobals<{ library?: string; json?: boolean; by?: string }>();

export const libraryFolder = (command: Command): string => globals(command).library ?? defaultLibrary();

/** The first Ctrl+C cancels in good order; a second one ends the process. */
export async function withTerminal(
  command: Command,
  action: (context: Context) => Promise<void>,
): Promise<void> {
  const terminal = new Terminal({ json: globals(command).json ?? false });
  const cancel = new AbortController();
  let cancelledAt = Infinity;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      // Under the launcher one key press arrives twice: from the terminal, and passed on.
      if (Date.now() - cancelledAt > 500) process.exit(1);
      cancelledAt = Math.min(cancelledAt, Date.now());
      cancel.abort();
    });
  }
  try {
    await action({
      terminal,
      work: {
        signal: cancel.signal,
        report: (progress) => terminal.progress(progress),
        note: (text) => terminal.note(text),
      },
    });
  } finally {
    terminal.clearProgress();
  }
}

/** The engine is loaded only here and in the actions, so that --help answers at once. */
export function withWorkbench(
  command: Command,
  action: (context: Context & { workbench: Workbench }) => Promise<void>,
): Promise<void> {
  return withTerminal(command, async (context) => {
    const { Workbench } = await import('../workbench/workbench.ts');
    const workbench = new Workbench(libraryFolder(command));
    workbench.library.reviewer = globals(command).by;
    try {
      const before = workbench.library.changeCount;
      await action({ ...context, workbench });
      if (workbench.library.changeCount === before) return;
      const { backUpIfDue } = await import('../workbench/safety/back-up.ts');
      await backUpIfDue(workbench).catch((error: unknown) =>
        context.terminal.note(`The daily backup failed: ${reasonOf(error)}.`),
      );
    } finally {
      workbench.close();
    }
  });
}

export function withDecision(
  command: Command,
  decide: (context: Context & { workbench: Workbench }) => Promise<Decided>,
): Promise<void> {
  return withWorkbench(command, async (context) => {
    const { id: decision, ...rest } = await decide(context);
    context.terminal.result({ decision, ...rest }, rest.summary);
  });
}

export const example = (...lines: string[]): string =>
  `\nExample:\n${lines.map((line) => `  ${line}`).join('\n')}`;

export const overwriteOption = (): Option =>
  new Option('--overwrite', 'replace the file even if it is not an earlier export');

export function wholeNumber(least: number, most = 2 ** 31 - 1): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function probability(text: string): number {
  const [, number, percent] = /^\s*(\d*[.,]?\d+)\s*(%?)\s*$/.exec(text) ?? [];
  const value = Number(number?.replace(',', '.')) / (percent ? 100 : 1);
  if (value >= SURE_FROM.least && value <= SURE_FROM.most) return value;
  throw new InvalidArgumentError(
    `It must be from ${SURE_FROM.least} to ${SURE_FROM.most}, or a percentage such as 80%.`,
  );
}

export function notBlank(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError('It must not be blank.');
}

/** For an option or argument that repeats. */
export function each<Value>(parse: (text: string) => Value): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, parse(text)];
}
