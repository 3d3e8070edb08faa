import { statSync, type Stats } from 'node:fs';

/** What a rescan compares to see whether a file has changed. */
export interface FileState {
  size: number;
  modifiedAt: number;
}

export interface LiveState extends FileState {
  /** It stays when the file is renamed, and a copy has another. Some drives give a new one at each mounting. */
  identity: string;
}

export const stateIn = ({ size, mtimeMs, ino, birthtimeMs }: Stats): LiveState => ({
  size,
  modifiedAt: Math.round(mtimeMs),
  identity: `${ino} ${birthtimeMs}`,
});

/** Undefined if there is no such file, or it cannot be reached. */
export function stateOf(file: string): LiveState | undefined {
  try {
    return stateIn(statSync(file));
  } catch {
    return undefined;
  }
}

export const isSameState = (a: FileState, b: FileState | undefined): boolean =>
  a.size === b?.size && a.modifiedAt === b.modifiedAt;

/** The state as text, which is empty if there is no such file. */
export function stampOf(file: string): string {
  const state = stateOf(file);
  return state ? `${state.size} ${state.modifiedAt}` : '';
}
