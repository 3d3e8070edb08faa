import { access, chmod, chown, constants, realpath, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { stampOf } from './file-state.ts';
import { writeAtomically, type FileData } from './write-atomically.ts';

const ANY_WRITE_BIT = 0o222;

/** A rename would get past a file's own protection, and an administrator past any. */
export async function checkReplaceable(file: string): Promise<void> {
  const target = stampOf(file) ? await realpath(file) : undefined;
  for (const path of target ? [target, dirname(target)] : [dirname(file)]) {
    if (((await stat(path)).mode & ANY_WRITE_BIT) === 0)
      throw new Error(`${path === target ? 'It' : 'Its folder'} is read-only`);
    await access(path, constants.W_OK);
  }
}

/** Replaces a user's file, through any link and with its permissions, unless it has changed since it had `stamp`. */
export async function replaceFile(file: string, data: FileData, stamp: string): Promise<void> {
  await checkReplaceable(file);
  const old = stamp ? await stat(file) : undefined;
  await writeAtomically(old ? await realpath(file) : file, data, {
    async prepare(copy) {
      // Not every file system or user can set these.
      if (old)
        await chown(copy, old.uid, old.gid)
          .catch(() => chown(copy, -1, old.gid))
          .catch(() => {});
      if (old) await chmod(copy, old.mode).catch(() => {});
      if (stampOf(file) !== stamp) throw new Error('Another program changed it just now');
    },
  });
}
