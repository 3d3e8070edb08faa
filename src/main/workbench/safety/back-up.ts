import { existsSync, readdirSync, rmdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { UserError } from '../../../shared/user-error.ts';
import {
  backupFolder,
  beginBackup,
  listBackups,
  pruneBackups,
  type BackupReason,
} from '../../library/backups.ts';
import { decisionTimes } from '../../library/decisions.ts';
import type { Workbench } from '../workbench.ts';

const DAY_MS = 86_400_000;
const DAILY_ONES_KEPT = 7;

/** Without a `destination`, among the library's own backups. Returns the backup's folder. */
export async function backUp(
  { library }: Workbench,
  destination?: string,
  { reason = 'asked', signal }: { reason?: BackupReason; signal?: AbortSignal } = {},
): Promise<string> {
  const folder = destination === undefined ? backupFolder(library.folder, reason) : resolve(destination);
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new UserError(`${folder} is not empty. Name a new folder for the backup.`);
  const { file, finish, abandon } = beginBackup(library.folder, folder);
  try {
    await library.copyTo(file, signal);
    if (existsSync(folder)) rmdirSync(folder);
    finish();
  } finally {
    abandon();
  }
  return folder;
}

/** At most once a day, and only if something has been decided since the last one. */
export async function backUpIfDue(workbench: Workbench, signal?: AbortSignal): Promise<void> {
  const { library } = workbench;
  const { first, last } = decisionTimes(library);
  const newest = listBackups(library.folder).find(({ reason }) => reason !== 'replaced');
  const since = newest?.madeAt ?? first;
  if (since === null || last === null || last < since || Date.now() - since < DAY_MS) return;
  await backUp(workbench, undefined, { reason: 'daily', signal });
  pruneBackups(library.folder, DAILY_ONES_KEPT);
}
