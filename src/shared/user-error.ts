/** A failure that the user can understand and mend. Any other error is a bug. */
export class UserError extends Error {}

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
  EIO: 'The disk could not be read',
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Why something failed, in words for the user. */
export function reasonOf(error: unknown): string {
  return SYSTEM_REASONS[errorCode(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
}
