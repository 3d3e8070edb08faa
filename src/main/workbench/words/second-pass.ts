// The first pass stores photos quickly. This one gives each its vector in the word model, which takes much longer.
import { plural } from '../../../shared/plural.ts';
import type { Work } from '../../../shared/work.ts';
import type { Descriptor } from '../../descriptors/descriptor.ts';
import { contentsLacking } from '../../library/contents.ts';
import type { Library } from '../../library/library.ts';
import { exampleIds } from '../../library/photo-keywords.ts';
import { WORD_SPACE } from '../../spaces/spaces.ts';
import { type PassOptions, describeThumbnails } from '../model/describe-thumbnails.ts';
import type { Workbench } from '../workbench.ts';

/** A command waits for this many, which is a minute or a few. With more, it goes on with those that are done. */
const FEW = 2000;

const [DESCRIPTOR] = WORD_SPACE.descriptors as [Descriptor];

/** Examples come first, since every suggestion draws on them. */
export function contentsWaiting(library: Library): number[] {
  const lacking = contentsLacking(library, DESCRIPTOR);
  const examples = new Set(lacking.length > 0 ? exampleIds(library) : []);
  return [...lacking.filter((id) => examples.has(id)), ...lacking.filter((id) => !examples.has(id))];
}

/** Returns the contents that it could not do. */
export async function runSecondPass(
  workbench: Workbench,
  work: Work,
  {
    contentIds = contentsWaiting(workbench.library),
    ...options
  }: PassOptions & { contentIds?: number[] } = {},
): Promise<number[]> {
  const failed = await describeThumbnails(workbench, DESCRIPTOR, contentIds, work, options);
  if (failed.length > 0)
    work.note(
      `${plural(failed.length, 'photo')} cannot be searched by phrase, since both the file and its thumbnail are missing.`,
    );
  return failed;
}

/** For a command that only asks something of the library. */
export async function catchUpIfFew(workbench: Workbench, work: Work): Promise<void> {
  const contentIds = contentsWaiting(workbench.library);
  if (contentIds.length <= FEW) await runSecondPass(workbench, work, { contentIds });
  else
    work.note(
      `The word model has not yet seen ${plural(contentIds.length, 'photo')}, so this answer is incomplete. "tagwright model" finishes them.`,
    );
}
