import { basename } from 'node:path';
import type { Handlers } from '../../../shared/contract/contract.ts';
import type { KEYWORD_REQUESTS } from '../../../shared/contract/keyword-requests.ts';
import { plural } from '../../../shared/plural.ts';
import { changeSeveral, headsAmong } from '../../workbench/keywords/change-several.ts';
import { keywordsMeant } from '../../workbench/keywords/typed-keywords.ts';
import { completeKeyword } from '../../workbench/keywords/complete-keyword.ts';
import { keywordDetail, keywordQuality } from '../../workbench/keywords/keyword-detail.ts';
import { markBranch, neverSuggest } from '../../workbench/keywords/marks.ts';
import { mergeKeywords, moveKeyword, renameKeyword } from '../../workbench/keywords/reshape-vocabulary.ts';
import {
  acceptProposed,
  addTerms,
  changeSynonyms,
  closeVocabulary,
  vocabulary,
  keywordForPhrase,
} from '../../workbench/keywords/vocabulary.ts';
import type { Workbench } from '../../workbench/workbench.ts';
import type { ExportTarget } from '../../workbench/writing/export-target.ts';
import type { JobBoard } from './job-board.ts';

const RESHAPINGS = { rename: renameKeyword, merge: mergeKeywords };
const exchange = () => import('../../workbench/keywords/exchange-vocabulary.ts');

export function keywordHandlers(workbench: Workbench, jobs: JobBoard) {
  const forWindow = {
    vocabulary: () => vocabulary(workbench),
    completeKeyword: (asked) => completeKeyword(workbench, asked),
    keywordDetail: (path) => keywordDetail(workbench, path),
    keywordQuality: (path) => keywordQuality(workbench, path),
    keywordsMeant: (texts) => texts.map((typed) => keywordsMeant(workbench.library, typed)),
    addTerms: (paths) => addTerms(workbench, paths),
    reshapeKeyword: ({ paths, change, to, isNew }) =>
      change === 'move'
        ? changeSeveral(workbench, headsAmong(paths), (path) => moveKeyword(workbench, path, to, { isNew }))
        : changeSeveral(workbench, paths, (path) => RESHAPINGS[change](workbench, path, to)),
    changeSynonyms: ({ path, ...changes }) => changeSynonyms(workbench, path, changes),
    neverSuggest: ({ paths, never }) =>
      changeSeveral(workbench, headsAmong(paths), (path) => neverSuggest(workbench, path, never)),
    markBranch: ({ paths, kind }) =>
      changeSeveral(workbench, paths, (path) => markBranch(workbench, path, kind)),
    addStarterVocabulary: async () =>
      (await import('../../workbench/keywords/add-starter.ts')).addStarterVocabulary(workbench),
    keywordForPhrase: (phrase) => keywordForPhrase(workbench, phrase),
    closeVocabulary: (isClosed) => closeVocabulary(workbench, isClosed),
    acceptProposed: (paths) => changeSeveral(workbench, paths, (path) => acceptProposed(workbench, path)),
  } satisfies Handlers<typeof KEYWORD_REQUESTS>;
  const importing = (name: 'importVocabulary' | 'importSensitiveTerms') => (file: string) =>
    jobs.start('import', `Import “${basename(file)}”`, async () => ({
      outcome: `${(await (await exchange())[name](workbench, file)).summary}.`,
    }));
  const forMain = {
    importVocabulary: importing('importVocabulary'),
    importSensitiveTerms: importing('importSensitiveTerms'),
    saveVocabulary: (target: ExportTarget) =>
      jobs.start('export', 'Export', async ({ note }) => ({
        outcome: `Wrote ${plural(await (await exchange()).exportVocabulary(workbench, target, note), 'term')} to ${basename(target.file)}.`,
      })),
  };
  return { forWindow, forMain };
}
