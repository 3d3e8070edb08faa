import type { Decision } from '../../shared/domain.ts';
import { UserError } from '../../shared/user-error.ts';
import { beginDecision, dropIfEmpty, lastStandingDecision, summariseDecision } from '../library/decisions.ts';
import { addJob, LEASE_MS, leaseJob, listJobs, removeJob } from '../library/jobs.ts';
import type { Library } from '../library/library.ts';

/** One decision made over many transactions. Asking again for one that was interrupted carries it on. */
export class LeasedJob {
  readonly #library: Library;
  readonly #id: number;
  readonly #decisionId: number;
  readonly #heartbeat: NodeJS.Timeout;

  constructor(library: Library, kind: Decision['kind'], summary: string, request: object) {
    const key = JSON.stringify({ kind, ...request });
    this.#library = library;
    [this.#id, this.#decisionId] = library.write(null, () => {
      const earlier = listJobs(library).find((job) => job.request === key);
      if (earlier?.running) throw new UserError('The same work is already running in this library.');
      if (earlier) removeJob(library, earlier.id);
      const resumes = earlier && earlier.decisionId === lastStandingDecision(library)?.id;
      if (earlier && !resumes) dropIfEmpty(library, earlier.decisionId);
      const decisionId = resumes ? earlier.decisionId : beginDecision(library, kind, summary);
      return [addJob(library, key, decisionId), decisionId] as const;
    });
    this.#heartbeat = setInterval(
      () => leaseJob(library, this.#id, Date.now() + LEASE_MS),
      LEASE_MS / 4,
    ).unref();
  }

  commit<Result>(changes: () => Result): Result {
    return this.#library.write(this.#decisionId, () => {
      if (leaseJob(this.#library, this.#id, Date.now() + LEASE_MS)) return changes();
      throw new UserError('This work stood still for so long that it was resumed or undone elsewhere.');
    });
  }

  /** What the history calls this decision. */
  summarise(summary: string): void {
    this.commit(() => summariseDecision(this.#library, this.#decisionId, summary));
  }

  /** An unfinished job stays in the library, to be resumed. */
  end({ resumable }: { resumable: boolean }): void {
    clearInterval(this.#heartbeat);
    this.#library.write(null, () => {
      if (resumable) leaseJob(this.#library, this.#id, 0);
      else removeJob(this.#library, this.#id);
      dropIfEmpty(this.#library, this.#decisionId);
    });
  }
}
