import type { JobView } from '../../../shared/contract.ts';
import type { Skipped } from '../../../shared/domain.ts';
import { reasonOf } from '../../../shared/user-error.ts';
import { timeLeftEstimator, type Work } from '../../../shared/work.ts';

const ANNOUNCE_EVERY_MS = 100;

export type Task = (work: Work) => Promise<{ outcome: string; skipped?: Skipped[] }>;

/** The long work that the window has started, and how each piece ended. */
export class JobBoard {
  readonly #jobs = new Map<number, { view: JobView; cancel: AbortController; ended: Promise<void> }>();
  readonly #onChange: (jobs: JobView[]) => void;
  #isAnnouncing = false;
  #lastId = 0;

  constructor(onChange: (jobs: JobView[]) => void) {
    this.#onChange = onChange;
  }

  get views(): JobView[] {
    return [...this.#jobs.values()].map(({ view }) => view);
  }

  #announce(): void {
    if (this.#isAnnouncing) return;
    this.#isAnnouncing = true;
    setTimeout(() => {
      this.#isAnnouncing = false;
      this.#onChange(this.views);
    }, ANNOUNCE_EVERY_MS);
  }

  async #run(view: JobView, task: Task, signal: AbortSignal): Promise<void> {
    const timeLeft = timeLeftEstimator();
    const report: Work['report'] = (progress) => {
      Object.assign(view, { progress, timeLeft: timeLeft(progress) });
      this.#announce();
    };
    try {
      Object.assign(view, {
        state: 'done',
        ...(await task({ signal, report, note: (text) => view.notes.push(text) })),
      });
    } catch (error) {
      Object.assign(
        view,
        signal.aborted
          ? { state: 'done', outcome: 'Cancelled.' }
          : { state: 'failed', outcome: reasonOf(error) },
      );
    }
    this.#announce();
  }

  start(title: string, task: Task): void {
    const view: JobView = { id: ++this.#lastId, title, state: 'running', notes: [], skipped: [] };
    const cancel = new AbortController();
    this.#jobs.set(view.id, { view, cancel, ended: this.#run(view, task, cancel.signal) });
    this.#onChange(this.views);
  }

  cancel(id: number): void {
    this.#jobs.get(id)?.cancel.abort();
  }

  dismiss(id: number): void {
    if (this.#jobs.get(id)?.view.state !== 'running') this.#jobs.delete(id);
    this.#onChange(this.views);
  }

  /** Resolves once each job has stored what it had done. */
  async cancelAll(): Promise<void> {
    for (const id of this.#jobs.keys()) this.cancel(id);
    await Promise.all([...this.#jobs.values()].map(({ ended }) => ended));
  }
}
