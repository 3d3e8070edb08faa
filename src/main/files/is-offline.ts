import { opendirSync, statSync } from 'node:fs';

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

/** It stays when a folder is renamed or its drive is mounted elsewhere. A copy has another. */
export const inodeOf = (folder: string): string => String(statSync(folder, { bigint: true }).ino);
