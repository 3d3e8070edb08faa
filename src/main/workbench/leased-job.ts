import type { Decision } from '../../shared/domain.ts';
import { UserError } from '../../shared/user-error.ts';
import { isAtOrInside } from '../files/is-inside.ts';
import {
  beginDecision,
  dropIfEmpty,
  giveUpRedo,
  hasChanges,
  lastStandingDecision,
  markRedone,
  summariseDecision,
} from '../library/decisions.ts';
import { addJob, leaseJob, listJobs, removeJob } from '../library/jobs.ts';
import { keepRenewing, LEASE_MS } from '../library/leases.ts';
import type { Library } from '../library/library.ts';

/** Two jobs that added the same photos could not be undone apart. */
function overlaps(request: string, folders: string[]): boolean {
  const { folders: others } = JSON.parse(request) as { folders: string[] };
  return others.some((a) => folders.some((b) => isAtOrInside(a, b) || isAtOrInside(b, a)));
}

/** Another job has the same photos. */
export class Busy extends UserError {}

/** Where long work commits its changes. */
export type Ledger = Pick<LeasedJob, 'commit'>;

/** For scheduled work, which nobody decided on and which is not undone. */
export const noDecision = (library: Library): Ledger => ({
  commit: (changes) => library.write(null, changes),
});

interface JobRequest {
  kind: Decision['kind'];
  /** What the history calls it if it is cut short. */
  summary: string;
  request: object;
  /** No other job may work in these meanwhile. */
  folders?: string[];
  /** Nobody decided on it, so it is not journalled, and Undo passes over it. */
  isUnasked?: boolean;
  /** The undone decision that it makes again. */
  redoes?: number;
}

/** One decision made over many transactions. Asking again for one that was interrupted carries it on. */
export class LeasedJob {
  readonly #library: Library;
  readonly #id: number;
  readonly decisionId: number;
  readonly #asked: JobRequest;
  readonly #heartbeat: NodeJS.Timeout;
  #isFinished = false;

  constructor(library: Library, asked: JobRequest) {
    const { kind, summary, request, folders = [], isUnasked, redoes } = asked;
    const key = JSON.stringify({ kind, folders, ...request, isUnasked });
    this.#library = library;
    this.#asked = asked;
    [this.#id, this.decisionId] = library.write(null, () => {
      const jobs = listJobs(library);
      if (jobs.some((job) => job.running && (job.request === key || overlaps(job.request, folders)))) {
        throw new Busy('Work on the same photos is already running. Cancel it, or let it finish.');
      }
      const earlier = jobs.find((job) => job.request === key);
      if (earlier) removeJob(library, earlier.id);
      const resumes = earlier && earlier.decisionId === lastStandingDecision(library)?.id;
      if (earlier && !resumes) dropIfEmpty(library, earlier.decisionId);
      if (redoes !== undefined) markRedone(library, redoes);
      const decisionId =
        redoes ??
        (resumes
          ? earlier.decisionId
          : beginDecision(library, kind, isUnasked ? '' : summary, { isUnasked }));
      return [addJob(library, key, decisionId), decisionId] as const;
    });
    this.#heartbeat = keepRenewing(() => leaseJob(library, this.#id, Date.now() + LEASE_MS));
  }

  commit<Result>(changes: () => Result): Result {
    const { isUnasked, redoes } = this.#asked;
    return this.#library.write(isUnasked ? null : this.decisionId, () => {
      if (!leaseJob(this.#library, this.#id, Date.now() + LEASE_MS))
        throw new UserError('This work stood still for so long that it was resumed or undone elsewhere.');
      if (!isUnasked && redoes === undefined) giveUpRedo(this.#library);
      return changes();
    });
  }

  /** The work is done, and the history calls it this. Without a summary, and without changes, it is not listed. */
  finish(summary: string | undefined): void {
    this.commit(() => {
      removeJob(this.#library, this.#id);
      if (summary) summariseDecision(this.#library, this.decisionId, summary);
      else dropIfEmpty(this.#library, this.decisionId);
    });
    this.#isFinished = true;
  }

  /** Must be called in every case. Unfinished work that is resumable stays in the library. */
  end({ resumable }: { resumable: boolean }): void {
    clearInterval(this.#heartbeat);
    if (this.#isFinished) return;
    this.#library.write(null, () => {
      if (resumable && hasChanges(this.#library, this.decisionId)) leaseJob(this.#library, this.#id, 0);
      else removeJob(this.#library, this.#id);
      dropIfEmpty(this.#library, this.decisionId);
    });
  }
}
