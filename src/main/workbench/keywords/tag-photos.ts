import { basename } from 'node:path';
import type { Decided } from '../../../shared/domain.ts';
import { leafOf, tidyKeyword } from '../../../shared/keyword-path.ts';
import { plural } from '../../../shared/plural.ts';
import { UserError } from '../../../shared/user-error.ts';
import { decide } from '../../library/decisions.ts';
import { addKeyword, findNamed } from '../../library/keywords.ts';
import { keywordsOfPhoto, setKeyword } from '../../library/photo-keywords.ts';
import { getPhoto } from '../../library/photos.ts';
import type { Workbench } from '../workbench.ts';

export interface TagRequest {
  photoIds: number[];
  add: string[];
  /** These count as rejected, so that neither a suggestion nor a rescan brings them back. */
  remove: string[];
  /** A photo that lacks a keyword to remove is left as it is. */
  onlyWhereHeld?: boolean;
}

const quoted = (keywords: string[]) => keywords.map((keyword) => `“${keyword}”`).join(', ');

/** Changes keywords in the library, as one decision. No file is touched. */
export function tagPhotos({ library }: Workbench, { photoIds, ...request }: TagRequest): Decided {
  const add = request.add.map(tidyKeyword);
  const remove = request.remove.map(tidyKeyword);
  const both = add.find((keyword) => remove.includes(keyword));
  if (both) throw new UserError(`“${both}” cannot be both added and removed.`);

  return decide(library, 'tag', () => {
    const photos = photoIds.map((id) => getPhoto(library, id));
    const changed = new Set(add.length > 0 ? photoIds : []);
    for (const keywordId of add.map((keyword) => addKeyword(library, keyword))) {
      for (const { id: photoId } of photos)
        setKeyword(library, { photoId, keywordId, state: 'accepted', origin: 'person' });
    }
    for (const { id: photoId, contentId } of remove.length > 0 ? photos : []) {
      const own = keywordsOfPhoto(library, photoId).filter(
        ({ state, keyword }) => state === 'accepted' && !add.includes(keyword),
      );
      for (const text of remove) {
        // A keyword's own name will do, where the photo has no keyword with that path.
        const meant = own.some(({ keyword }) => keyword === text)
          ? []
          : own.filter(({ keyword }) => leafOf(keyword) === text);
        const keywordId =
          meant.length === 1
            ? meant[0]!.keywordId
            : (findNamed(library, text, contentId) ?? addKeyword(library, text));
        if (request.onlyWhereHeld && !own.some((row) => row.keywordId === keywordId)) continue;
        changed.add(photoId);
        setKeyword(library, { photoId, keywordId, state: 'rejected', origin: 'person' });
      }
    }

    const changes = [
      add.length > 0 && `Added ${quoted(add)}`,
      remove.length > 0 && `Removed ${quoted(remove)}`,
    ];
    const target = photos.length === 1 ? basename(photos[0]!.file) : plural(changed.size, 'photo');
    return `${changes.filter(Boolean).join('; ')} on ${target}`;
  });
}
