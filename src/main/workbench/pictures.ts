// The library's photos, and files from outside it, as the plain data that the pure folders take.
import { basename, dirname, parse } from 'node:path';
import { TEXT_FIELDS, type Appearance, type PhotoTexts } from '../../shared/domain.ts';
import type { Picture } from '../annotation/annotator.ts';
import {
  DESCRIPTOR_KINDS,
  fromBytes,
  type DescriptorName,
  type Descriptors,
} from '../descriptors/descriptors.ts';
import { comparable, DESCRIPTORS_OF_SIGHT, type Sight } from '../descriptors/sight.ts';
import { vectorOf } from '../library/contents.ts';
import { textsOfPhoto } from '../library/corpora.ts';
import type { Library } from '../library/library.ts';
import { keywordsOfContent } from '../library/photo-keywords.ts';
import { photosWithContent, type StoredPhoto } from '../library/photos.ts';

/** How pictures are compared, and what a method needs of them besides. */
export interface View {
  sight: Sight;
  needs: DescriptorName[];
}

export const namesOf = ({ sight, needs }: View): DescriptorName[] => [
  ...new Set([...DESCRIPTORS_OF_SIGHT[sight], ...needs]),
];

export function storedDescriptors(
  library: Library,
  contentId: number,
  names: DescriptorName[],
): Partial<Descriptors> {
  return Object.fromEntries(
    names.flatMap((name) => {
      const bytes = vectorOf(library, contentId, DESCRIPTOR_KINDS[name]);
      return bytes ? [[name, fromBytes(name, bytes)]] : [];
    }),
  );
}

export const storedVector = (library: Library, contentId: number, sight: Sight): Float32Array | undefined =>
  comparable(sight, storedDescriptors(library, contentId, DESCRIPTORS_OF_SIGHT[sight]));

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

/** Undefined if it lacks a descriptor of the view. */
export function looksOf(
  all: Partial<Descriptors>,
  { sight, needs }: View,
): Pick<Picture, 'vector' | 'descriptors'> | undefined {
  const vector = comparable(sight, all);
  if (!vector || needs.some((name) => !all[name])) return undefined;
  return { vector, descriptors: Object.fromEntries(needs.map((name) => [name, all[name]])) };
}

/** Undefined if nobody has decided anything about it, or if it cannot be seen in this view. */
export function exampleOf(library: Library, contentId: number, view: View): Picture | undefined {
  const keywords = keywordsOfContent(library, contentId);
  if (keywords.accepted.length + keywords.rejected.length === 0) return undefined;
  const looks = looksOf(storedDescriptors(library, contentId, namesOf(view)), view);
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
