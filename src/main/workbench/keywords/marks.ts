// What a branch holds, and "never suggest". A keyword follows its parent, and has a mark of its own only to differ from it.
import type { Decided, KeywordKind } from '../../../shared/domain.ts';
import { isInBranch } from '../../../shared/keyword-path.ts';
import {
  keywordPath,
  listKeywords,
  markedAsSubjects,
  setKeywordKind,
  setNeverSuggest,
  type ListedKeyword,
} from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { photoCountOf } from '../../library/photo-keywords.ts';
import type { Merges } from '../../library/reshape-keywords.ts';
import { withdrawSensitiveWords } from '../topics/sensitive-words.ts';
import type { Workbench } from '../workbench.ts';
import { changeKeyword } from './vocabulary.ts';

type Marks = Pick<ListedKeyword, 'branchKind' | 'neverSuggest'>;

const keywordsById = (library: Library) => new Map(listKeywords(library).map((one) => [one.id, one]));

function branchOf(library: Library, id: number): ListedKeyword[] {
  const head = keywordPath(library, id);
  return listKeywords(library).filter(({ path }) => isInBranch(head, path));
}

/** It holds for the whole branch. Allowing a keyword overrules its parent and the sensitive terms. */
export const neverSuggest = (workbench: Workbench, path: string, never: boolean): Decided =>
  changeKeyword(workbench, path, (id, name) => {
    const { library } = workbench;
    for (const one of never ? branchOf(library, id) : [])
      if (!one.neverSuggest) setNeverSuggest(library, one.id, null);
    setNeverSuggest(library, id, never || null);
    if (!never && keywordsById(library).get(id)!.neverSuggest) setNeverSuggest(library, id, false);
    if (never) withdrawSensitiveWords(library);
    return `${never ? 'Never' : 'May'} suggest ${name}`;
  });

/** Says what a branch of the vocabulary holds, which decides what evidence its keywords need. */
export const markBranch = (workbench: Workbench, path: string, kind: KeywordKind): Decided =>
  changeKeyword(workbench, path, (id, name) => {
    const { library } = workbench;
    const branch = new Map(branchOf(library, id).map((one) => [one.id, one]));
    // Under a branch of subjects, being marked as one was no exception.
    for (const markedId of markedAsSubjects(library))
      if (branch.get(branch.get(markedId)?.parentId ?? 0)?.branchKind === 'subjects')
        setKeywordKind(library, markedId, null);
    setKeywordKind(library, id, kind === 'subjects' ? null : kind);
    if (keywordsById(library).get(id)!.branchKind !== kind) setKeywordKind(library, id, kind);
    return `Marked ${name} as ${kind}`;
  });

/** Marks each keyword that does not get these from its parent. A level at a time, so that children need no mark. */
function restore(library: Library, wanted: Map<number, Partial<Marks>>): void {
  for (let isSettled = false; !isSettled;) {
    const differing = new Set<number | null>();
    for (const { id, parentId, branchKind, neverSuggest: never } of listKeywords(library)) {
      const marks = { branchKind, neverSuggest: never, ...wanted.get(id) };
      if (differing.has(parentId)) differing.add(id);
      else if (marks.branchKind !== branchKind || marks.neverSuggest !== never) {
        differing.add(id);
        if (marks.branchKind !== branchKind) setKeywordKind(library, id, marks.branchKind);
        if (marks.neverSuggest !== never) setNeverSuggest(library, id, marks.neverSuggest);
      }
    }
    isSettled = differing.size === 0;
  }
}

/** Only the marks that guard a keyword. Without one, it takes that of its new parent. */
const guardsOf = ({ branchKind, neverSuggest: never }: Marks): Partial<Marks> => ({
  ...(branchKind !== 'subjects' && { branchKind }),
  ...(never && { neverSuggest: true }),
});

/** Renames, moves or merges a branch so that it keeps its marks, and no other keyword gets them. */
export function keepingMarks(library: Library, id: number, reshape: () => Merges | void): void {
  const branch = branchOf(library, id);
  const before = keywordsById(library);
  const withPhotos = new Set(branch.filter((one) => photoCountOf(library, one.id) > 0));
  const merges = reshape();
  const wanted = new Map(branch.map((one) => [one.id, guardsOf(one)]));

  for (const merged of branch.filter((one) => merges?.has(one.id) && Object.keys(guardsOf(one)).length > 0)) {
    const intoId = merges!.get(merged.id)!;
    const others = [...before.values()].filter((one) => one.parentId === intoId && !wanted.has(one.id));
    const isHeadingOnly = !withPhotos.has(merged) && branch.some(({ parentId }) => parentId === merged.id);
    if (isHeadingOnly && others.length > 0) continue;
    wanted.set(intoId, { ...guardsOf(merged), ...guardsOf(before.get(intoId)!) });
    for (const other of others)
      wanted.set(other.id, { branchKind: other.branchKind, neverSuggest: other.neverSuggest });
  }
  restore(library, wanted);
}
