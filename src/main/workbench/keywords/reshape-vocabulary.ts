import type { Decided } from '../../../shared/domain.ts';
import { isInBranch, keywordLevels, LEVEL_SEPARATOR, tidyKeyword } from '../../../shared/keyword-path.ts';
import { UserError } from '../../../shared/user-error.ts';
import { addKeyword, findKeyword, keywordPath } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { mergeKeyword, placeKeyword } from '../../library/reshape-keywords.ts';
import { withDescendants } from '../../library/terms.ts';
import type { Workbench } from '../workbench.ts';
import { changeKeyword, keywordIdOf } from './vocabulary.ts';

function place(library: Library, id: number, given: string): string {
  const [from, to, levels] = [keywordPath(library, id), tidyKeyword(given), keywordLevels(given)];
  if (isInBranch(from, to) && from !== to) throw new UserError(`“${from}” cannot go under itself.`);
  if ((findKeyword(library, to) ?? id) !== id)
    throw new UserError(`There is a keyword “${to}” already. Merge the two instead.`);
  const parentId = levels.length > 1 ? addKeyword(library, levels.slice(0, -1).join(LEVEL_SEPARATOR)) : null;
  placeKeyword(library, id, parentId, levels.at(-1)!);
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

/** With no parent, to the top. */
export const moveKeyword = (workbench: Workbench, path: string, parent = ''): Decided =>
  changeKeyword(
    workbench,
    path,
    (id, old) =>
      `Moved ${old} to “${place(workbench.library, id, parent + LEVEL_SEPARATOR + keywordLevels(path).at(-1))}”`,
  );

export const mergeKeywords = (workbench: Workbench, path: string, into: string): Decided =>
  changeKeyword(workbench, path, (id, old) => {
    if (isInBranch(tidyKeyword(path), tidyKeyword(into)))
      throw new UserError(`${old} cannot be merged into itself, or into what is under it.`);
    mergeKeyword(workbench.library, id, keywordIdOf(workbench, into));
    return `Merged ${old} into “${tidyKeyword(into)}”`;
  });
