import { isKeyword, leafOf, LEVEL_SEPARATOR, tidyKeyword } from '../../../shared/keyword-path.ts';
import type { Carrier } from '../../metadata/carriers.ts';
import { addKeyword, findNamed, keywordsNamed, markIfUnmarked } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { keywordsOfPhoto, offerKeyword } from '../../library/photo-keywords.ts';
import type { StoredPhoto } from '../../library/photos.ts';

/** Gives a photo the people whom its files name, and returns the new ones. One that someone removed stays removed. */
export function takeInPeople(
  library: Library,
  { id: photoId, contentId }: Pick<StoredPhoto, 'id' | 'contentId'>,
  carriers: Carrier[],
): string[] {
  const names = carriers
    .flatMap(({ metadata }) => metadata?.people ?? [])
    .map((name) => name.replaceAll(LEVEL_SEPARATOR, '/'))
    .filter(isKeyword)
    .map(tidyKeyword);
  return [...new Set(names)].filter((name) => {
    const namesakes = keywordsNamed(library, name);
    const keywordId =
      keywordsOfPhoto(library, photoId).find(({ keyword }) => leafOf(keyword) === name)?.keywordId ??
      findNamed(library, name, contentId) ??
      // "Ada Berg" is the one under People, but "Rose" need not be the one under Flowers.
      (namesakes.length === 1 && name.includes(' ') ? namesakes[0]! : addKeyword(library, name));
    markIfUnmarked(library, keywordId, 'people');
    return offerKeyword(library, { photoId, keywordId, state: 'accepted', origin: 'file' });
  });
}
