import { basename } from 'node:path';
import type { Decided, KeywordState } from '../../../shared/domain.ts';
import { tidyKeyword } from '../../../shared/keyword-path.ts';
import { plural } from '../../../shared/plural.ts';
import { UserError } from '../../../shared/user-error.ts';
import { decide } from '../../library/decisions.ts';
import { addKeyword } from '../../library/keywords.ts';
import { setKeyword } from '../../library/photo-keywords.ts';
import { getPhoto } from '../../library/photos.ts';
import type { Workbench } from '../workbench.ts';

export interface TagRequest {
  photoIds: number[];
  add: string[];
  /** These count as rejected, so that neither a suggestion nor a rescan brings them back. */
  remove: string[];
}

const quoted = (keywords: string[]) => keywords.map((keyword) => `“${keyword}”`).join(', ');

/** Changes keywords in the library, as one decision. No file is touched. */
export function tagPhotos({ library }: Workbench, { photoIds, ...request }: TagRequest): Decided {
  const [add, remove] = [request.add.map(tidyKeyword), request.remove.map(tidyKeyword)];
  const both = add.find((keyword) => remove.includes(keyword));
  if (both) throw new UserError(`“${both}” cannot be both added and removed.`);

  return decide(library, 'tag', () => {
    const photos = photoIds.map((id) => getPhoto(library, id));
    const set = (keywordId: number, state: KeywordState) => {
      for (const photo of photos)
        setKeyword(library, { photoId: photo.id, keywordId, state, origin: 'person' });
    };
    for (const keyword of add) set(addKeyword(library, keyword), 'accepted');
    for (const keyword of remove) set(addKeyword(library, keyword), 'rejected');

    const changes = [
      add.length > 0 && `Added ${quoted(add)}`,
      remove.length > 0 && `Removed ${quoted(remove)}`,
    ];
    const target = photos.length === 1 ? basename(photos[0]!.file) : plural(photos.length, 'photo');
    return `${changes.filter(Boolean).join('; ')} on ${target}`;
  });
}
