// What the queue of work needs to know of many photos and keywords at once.
import type { Library } from './library.ts';
import { TEACHES } from './photo-keywords.ts';

export interface PhotoInputs {
  id: number;
  /** Changes with anything of the photo's own that its suggestions rest on. */
  inputs: string;
  /** The ids of the keywords that it has, or was refused. */
  decided: number[];
}

export function inputsOfPhotos(library: Library, photoIds: number[]): PhotoInputs[] {
  const rows = library.json<[number, string, number[]][]>(
    `SELECT json_group_array(json_array(photo.id, concat_ws('|', content_id, photo.path, title, caption,
         (SELECT count(*) FROM vector WHERE vector.content_id = photo.content_id),
         (SELECT max(appearance.id) FROM appearance WHERE photo_id = photo.id),
         (SELECT group_concat(keyword_id || state) FROM photo_keyword WHERE photo_id = photo.id AND ${TEACHES})),
       json((SELECT json_group_array(keyword_id) FROM photo_keyword WHERE photo_id = photo.id))))
     FROM json_each(?) CROSS JOIN photo ON photo.id = value`,
    JSON.stringify(photoIds),
  )!;
  return rows.map(([id, inputs, decided]) => ({ id, inputs, decided }));
}

export const photosChangedSince = (library: Library, count: number): number[] =>
  library.json<number[]>(
    'SELECT json_group_array(photo.id) FROM content CROSS JOIN photo ON content_id = content.id WHERE changed_at > ?',
    count,
  )!;

/** These photos by the folder that they are in, which is given under its root. `keyworded` are those with a keyword. */
export const photosByFolder = (library: Library, photoIds: number[]) =>
  library
    .all<{ root: string; under: string } & Record<'ids' | 'keyworded', string>>(
      `SELECT (SELECT path FROM root WHERE root.id = root_id) AS root,
         rtrim(photo.path, replace(photo.path, '/', '')) AS under, json_group_array(photo.id) AS ids,
         json_group_array(photo.id) FILTER (WHERE EXISTS
           (SELECT 1 FROM photo_keyword WHERE photo_id = photo.id AND +state = 'accepted')) AS keyworded
       FROM json_each(?) CROSS JOIN photo ON photo.id = value GROUP BY root_id, under`,
      JSON.stringify(photoIds),
    )
    .map((row) => ({
      ...row,
      ids: JSON.parse(row.ids) as number[],
      keyworded: JSON.parse(row.keyworded) as number[],
    }));
