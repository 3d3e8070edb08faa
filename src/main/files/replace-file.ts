import { access, chmod, chown, constants, copyFile, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { stampOf } from './file-state.ts';
import { writeAtomically, type FileData } from './write-atomically.ts';

const ANY_WRITE_BIT = 0o222;
const OWNER = 0o600;
const GROUP = 0o060;
const READ_BY_OTHERS = 0o044;

/** A rename would get past a file's own protection, and an administrator past any. */
export async function checkReplaceable(file: string): Promise<void> {
  const target = stampOf(file) ? await realpath(file) : undefined;
  // Windows sets the read-only attribute on ordinary folders such as Pictures, where it protects nothing.
  const folder = process.platform === 'win32' ? undefined : dirname(target ?? file);
  for (const path of [target, folder].filter((one) => one !== undefined)) {
    if (((await stat(path)).mode & ANY_WRITE_BIT) === 0)
      throw new Error(`${path === target ? 'It' : 'Its folder'} is read-only`);
    await access(path, constants.W_OK);
  }
}

/** Whether others can read a file who cannot read `limit`. */
export const isMoreOpen = async (file: string, limit: string): Promise<boolean> =>
  ((await stat(file)).mode & ~(await stat(limit)).mode & READ_BY_OTHERS) !== 0;

/** macOS keeps a file's tags in its extended attributes. On Windows, a copy keeps the streams that stand for them. */
async function startCopy(file: string | undefined, copy: string): Promise<void> {
  if (file && process.platform === 'win32') return copyFile(file, copy);
  await writeFile(copy, '', { mode: OWNER });
  if (!file) return;
  const { getAttribute, listAttributes, setAttribute } = await import('@napi-rs/xattr');
  // Not every file system has any. The system sets its security labels itself.
  for (const name of await listAttributes(file).catch(() => []))
    if (!name.startsWith('security.')) await setAttribute(copy, name, (await getAttribute(file, name))!);
}

/**
 * Replaces a user's file, through any link and with its permissions and attributes, unless it has changed since it had
 * `stamp`. Nobody can read it who cannot read the file `asPrivateAs`, whose permissions a new one takes.
 */
export async function replaceFile(
  file: string,
  data: FileData,
  stamp: string,
  { asPrivateAs = file } = {},
): Promise<void> {
  await checkReplaceable(file);
  const target = stamp ? await realpath(file) : file;
  // A sidecar may outlive its picture.
  const limit = await stat(stampOf(asPrivateAs) ? asPrivateAs : file);
  const old = stamp ? await stat(file) : undefined;
  const { uid, gid } = old ?? limit;
  const mode = old ? old.mode & (limit.mode | ~READ_BY_OTHERS) : (limit.mode & 0o664) | OWNER;
  await writeAtomically(target, data, {
    create: (copy) => startCopy(old && target, copy),
    async prepare(copy) {
      // Not every file system or user can set these.
      await chown(copy, uid, gid)
        .catch(() => chown(copy, -1, gid))
        .catch(() => {});
      const isOtherGroup = (await stat(copy)).gid !== limit.gid && (limit.mode & 0o004) === 0;
      await chmod(copy, isOtherGroup ? mode & ~GROUP : mode).catch(() => {});
    },
    check() {
      if (stampOf(file) !== stamp) throw new Error('Another program changed it just now');
    },
  });
}
