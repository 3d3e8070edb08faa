import { extname } from 'node:path';

/** "scan (replaced).jpg", with a number if that is not free: a name for what another picture has displaced. */
export function nameAside(path: string, isFree: (path: string) => boolean): string {
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length).replace(/ \(replaced( \d+)?\)$/, '');
  for (let count = 1; ; count++) {
    const aside = `${stem} (replaced${count > 1 ? ` ${count}` : ''})${extension}`;
    if (isFree(aside)) return aside;
  }
}
