import library from './001-library.sql?raw';
import archive from './002-archive.sql?raw';
import following from './003-following.sql?raw';

/** In order: a library's format version is the number that it has had. A released one never changes. */
export const MIGRATIONS: readonly string[] = [library, archive, following];
