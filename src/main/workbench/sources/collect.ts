import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { leafOf, tidyKeyword } from '../../../shared/keyword-path.ts';
import { plural } from '../../../shared/plural.ts';
import { teachingCorpus, type Service, type WebSource } from '../../../shared/sources.ts';
import type { RunDetail } from '../../../shared/topics.ts';
import { isLikelyAddress, typedAddress } from '../../../shared/typed-address.ts';
import { UserError } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { awaitsDiscovery } from '../../library/collected.ts';
import { findCorpus } from '../../library/corpora.ts';
import { hasChanges } from '../../library/decisions.ts';
import { LeasedJob } from '../leased-job.ts';
import { readySpace } from '../model/ready-space.ts';
import { discoverInCorpus } from '../topics/discover-topics.ts';
import type { Workbench } from '../workbench.ts';
import { removeOrphans } from './clear-unused.ts';
import { checkCorpusName, readWebSource, type SourceOutcome } from './read-web-source.ts';

export interface CollectRequest {
  sources: WebSource[];
  corpus: string;
  limit?: number;
  /** Also proposes topics, as part of the same decision. */
  discover?: { teaching?: string };
}

export function addressSource(typed: string): WebSource {
  const url = typedAddress(typed);
  if (!url) throw new UserError(`“${typed}” is not a web address.`);
  if (url.username || url.password)
    throw new UserError('An address with a password would be stored in the library, so it is refused.');
  url.hash = '';
  return { kind: 'address', target: url.href };
}

/** A mistyped file name, such as "page.html", must not be taken for a site. */
export function sourcesOf(
  given: string[],
  { query, from = [] }: { query?: string; from?: Service[] },
): WebSource[] {
  const isAddress = (text: string) => !existsSync(text) && isLikelyAddress(text);
  const services = from.length > 0 ? from : (['commons'] as const);
  return [
    ...given.map((text): WebSource =>
      isAddress(text) ? addressSource(text) : { kind: 'file', target: resolve(text) },
    ),
    ...(query === undefined ? [] : services.map((kind) => ({ kind, target: query.trim() }))),
  ];
}

/** One decision, whatever the number of sources. One that fails does not stop the rest. */
export async function collect(
  workbench: Workbench,
  { sources, limit, discover, ...request }: CollectRequest,
  work: Work,
): Promise<{ outcomes: SourceOutcome[]; summary: string; corpusId?: number; run?: RunDetail }> {
  const { library } = workbench;
  const name = checkCorpusName(library, request.corpus);
  const space = await readySpace(workbench, work);
  const ledger = new LeasedJob(library, {
    kind: 'collect',
    summary: `Collected “${name}” in part`,
    request: { corpus: name },
  });
  try {
    const corpus = { name, id: findCorpus(library, 'name', name)?.id };
    const outcomes: SourceOutcome[] = [];
    for (const source of sources)
      outcomes.push(
        await readWebSource(workbench, source, { corpus, limit, ledger, space, byWatch: false }, work),
      );
    const count = new Set(outcomes.flatMap(({ kept }) => kept.map(({ photoId }) => photoId))).size;
    const summary =
      count > 0 ? `Collected ${plural(count, 'picture')} in “${name}”` : `Found no new picture for “${name}”`;
    const stored = findCorpus(library, 'id', corpus.id ?? 0);
    const run =
      discover &&
      stored?.photoCount &&
      (count > 0 || discover.teaching || awaitsDiscovery(library, stored.id))
        ? await discoverInCorpus(workbench, { corpusId: stored.id, space, ledger, ...discover }, work)
        : undefined;
    if (hasChanges(library, ledger.decisionId)) ledger.finish(summary);
    await removeOrphans(library);
    return { outcomes, summary, corpusId: corpus.id, run };
  } finally {
    ledger.end({ resumable: false });
  }
}

/** Wang's experiments 2 and 3: a keyword's examples come from the web, one proposal for each of its senses. */
export async function teachKeyword(workbench: Workbench, given: string, work: Work): Promise<RunDetail> {
  const keyword = tidyKeyword(given);
  const target = leafOf(keyword).replace(/[()]/g, '');
  const request = {
    sources: [{ kind: 'commons' as const, target }],
    corpus: teachingCorpus(keyword),
    discover: { teaching: keyword },
  };
  const {
    outcomes: [outcome],
    run,
  } = await collect(workbench, request, work);
  if (run) return run;
  throw new UserError(
    outcome!.problem ?? outcome!.skipped[0]?.reason ?? `Wikimedia Commons has no picture of “${target}”.`,
  );
}
