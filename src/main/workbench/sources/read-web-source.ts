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
  {
    corpus,
    limit = USUAL_LIMIT,
    ...keeping
  }: Pick<Keeping, 'ledger' | 'space' | 'byWatch'> & { corpus: string; limit?: number },
  work: Work,
): Promise<SourceOutcome> {
  const { library } = workbench;
  const { kind, target } = source;
  const { contact, language } = getWebSettings(library);
  const outcome: SourceOutcome = { source, kept: [], skipped: [], problem: null, waitMs: 0 };
  const remembered = new Map<string, Validators>();
  let isWhole = true;

  function failed(address: string, error: unknown): void {
    work.signal.throwIfAborted();
    outcome.skipped.push({ file: address.slice(0, 300), reason: reasonOf(error) });
    if (error instanceof WebError && error.isPassing) isWhole = false;
  }
  const onUnfinished = () => void (isWhole = false);
  const corpusId = () => addCorpus(library, null, [corpus]);
  let knownId: number | undefined;
  function seen(address: string): Validators | undefined {
    knownId ??= findCorpus(library, 'name', corpus)?.id;
    return knownId === undefined ? undefined : findSeen(library, knownId, address);
  }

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
          { ...keeping, corpusId, isSeen, load, failed, onUnfinished },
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
    if (isWhole && remembered.size > 0)
      keeping.ledger.commit(() =>
        remembered.forEach((validators, address) => markSeen(library, corpusId(), address, validators)),
      );
    return outcome;
  });
}
