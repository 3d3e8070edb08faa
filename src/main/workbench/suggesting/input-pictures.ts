import { dirname, resolve } from 'node:path';
import type { Appearance, KeywordState } from '../../../shared/domain.ts';
import { UserError } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import type { Query } from '../../annotation/picture.ts';
import type { Described, Descriptor } from '../../descriptors/descriptor.ts';
import { textsOfPhoto } from '../../library/corpora.ts';
import { siblingFinder } from '../../files/siblings.ts';
import { keywordsIn } from '../../metadata/keywords-in-fields.ts';
import { findNamed } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { keywordsOfContent, keywordsOfPhoto } from '../../library/photo-keywords.ts';
import { findPhoto, getPhotos, type StoredPhoto } from '../../library/photos.ts';
import { listPhotoIds } from '../../library/search-photos.ts';
import { applyKeywordTable } from '../folders/apply-keyword-table.ts';
import { completeDescriptors } from '../model/complete-descriptors.ts';
import { examineFiles } from '../folders/examine-files.ts';
import { looksOf, descriptorsOf, storedDescriptors, textsOf, type Needs } from '../pictures.ts';
import { corpusNamed, readSource, type SourceEntry } from '../folders/read-source.ts';
import type { Workbench } from '../workbench.ts';

/** A picture to annotate or to test on: a photo of the library, a copy of one, or a stranger to it. */
export interface InputPicture {
  file: string;
  hash: string;
  contentId?: number;
  photo?: StoredPhoto;
  /** Those that the library does not hold. */
  descriptors?: Described;
  /** What came with it from outside. */
  appearances?: Appearance[];
  keywords?: string[];
}

export interface Failure {
  file: string;
  error: string;
  /** The source itself could not be read, rather than a picture in it. */
  isSource?: boolean;
}

export const inputOfPhoto = (photo: StoredPhoto): InputPicture => ({ ...photo, photo });

/**
 * Undefined if it lacks a descriptor, which happens when its file is missing. A keyword that it got in bulk speaks for
 * nothing, and is scored again only `withBulk`.
 */
export function queryFor(
  library: Library,
  input: InputPicture,
  needs: Needs,
  { withBulk = false } = {},
): Query | undefined {
  const { file, contentId, photo, appearances = [], keywords = [] } = input;
  const stored = contentId === undefined ? {} : storedDescriptors(library, contentId, descriptorsOf(needs));
  const looks = looksOf({ ...stored, ...input.descriptors }, needs);
  const itself = [...new Set([contentId, photo?.contentId])].filter((id) => id !== undefined);
  const decided = photo ? keywordsOfPhoto(library, photo.id) : [];
  const idsOf = (state: KeywordState) =>
    decided.filter((row) => row.state === state && row.teaches).map((row) => row.keywordId);
  const inBulk = withBulk ? [] : decided.filter((row) => !row.teaches).map((row) => row.keywordId);
  return (
    looks && {
      ...looks,
      id: contentId ?? 0,
      excluded: itself,
      texts: textsOf(file, [...appearances, ...(photo ? textsOfPhoto(library, photo.id) : [])]),
      folder: dirname(file),
      accepted: [
        ...new Set([
          ...idsOf('accepted'),
          ...keywords.flatMap((path) => findNamed(library, path, photo?.contentId) ?? []),
        ]),
      ],
      rejected: [
        ...idsOf('rejected'),
        ...inBulk,
        ...itself.flatMap((id) => keywordsOfContent(library, id).rejected),
      ],
      topics: [],
    }
  );
}

type Listed = SourceEntry | InputPicture | Failure;

async function list(
  workbench: Workbench,
  given: string,
  descriptors: Descriptor[],
  work: Work,
  table?: string,
): Promise<Listed[]> {
  const { library } = workbench;
  const corpus = corpusNamed(library, given);
  if (corpus) {
    const photos = getPhotos(library, listPhotoIds(library, { corpusId: corpus.id }));
    await completeDescriptors(
      workbench,
      descriptors,
      work,
      photos.map(({ contentId }) => contentId),
    );
    return photos.map(inputOfPhoto);
  }
  try {
    const source = await readSource(given, work);
    if (table !== undefined) await applyKeywordTable(library, source, table);
    return [...source.entries, ...source.skipped.map(({ file, reason }) => ({ file, error: reason }))];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [{ file: resolve(given), error: error.message, isSource: true }];
  }
}

/** Every picture of the sources, in their order. No photo is added to the library. */
export async function* inputPicturesOf(
  workbench: Workbench,
  {
    sources,
    keywordTable,
    descriptors,
  }: { sources: string[]; keywordTable?: string; descriptors: Descriptor[] },
  work: Work,
): AsyncIterable<InputPicture | Failure> {
  const lists: Listed[][] = [];
  for (const source of sources) lists.push(await list(workbench, source, descriptors, work, keywordTable));
  const listed = lists.flat();
  const isUnread = (item: Listed): item is SourceEntry => !('error' in item || 'hash' in item);
  const siblings = siblingFinder();
  // Of a photo that has been read, the library knows better than its files.
  const siblingsOf = ({ file }: SourceEntry) =>
    typeof findPhoto(workbench.library, file)?.carriersStamp === 'string' ? undefined : siblings(file);
  const examined = examineFiles(workbench, listed.filter(isUnread), { descriptors, siblingsOf }, work)[
    Symbol.asyncIterator
  ]();

  for (const [index, item] of listed.entries()) {
    work.signal.throwIfAborted();
    work.report({ stage: 'Looking at photos', done: index, total: listed.length });
    if (!isUnread(item)) {
      yield item;
      continue;
    }
    const next = await examined.next();
    if (next.done) return;
    if ('reason' in next.value) yield { file: item.file, error: next.value.reason };
    else {
      const { hash, contentId, description, inFiles } = next.value.picture;
      const photo = findPhoto(workbench.library, item.file);
      yield {
        ...item,
        hash,
        contentId,
        descriptors: description?.descriptors,
        photo,
        appearances: [...item.appearances, { title: inFiles?.title, caption: inFiles?.caption }],
        keywords: [...item.keywords, ...keywordsIn(Object.values(inFiles?.carried ?? {}))],
      };
    }
  }
}
