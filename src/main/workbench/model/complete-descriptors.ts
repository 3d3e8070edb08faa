import { plural } from '../../../shared/plural.ts';
import type { Work } from '../../../shared/work.ts';
import { toBytes, type Descriptor } from '../../descriptors/descriptor.ts';
import { addContent, addVector, contentsLacking } from '../../library/contents.ts';
import type { Library } from '../../library/library.ts';
import { photosWithContent } from '../../library/photos.ts';
import { DESCRIPTORS } from '../../spaces/spaces.ts';
import type { Description } from '../../vision/vision-pool.ts';
import { examineFiles, type Examined } from '../folders/examine-files.ts';
import type { Workbench } from '../workbench.ts';
import { describeThumbnails } from './describe-thumbnails.ts';

const IN_A_COMMIT = 32;

function storeDescriptors(library: Library, contentId: number, { descriptors }: Description): void {
  for (const [kind, values] of Object.entries(descriptors))
    addVector(library, contentId, DESCRIPTORS.get(kind)!, toBytes(values!));
}

/** Returns the id of an examined picture's content, which is added if it is new. */
export function storeContent(library: Library, { hash, contentId, description }: Examined): number {
  const id = contentId ?? addContent(library, { hash, ...description! });
  if (description) storeDescriptors(library, id, description);
  return id;
}

/**
 * Computes and keeps the descriptors that photos lack: the papers' when a method first asks for them, and the
 * model's when it has arrived. `among` limits it to some contents.
 */
export async function completeDescriptors(
  workbench: Workbench,
  all: Descriptor[],
  work: Work,
  among?: number[],
): Promise<void> {
  const { library } = workbench;
  const wanted = among && new Set(among);
  const lackingOf = (descriptor: Descriptor) =>
    contentsLacking(library, descriptor).filter((id) => wanted?.has(id) ?? true);
  for (const descriptor of all.filter(({ isFromThumbnail }) => isFromThumbnail))
    await describeThumbnails(workbench, descriptor, lackingOf(descriptor), work);
  const descriptors = all.filter(({ isFromThumbnail }) => !isFromThumbnail);
  const lacking = new Set(descriptors.flatMap(lackingOf));
  const photos = [...lacking].flatMap((id) => photosWithContent(library, id));
  const waiting: { contentId: number; description: Description }[] = [];
  const commit = () =>
    library.write(null, () =>
      waiting.splice(0).forEach((one) => storeDescriptors(library, one.contentId, one.description)),
    );

  let done = 0;
  try {
    for await (const result of examineFiles(workbench, photos, { descriptors }, work)) {
      work.report({ stage: 'Describing photos', done: ++done, total: photos.length });
      if (!('picture' in result) || result.picture.contentId !== result.entry.contentId) continue;
      const { contentId, description } = result.picture;
      lacking.delete(contentId);
      if (description && waiting.push({ contentId, description }) >= IN_A_COMMIT) commit();
    }
  } finally {
    if (waiting.length > 0) commit();
  }
  if (lacking.size > 0)
    work.note(`Left out ${plural(lacking.size, 'photo')} whose file is missing or has changed.`);
}
