import { sep } from 'node:path';

export function isInside(folder: string, file: string): boolean {
  return file.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

export const isAtOrInside = (folder: string, path: string): boolean =>
  path === folder || isInside(folder, path);
