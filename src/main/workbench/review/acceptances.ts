import type { Decided } from '../../../shared/domain.ts';
import { JUDGED_TOGETHER, type AcceptancePreview, type Scope } from '../../../shared/queue.ts';
import type { Proposal } from '../../../shared/review.ts';
import { UserError } from '../../../shared/user-error.ts';
import { findKeyword } from '../../library/keywords.ts';
import { listPhotoIds } from '../../library/search-photos.ts';
import { sampleIndices } from '../../maths/random.ts';
import type { QueueCache } from '../suggesting/queue-cache.ts';
import type { Scored } from '../suggesting/suggestion-table.ts';
import type { Workbench } from '../workbench.ts';
import { acceptInBulk, byKeyword } from './accept-in-bulk.ts';
import { asProposals, PHOTOS_SHOWN, photosOf, waitingReader } from './queue.ts';

const LONGEST_WAIT_MS = 1000;
/** This few are worked out afresh, so that the very last answer counts. */
const MOST_RENEWED = 300;
/** A later preview may be on its way while an earlier one is on screen. */
const PREVIEWS_KEPT = 3;

interface Chosen {
  ticket: number;
  without: string[];
}

/** The window's way to accept in bulk: what is accepted is exactly what a preview showed. */
export class Acceptances {
  readonly #workbench: Workbench;
  readonly #cache: QueueCache;
  readonly #previewed = new Map<number, Scored[]>();
  #lastTicket = 0;

  constructor(workbench: Workbench, cache: QueueCache) {
    this.#workbench = workbench;
    this.#cache = cache;
  }

  /** Each call works out some more of the photos that are pending. */
  async preview({
    photoIds,
    isFirst,
    ...scope
  }: Scope & { photoIds?: number[]; isFirst: boolean }): Promise<AcceptancePreview> {
    const { library } = this.#workbench;
    const ids = photoIds ?? listPhotoIds(library, scope);
    const table = await this.#cache.current();
    if (isFirst && ids.length <= MOST_RENEWED) for (const id of ids) table.outdate(id);
    const until = Date.now() + LONGEST_WAIT_MS;
    await this.#cache.work(ids, () => Date.now() < until);

    const visitWaiting = await waitingReader(this.#workbench, this.#cache);
    const ready = ids.filter((id) => table.freshnessOf(id) === 'fresh');
    const sure: Scored[] = [];
    for (const photoId of ready)
      visitWaiting(
        photoId,
        (keywordId, confidence, isSure) => isSure && sure.push({ photoId, keywordId, confidence }),
      );
    this.#previewed.set(++this.#lastTicket, sure);
    this.#previewed.delete(this.#lastTicket - PREVIEWS_KEPT);
    return {
      ticket: this.#lastTicket,
      photoCount: ids.length,
      pending: ids.length - ready.length,
      keywords: byKeyword(library, sure).map(([keyword, some]) => ({
        keyword,
        count: some.length,
        photos: photosOf(library, some.sort((a, b) => a.confidence - b.confidence).slice(0, PHOTOS_SHOWN)),
      })),
    };
  }

  #chosen({ ticket, without }: Chosen): Scored[] {
    const previewed = this.#previewed.get(ticket);
    if (!previewed) throw new UserError('That preview is out of date. Open it again.');
    const unticked = new Set(without.map((path) => findKeyword(this.#workbench.library, path)));
    return previewed.filter(({ keywordId }) => !unticked.has(keywordId));
  }

  /** A random few, for the spot check. */
  sample(request: Chosen): Proposal[] {
    const chosen = this.#chosen(request);
    return asProposals(
      this.#workbench.library,
      sampleIndices(chosen.length, JUDGED_TOGETHER, Math.random).map((i) => chosen[i]!),
    );
  }

  accept({ wrong, ...request }: Chosen & { wrong: { photoId: number; keyword: string }[] }): Decided {
    const chosen = this.#chosen(request);
    const refused = wrong.flatMap(({ photoId, keyword }) => {
      const keywordId = findKeyword(this.#workbench.library, keyword);
      return chosen.filter((one) => one.photoId === photoId && one.keywordId === keywordId);
    });
    this.#previewed.clear();
    return acceptInBulk(this.#workbench, chosen, new Set(refused));
  }
}
