import type { Skipped } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { SERVICES, sourceLabel, type Validators, type WebSource } from '../../../shared/sources.ts';
import { reasonOf, UserError } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { findSeen, markSeen } from '../../library/collected.ts';
import { addCorpus, findCorpus } from '../../library/corpora.ts';
import type { Library } from '../../library/library.ts';
import { getWebSettings } from '../../library/settings.ts';
import { WebError } from '../../web/client/web-error.ts';
import type { Article } from '../../web/hit.ts';
import { MOST_BYTES } from '../../web/read-capped.ts';
import { SOURCES } from '../../web/sources/index.ts';
import { noDecision, type Ledger } from '../leased-job.ts';
import type { Workbench } from '../workbench.ts';
import { keepArticles, type Keeping, type Kept } from './keep-articles.ts';
import { withWeb } from './open-web.ts';

const USUAL_LIMIT = 100;
const HITS_IN_A_COMMIT = 100;

export interface SourceOutcome {
  source: WebSource;
  kept: Kept[];
  skipped: Skipped[];
  /** Why it could not be read to its end. */
  problem: string | null;
  waitMs: number;
}

interface Reading extends Pick<Keeping, 'space' | 'byWatch' | 'onGivenUp'> {
  /** It gets its id once it is in the library, and keeps that if it is renamed meanwhile. */
  corpus: { name: string; id?: number };
  ledger: Ledger;
  limit?: number;
}

export function checkCorpusName(library: Library, name: string): string {
  if (!name.trim()) throw new UserError('A corpus needs a name.');
  if (findCorpus(library, 'name', name.trim())?.source)
    throw new UserError(
      `The corpus “${name.trim()}” is read from your own files. Collect under another name.`,
    );
  return name.trim();
}

/** Collects what is new in one source, committing as it goes. A source that fails is an outcome, not an error. */
export function readWebSource(
  workbench: Workbench,
  source: WebSource,
  { corpus, ledger, limit = USUAL_LIMIT, ...keeping }: Reading,
  work: Work,
): Promise<SourceOutcome> {
  const { library } = workbench;
  const { kind, target } = source;
  const { contact, language } = getWebSettings(library);
  const outcome: SourceOutcome = { source, kept: [], skipped: [], problem: null, waitMs: 0 };
  const remembered = new Map<string, Validators>();
  let isWhole = true;
  let mayMend = false;

  function failed(address: string, error: unknown): void {
    work.signal.throwIfAborted();
    outcome.skipped.push({ file: address.slice(0, 300), reason: reasonOf(error) });
    if (error instanceof WebError && error.isPassing) isWhole = false;
    if (error instanceof WebError && error.mayMend) mayMend = true;
  }
  const onUnfinished = () => void (isWhole = false);
  const seen = (address: string) =>
    corpus.id === undefined ? undefined : findSeen(library, corpus.id, address);
  const commit: Keeping['commit'] = (hasPictures, changes) => {
    if (!hasPictures && corpus.id === undefined) return undefined;
    return (hasPictures || keeping.byWatch ? ledger : noDecision(library)).commit(() =>
      changes((corpus.id ??= addCorpus(library, null, [corpus.name]))),
    );
  };

  return withWeb({ typed: kind === 'address' ? target : undefined, contact }, work, async (web) => {
    const load = async (address: string) => (await web.get(address, { most: MOST_BYTES.picture })).bytes;
    const isSeen = (address: string) => seen(address) !== undefined;
    const waiting: Article[] = [];
    const report = () =>
      work.report({ stage: `${plural(outcome.kept.length, 'picture')} from ${sourceLabel(source)}` });
    async function keep(): Promise<void> {
      if (waiting.length === 0) return;
      outcome.kept.push(
        ...(await keepArticles(
          workbench,
          waiting.splice(0),
          { ...keeping, commit, isSeen, load, failed, onUnfinished },
          work,
        )),
      );
      report();
    }

    report();
    const articles = SOURCES[kind](target, {
      web,
      limit,
      language,
      seen,
      failed,
      remember: (address, validators) => remembered.set(address, validators),
    })[Symbol.asyncIterator]();
    for (let rank = 0; ;) {
      // Only the source's own failures are caught. One of the library's, such as a full disk, stops the work.
      const next = await articles.next().catch((error: unknown) => {
        work.signal.throwIfAborted();
        outcome.problem = reasonOf(error);
        outcome.waitMs = (error instanceof WebError && error.waitMs) || 0;
      });
      if (!next || next.done) break;
      work.signal.throwIfAborted();
      const hits = next.value.hits.map((hit) =>
        kind in SERVICES ? { ...hit, query: target, rank: ++rank } : hit,
      );
      // A search's hit is not fetched again once the budget has cleared it.
      const parts =
        kind in SERVICES
          ? hits
              .map((hit) => ({ hits: [hit], key: `${target} ${hit.page ?? hit.addresses.at(0)}` }))
              .filter(({ key }) => !isSeen(key))
          : [next.value];
      waiting.push(...parts);
      if (waiting.reduce((sum, one) => sum + (one.hits.length || 1), 0) >= HITS_IN_A_COMMIT) await keep();
    }
    await keep();
    if (!isWhole && outcome.kept.length === 0) outcome.problem ??= outcome.skipped[0]?.reason ?? null;
    // A "not modified" would hide what is left to try.
    if (isWhole && !mayMend && remembered.size > 0)
      commit(outcome.kept.length > 0, (corpusId) =>
        remembered.forEach((validators, address) => markSeen(library, corpusId, address, validators)),
      );
    return outcome;
  });
}
