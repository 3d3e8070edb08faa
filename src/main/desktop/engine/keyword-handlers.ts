import { basename } from 'node:path';
import type { Handlers, RequestName } from '../../../shared/contract.ts';
import { plural } from '../../../shared/plural.ts';
import { keywordCompleter } from '../../workbench/keywords/complete-keyword.ts';
import { markBranch, neverSuggest } from '../../workbench/keywords/marks.ts';
import { mergeKeywords, moveKeyword, renameKeyword } from '../../workbench/keywords/reshape-vocabulary.ts';
import {
  acceptCandidate,
  changeSynonyms,
  closeVocabulary,
  vocabulary,
} from '../../workbench/keywords/vocabulary.ts';
import { keywordDetail, keywordMeasures } from '../../workbench/review/review-keyword.ts';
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
    keywordMeasures: (path) => keywordMeasures(workbench, path),
    reshapeKeyword: ({ path, change, to, isNew }) =>
      change === 'move'
        ? moveKeyword(workbench, path, to, { isNew })
        : RESHAPINGS[change](workbench, path, to),
    changeSynonyms: ({ path, ...changes }) => changeSynonyms(workbench, path, changes),
    neverSuggest: ({ path, never }) => neverSuggest(workbench, path, never),
    markBranch: ({ path, kind }) => markBranch(workbench, path, kind),
    closeVocabulary: (isClosed) => closeVocabulary(workbench, isClosed),
    acceptCandidate: (path) => acceptCandidate(workbench, path),
  } satisfies Partial<Handlers<RequestName>>;
  const importing = (name: 'importVocabulary' | 'importSensitiveTerms') => (file: string) =>
    jobs.start(`Import “${basename(file)}”`, async () => ({
      outcome: `${(await (await exchange())[name](workbench, file)).summary}.`,
    }));
  const forMain = {
    importVocabulary: importing('importVocabulary'),
    importSensitiveTerms: importing('importSensitiveTerms'),
    saveVocabulary: (target: ExportTarget) =>
      jobs.start('Export', async () => ({
        outcome: `Wrote ${plural(await (await exchange()).exportVocabulary(workbench, target), 'term')} to ${basename(target.file)}.`,
      })),
  };
  return { forWindow, forMain };
}
