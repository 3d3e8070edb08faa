import { basename } from 'node:path';
import type { Handlers } from '../../../shared/contract/contract.ts';
import type { KEYWORD_REQUESTS } from '../../../shared/contract/keyword-requests.ts';
import { plural } from '../../../shared/plural.ts';
import { keywordCompleter } from '../../workbench/keywords/complete-keyword.ts';
import { keywordDetail, keywordQuality } from '../../workbench/keywords/keyword-detail.ts';
import { markBranch, neverSuggest } from '../../workbench/keywords/marks.ts';
import { mergeKeywords, moveKeyword, renameKeyword } from '../../workbench/keywords/reshape-vocabulary.ts';
import {
  acceptCandidate,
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
    completeKeyword: keywordCompleter(workbench),
    keywordDetail: (path) => keywordDetail(workbench, path),
    keywordQuality: (path) => keywordQuality(workbench, path),
    reshapeKeyword: ({ path, change, to, isNew }) =>
      change === 'move'
        ? moveKeyword(workbench, path, to, { isNew })
        : RESHAPINGS[change](workbench, path, to),
    changeSynonyms: ({ path, ...changes }) => changeSynonyms(workbench, path, changes),
    neverSuggest: ({ path, never }) => neverSuggest(workbench, path, never),
    markBranch: ({ path, kind }) => markBranch(workbench, path, kind),
    addStarterVocabulary: async () =>
      (await import('../../workbench/keywords/add-starter.ts')).addStarterVocabulary(workbench),
    keywordForPhrase: (phrase) => keywordForPhrase(workbench, phrase),
    closeVocabulary: (isClosed) => closeVocabulary(workbench, isClosed),
    acceptCandidate: (path) => acceptCandidate(workbench, path),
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
