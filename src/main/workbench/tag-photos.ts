import { basename, resolve } from 'node:path';
import type { Decided, KeywordOrigin, KeywordState } from '../../shared/domain.ts';
import { tidyKeyword } from '../../shared/keyword-path.ts';
import { plural } from '../../shared/plural.ts';
import { UserError } from '../../shared/user-error.ts';
import { decide } from '../library/decisions.ts';
import { addKeyword } from '../library/keywords.ts';
import { setKeyword } from '../library/photo-keywords.ts';
import { findPhoto, getPhoto } from '../library/photos.ts';
import type { Workbench } from './workbench.ts';

export interface TagRequest {
  photoIds: number[];
  add: string[];
  /** These count as rejected, so that neither a suggestion nor a rescan brings them back. */
  remove: string[];
  /** Given when the person is answering a suggestion. */
  suggestion?: { method: string; confidence: number };
}

export function photoIdOfFile({ library }: Workbench, file: string): number {
  const photo = findPhoto(library, resolve(file));
  if (!photo) throw new UserError(`${resolve(file)} is not in the library. Import it first.`);
  return photo.id;
}

const quoted = (keywords: string[]) => keywords.map((keyword) => `“${keyword}”`).join(', ');

/** Changes keywords in the library, as one decision. No file is touched. */
export function tagPhotos({ library }: Workbench, { photoIds, suggestion, ...request }: TagRequest): Decided {
  const [add, remove] = [request.add.map(tidyKeyword), request.remove.map(tidyKeyword)];
  const both = add.find((keyword) => remove.includes(keyword));
  if (both) throw new UserError(`“${both}” cannot be both added and removed.`);
  const origin: KeywordOrigin = suggestion ? { origin: 'suggestion', ...suggestion } : { origin: 'person' };

  return decide(library, 'tag', () => {
    const photos = photoIds.map((id) => getPhoto(library, id));
    const set = (keywordId: number, state: KeywordState) => {
      for (const photo of photos) setKeyword(library, { photoId: photo.id, keywordId, state, ...origin });
    };
    for (const keyword of add) set(addKeyword(library, keyword), 'accepted');
    for (const keyword of remove) set(addKeyword(library, keyword), 'rejected');

    const [added, removed] = suggestion ? ['Accepted', 'Rejected'] : ['Added', 'Removed'];
    const changes = [
      add.length > 0 && `${added} ${quoted(add)}`,
      remove.length > 0 && `${removed} ${quoted(remove)}`,
    ];
    const target = photos.length === 1 ? basename(photos[0]!.file) : plural(photos.length, 'photo');
    return `${changes.filter(Boolean).join('; ')} on ${target}`;
  });
}
