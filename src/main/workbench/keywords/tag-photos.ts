import { basename } from 'node:path';
import type { Decided } from '../../../shared/domain.ts';
import { leafOf, tidyKeyword } from '../../../shared/keyword-path.ts';
import { plural } from '../../../shared/plural.ts';
import { UserError } from '../../../shared/user-error.ts';
import { decide } from '../../library/decisions.ts';
import { findKeyword, findNamed } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { isVocabularyClosed } from '../../library/settings.ts';
import { keywordsOfPhoto, setKeyword } from '../../library/photo-keywords.ts';
import { getPhoto } from '../../library/photos.ts';
import type { Workbench } from '../workbench.ts';
import { addTyped, didYouMean, keywordsMeant, nearestTerms } from './typed-keywords.ts';

export interface TagRequest {
  photoIds: number[];
  add: string[];
  /** These count as rejected, so that neither a suggestion nor a rescan brings them back. */
  remove: string[];
  /** A photo that lacks a keyword to remove is left as it is. */
  onlyWhereHeld?: boolean;
}

const quoted = (keywords: string[]) => keywords.map((keyword) => `“${keyword}”`).join(', ');

/** The one keyword among a photo's own that a text means, in another letter case or as a synonym. */
function heldAs(
  library: Library,
  text: string,
  own: { keyword: string; keywordId: number }[],
): number | undefined {
  const meant = keywordsMeant(library, text);
  const held = own.filter(({ keyword }) => meant.includes(keyword));
  return held.length === 1 ? held[0]!.keywordId : undefined;
}

/** An open vocabulary takes a keyword as it is written. In a closed one it stands for the term that it means, if any. */
function termFor(library: Library, typed: string): string {
  const meant = isVocabularyClosed(library) ? keywordsMeant(library, typed) : [];
  if (meant.length > 1) throw new UserError(`Several terms are called “${typed}”.${didYouMean(meant)}`);
  return meant[0] ?? tidyKeyword(typed);
}

/** Changes keywords in the library, as one decision. No file is touched. */
export function tagPhotos({ library }: Workbench, { photoIds, ...request }: TagRequest): Decided {
  const add = request.add.map((typed) => termFor(library, typed));
  const remove = request.remove.map(tidyKeyword);
  const both = add.find((keyword) => remove.includes(keyword));
  if (both) throw new UserError(`“${both}” cannot be both added and removed.`);

  return decide(library, 'tag', () => {
    const photos = photoIds.map((id) => getPhoto(library, id));
    const changed = new Set(add.length > 0 ? photoIds : []);
    const near = add.flatMap((keyword) =>
      findKeyword(library, keyword) ? [] : nearestTerms(library, keyword),
    );
    const added = add.map((keyword) => addTyped(library, keyword));
    const unknown = new Set(remove);
    const isOn = (photoId: number, id: number) =>
      keywordsOfPhoto(library, photoId).some(
        ({ keywordId, state }) => keywordId === id && state === 'accepted',
      );
    const isNothingNew = added.every(({ id }) => photoIds.every((photoId) => isOn(photoId, id)));
    for (const { id: keywordId } of added) {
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
            : (findNamed(library, text, contentId) ?? heldAs(library, text, own));
        if (keywordId === undefined) continue;
        unknown.delete(text);
        if (request.onlyWhereHeld && !own.some((row) => row.keywordId === keywordId)) continue;
        changed.add(photoId);
        setKeyword(library, { photoId, keywordId, state: 'rejected', origin: 'person' });
      }
    }

    const removed = remove.filter((text) => !unknown.has(text));
    const changes = [
      add.length > 0 && `${isNothingNew ? 'Kept' : 'Added'} ${quoted(add)}`,
      removed.length > 0 && `Removed ${quoted(removed)}`,
    ];
    const target = photos.length === 1 ? basename(photos[0]!.file) : plural(changed.size, 'photo');
    const proposed = added.flatMap(({ path, isProposal }) => (isProposal ? path : []));
    return [
      changes.some(Boolean) && `${changes.filter(Boolean).join('; ')} on ${target}`,
      unknown.size > 0 && `There was no ${quoted([...unknown])} to remove`,
      proposed.length > 0 &&
        `The vocabulary is closed, so ${quoted(proposed)} ${proposed.length > 1 ? 'are' : 'is'} only proposed.${didYouMean(near.map(({ path }) => path))}`,
    ]
      .filter(Boolean)
      .join('. ');
  });
}
