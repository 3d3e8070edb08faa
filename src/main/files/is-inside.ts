import { sep } from 'node:path';

/** Windows takes two paths that differ only in letter case for the same one. */
const comparable = (path: string) => (process.platform === 'win32' ? path.toLowerCase() : path);

export function isInside(folder: string, file: string): boolean {
  return comparable(file).startsWith(comparable(folder.endsWith(sep) ? folder : folder + sep));
}

export const isSamePath = (a: string, b: string): boolean => comparable(a) === comparable(b);

export const isAtOrInside = (folder: string, path: string): boolean =>
  isSamePath(path, folder) || isInside(folder, path);
