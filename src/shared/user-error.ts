/** A failure that the user can understand and mend. Any other error is a bug. */
export class UserError extends Error {
  /** What to do about it at the command line. The window has its own ways, and does not show this. */
  readonly commandHint: string | undefined;

  constructor(message?: string, options: ErrorOptions & { commandHint?: string } = {}) {
    super(message, options);
    this.commandHint = options.commandHint;
  }
}

const SYSTEM_REASONS: Record<string, string> = {
  ENOENT: 'It does not exist',
  ENOTDIR: 'A part of its path is not a folder',
  EACCES: 'Permission denied',
  EPERM: 'Permission denied',
  EISDIR: 'It is a folder',
  EEXIST: 'A file of that name is in the way',
  ELOOP: 'It is a link that leads back to itself',
  ENOSPC: 'The disk is full',
  EROFS: 'The disk is read-only',
  EDQUOT: 'The disk quota is used up',
  EFBIG: 'The file is larger than the disk allows',
  ENAMETOOLONG: 'Its name is too long',
  SQLITE_FULL: 'The disk is full',
  SQLITE_IOERR_WRITE: 'The library could not be written; its disk may be full',
  SQLITE_IOERR_SHMSIZE: 'The disk is full',
  SQLITE_BUSY: 'Another process has kept the library locked for a minute',
  SQLITE_CORRUPT: 'The library is damaged, and must be restored from a backup',
  EIO: 'The disk could not be read',
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Why something failed, in words for the user. */
export function reasonOf(error: unknown): string {
  return SYSTEM_REASONS[errorCode(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
}

export const RESTORE_HINT = '"tagwright restore" does that.';

export function commandHintOf(error: unknown): string | undefined {
  if (error instanceof UserError) return error.commandHint;
  return errorCode(error) === 'SQLITE_CORRUPT' ? RESTORE_HINT : undefined;
}
