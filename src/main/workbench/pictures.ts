// The library's photos, and files from outside it, as the plain data that the pure folders take.
import { basename, dirname, parse } from 'node:path';
import { TEXT_FIELDS, type Appearance, type PhotoTexts } from '../../shared/domain.ts';
import type { Picture } from '../annotation/picture.ts';
import { fromBytes, type Descriptor, type Described } from '../descriptors/descriptor.ts';
import { PAPER_DESCRIPTORS, type PaperDescriptorName } from '../descriptors/paper-descriptors.ts';
import { vectorOf } from '../library/contents.ts';
import { textsOfPhoto } from '../library/corpora.ts';
import type { Library } from '../library/library.ts';
import { keywordsOfContent } from '../library/photo-keywords.ts';
import { photosWithContent, type StoredPhoto } from '../library/photos.ts';
import type { Space, VectorSpace } from '../spaces/space.ts';
import { WORD_SPACE } from '../spaces/spaces.ts';

/** The space that pictures are compared in, and what a paper's method needs of them besides. */
export interface Needs {
  space: Space;
  ofPapers?: PaperDescriptorName[];
  /** Their vectors in the word model are used where they can be had. */
  words?: boolean;
}

export const descriptorsOf = ({ space, ofPapers = [], words }: Needs): Descriptor[] => [
  ...new Set([
    ...space.descriptors,
    ...(words ? WORD_SPACE.descriptors : []),
    ...ofPapers.map((name) => PAPER_DESCRIPTORS[name]),
  ]),
];

export function storedDescriptors(library: Library, contentId: number, descriptors: Descriptor[]): Described {
  return Object.fromEntries(
    descriptors.flatMap((descriptor) => {
      const bytes = vectorOf(library, contentId, descriptor);
      return bytes ? [[descriptor.kind, fromBytes(descriptor, bytes)]] : [];
    }),
  );
}

export const storedVector = (
  library: Library,
  contentId: number,
  space: VectorSpace,
): Float32Array | undefined => space.vectorOf(storedDescriptors(library, contentId, space.descriptors));

/** Each field has what all the appearances say, once. Only the two nearest folders say what a photo is of. */
export function textsOf(file: string, appearances: Appearance[]): PhotoTexts {
  const fields = TEXT_FIELDS.flatMap((field) => {
    const text = [...new Set(appearances.flatMap((appearance) => appearance[field] ?? []))].join('\n');
    return text ? [[field, text] as const] : [];
  });
  const folder = dirname(file);
  return {
    ...Object.fromEntries(fields),
    fileName: parse(file).name,
    folders: `${basename(dirname(folder))}\n${basename(folder)}`,
  };
}

export const textsOfTwins = (library: Library, twins: StoredPhoto[], corpusId?: number): PhotoTexts =>
  textsOf(
    twins[0]?.file ?? '',
    twins.flatMap(({ id }) => textsOfPhoto(library, id, corpusId)),
  );

/** Undefined if it lacks a descriptor that is needed. */
export function looksOf(
  all: Described,
  { space, ofPapers = [] }: Needs,
): Pick<Picture, 'vector' | 'wordVector' | 'descriptors'> | undefined {
  const vector = space.vectorOf(all);
  const named = ofPapers.map((name) => [name, all[PAPER_DESCRIPTORS[name].kind]] as const);
  return vector && named.every(([, values]) => values)
    ? { vector, wordVector: WORD_SPACE.vectorOf(all), descriptors: Object.fromEntries(named) }
    : undefined;
}

/** Undefined if nobody has decided anything about it, or if it lacks a descriptor that is needed. */
export function exampleOf(library: Library, contentId: number, needs: Needs): Picture | undefined {
  const keywords = keywordsOfContent(library, contentId);
  if (keywords.accepted.length + keywords.rejected.length === 0) return undefined;
  const looks = looksOf(storedDescriptors(library, contentId, descriptorsOf(needs)), needs);
  const twins = photosWithContent(library, contentId);

  return (
    looks && {
      id: contentId,
      ...looks,
      ...keywords,
      texts: textsOfTwins(library, twins),
      folder: dirname(twins[0]!.file),
    }
  );
}
