import type { Decided } from '../../../shared/domain.ts';
import { isInBranch, keywordLevels, LEVEL_SEPARATOR, tidyKeyword } from '../../../shared/keyword-path.ts';
import { UserError } from '../../../shared/user-error.ts';
import { addKeyword, findKeyword, keywordPath } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { mergeKeyword, placeKeyword } from '../../library/reshape-keywords.ts';
import { withDescendants } from '../../library/terms.ts';
import type { Workbench } from '../workbench.ts';
import { keepingMarks } from './marks.ts';
import { didYouMean, findableKeywords, folded, keywordsMeant } from './typed-keywords.ts';
import { changeKeyword, keywordIdOf } from './vocabulary.ts';

function place(library: Library, id: number, given: string): string {
  const from = keywordPath(library, id);
  const to = tidyKeyword(given);
  const levels = keywordLevels(given);
  if (isInBranch(from, to) && from !== to) throw new UserError(`“${from}” cannot go under itself.`);
  if ((findKeyword(library, to) ?? id) !== id)
    throw new UserError(`There is a keyword “${to}” already. Merge the two instead.`);
  keepingMarks(library, id, () => {
    const parentId =
      levels.length > 1 ? addKeyword(library, levels.slice(0, -1).join(LEVEL_SEPARATOR)) : null;
    placeKeyword(library, id, parentId, levels.at(-1)!);
  });
  // No path of the branch may now be past the limits.
  for (const other of withDescendants(library, [id])) keywordLevels(keywordPath(library, other));
  return to;
}

/** A bare name keeps the keyword under its parent, and a path moves it too. */
export const renameKeyword = (workbench: Workbench, path: string, name: string): Decided =>
  changeKeyword(workbench, path, (id, old) => {
    const levels = keywordLevels(name);
    const to = levels.length > 1 ? levels : [...keywordLevels(path).slice(0, -1), ...levels];
    return `Renamed ${old} to “${place(workbench.library, id, to.join(LEVEL_SEPARATOR))}”`;
  });

/**
 * The path of the keyword that someone typed: its path, or a name or synonym that it alone has, in any letter case.
 * Undefined if it is like no keyword. A text that is only part of some is refused, as it is seldom meant for a new one.
 */
function pathMeant(library: Library, typed: string): string | undefined {
  const same = keywordsMeant(library, typed);
  if (same.length === 1) return same[0];
  const wanted = folded(tidyKeyword(typed));
  const begun = findableKeywords(library).filter(({ forms }) =>
    forms.some((form) => form.startsWith(wanted)),
  );
  const near = same.length > 0 ? same : begun.map(({ path }) => path);
  if (near.length === 0) return undefined;
  throw new UserError(`The library has no keyword “${tidyKeyword(typed)}”.${didYouMean(near)}`);
}

/** With no parent, to the top. With `isNew`, the parent is made as it is typed. */
export const moveKeyword = (
  workbench: Workbench,
  path: string,
  parent = '',
  { isNew = false } = {},
): Decided =>
  changeKeyword(workbench, path, (id, old) => {
    const { library } = workbench;
    const known = isNew || !parent.trim() ? undefined : pathMeant(library, parent);
    const isMade = parent.trim() && findKeyword(library, known ?? parent) === undefined;
    const to = place(library, id, (known ?? parent) + LEVEL_SEPARATOR + keywordLevels(path).at(-1));
    return `Moved ${old} to “${to}”${isMade ? ', under a new keyword' : ''}`;
  });

export const mergeKeywords = (workbench: Workbench, path: string, typed: string): Decided =>
  changeKeyword(workbench, path, (id, old) => {
    const { library } = workbench;
    const into = pathMeant(library, typed) ?? tidyKeyword(typed);
    if (isInBranch(tidyKeyword(path), into))
      throw new UserError(`${old} cannot be merged into itself, or into what is under it.`);
    keepingMarks(library, id, () => mergeKeyword(library, id, keywordIdOf(workbench, into)));
    return `Merged ${old} into “${into}”`;
  });
