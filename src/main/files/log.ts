// A log for finding faults. It stays on this machine, and every process of Tagwright writes to the same one.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { inspect } from 'node:util';
import type Logger from 'electron-log/node';
import { cacheFolder } from './user-folders.ts';

const MOST_BYTES = 1_000_000;

export const logFile = (): string => join(cacheFolder(), 'tagwright.log');

/** Addresses may hold keys and passwords, so their queries and credentials are left out. */
function withoutSecrets(text: string): string {
  const key = process.env.FLICKR_API_KEY?.trim();
  return (key ? text.replaceAll(key, '…') : text)
    .replace(/(\w:\/\/)[^\s/]*@/g, '$1…@')
    .replace(/(\w:\/\/[^\s?]*)\?\S*/g, '$1?…');
}

/** Loaded when first needed, since most commands log nothing. A full log is kept once more, as `tagwright.old.log`. */
function logger(): typeof Logger {
  const log = createRequire(import.meta.url)('electron-log/node') as typeof Logger;
  // Its console would also be told, with a stack trace, whenever a full disk keeps the log from growing.
  log.transports.console.writeFn = () => {};
  Object.assign(log.transports.file, { resolvePathFn: logFile, maxSize: MOST_BYTES });
  return log;
}

export const logNote = (text: string): void => logger().info(withoutSecrets(text));

/** With its stack and its causes. */
export const logError = (doing: string, error: unknown): void =>
  logger().error(withoutSecrets(`${doing}: ${typeof error === 'string' ? error : inspect(error)}`));
