import type { Decided } from '../../../shared/domain.ts';
import {
  contactProblem,
  languageProblem,
  sourceLabel,
  type Watch,
  type WebSettings,
  type WebSource,
} from '../../../shared/sources.ts';
import { UserError } from '../../../shared/user-error.ts';
import { bytesBroughtByWatches } from '../../library/collected.ts';
import { addCorpus } from '../../library/corpora.ts';
import { decide } from '../../library/decisions.ts';
import { getWebSettings, setWebSettings } from '../../library/settings.ts';
import { deleteWatch, getWatch, listWatches, putWatch, setWatchPaused } from '../../library/watches.ts';
import type { Workbench } from '../workbench.ts';
import { checkCorpusName } from './read-web-source.ts';

export const watches = ({ library }: Workbench): Watch[] => listWatches(library);

export function addWatches(
  { library }: Workbench,
  { sources, corpus, everyHours }: { sources: WebSource[]; corpus: string; everyHours: number },
): Decided & { watchIds: number[] } {
  const file = sources.find(({ kind }) => kind === 'file');
  if (file) throw new UserError(`Only addresses and queries can be watched, and ${file.target} is neither.`);
  const watchIds: number[] = [];
  const decided = decide(library, 'collect', () => {
    const corpusId = addCorpus(library, null, [checkCorpusName(library, corpus)]);
    watchIds.push(...sources.map((source) => putWatch(library, { ...source, corpusId, everyHours })));
    return `Started watching ${sources.map(sourceLabel).join(', ')}`;
  });
  return { ...decided, watchIds };
}

const CHANGES = { pause: 'Paused', resume: 'Resumed', remove: 'Stopped watching' };

/** What a removed watch brought in stays. */
export function changeWatch({ library }: Workbench, id: number, change: keyof typeof CHANGES): Decided {
  return decide(library, 'collect', () => {
    const watch = getWatch(library, id);
    if (change === 'remove') deleteWatch(library, id);
    else setWatchPaused(library, id, change === 'pause');
    return `${CHANGES[change]} ${sourceLabel(watch)}`;
  });
}

export const webSettings = ({ library }: Workbench): WebSettings & { usedMb: number } => ({
  ...getWebSettings(library),
  usedMb: bytesBroughtByWatches(library) / 1e6,
});

export function changeWebSettings({ library }: Workbench, changes: Partial<WebSettings>): Decided {
  const problem = contactProblem(changes.contact ?? '') ?? languageProblem(changes.language ?? 'en');
  if (problem) throw new UserError(problem);
  return decide(library, 'collect', () => {
    setWebSettings(library, { ...getWebSettings(library), ...changes });
    return 'Changed the settings of sources';
  });
}
