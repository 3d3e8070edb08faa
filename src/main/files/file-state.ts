import { statSync } from 'node:fs';

/** What a rescan compares to see whether a file has changed. */
export interface FileState {
  size: number;
  modifiedAt: number;
}

/** Undefined if there is no such file, or it cannot be reached. */
export function stateOf(file: string): FileState | undefined {
  try {
    const { size, mtimeMs } = statSync(file);
    return { size, modifiedAt: Math.round(mtimeMs) };
  } catch {
    return undefined;
  }
}

export const isSameState = (a: FileState, b: FileState | undefined): boolean =>
  a.size === b?.size && a.modifiedAt === b.modifiedAt;

/** The state as text, which is empty if there is no such file. */
export const stampOf = (file: string): string => Object.values(stateOf(file) ?? {}).join(' ');
