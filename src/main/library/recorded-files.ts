import { sep } from 'node:path';
import type { FileState } from '../files/file-state.ts';
import type { Library } from './library.ts';

export type RecordedFile = FileState & { id: number; stamp: string | null; identity: string | null };

/** A corpus's photos by file. It is as lean as can be, since a rescan of an unchanged folder does little else. */
export function filesOfCorpus(
  library: Library,
  source: string,
  prefixOf: (rootId: number) => string,
): Map<string, RecordedFile> {
  const files = new Map<string, RecordedFile>();
  const roots = library.all<{ rootId: number; json: string }>(
    `SELECT root_id AS rootId, json_group_array(json_array(path, photo.id, size, modified_at, carriers_stamp, identity)) AS json
     FROM appearance JOIN photo ON photo.id = appearance.photo_id LEFT JOIN file_identity ON file_identity.photo_id = photo.id
     WHERE corpus_id = (SELECT id FROM corpus WHERE source = ?) GROUP BY root_id`,
    source,
  );
  for (const { rootId, json } of roots) {
    const prefix = prefixOf(rootId);
    for (const [path, id, size, modifiedAt, stamp, identity] of JSON.parse(json) as [
      string,
      number,
      number,
      number,
      string | null,
      string | null,
    ][])
      files.set(prefix + (sep === '/' ? path : path.replaceAll('/', sep)), {
        id,
        size,
        modifiedAt,
        stamp,
        identity,
      });
  }
  return files;
}
