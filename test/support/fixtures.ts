import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { write } from './files.ts';

/** A small library of drawings, as the release that first had this format stored it. Its photos are offline. */
export function unpackFixture(format, folder) {
  write(
    join(folder, 'library.sqlite'),
    gunzipSync(readFileSync(new URL(`../fixtures/format-${format}.sqlite.gz`, import.meta.url))),
  );
  return folder;
}
