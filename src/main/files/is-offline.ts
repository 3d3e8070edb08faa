import { opendirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

/** Gone, unreachable, or as empty as a mount point whose drive is out. */
export function isOffline(folder: string): boolean {
  try {
    const listing = opendirSync(folder, { bufferSize: 4 });
    try {
      for (let entry; (entry = listing.readSync());) if (!entry.name.startsWith('.')) return false;
      return true;
    } finally {
      listing.closeSync();
    }
  } catch {
    return true;
  }
}

/**
 * It stays when a folder is renamed or its drive is mounted elsewhere. A copy has another. The top folders of all
 * drives of a kind share an inode, so only a time of birth tells them apart, and without one this is null.
 */
export function inodeOf(folder: string): string | null {
  const { ino, dev, birthtimeNs } = statSync(folder, { bigint: true });
  const isTop = dev !== statSync(dirname(folder), { bigint: true }).dev;
  return isTop && birthtimeNs === 0n ? null : `${ino} ${birthtimeNs}`;
}
