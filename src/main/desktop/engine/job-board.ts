import { changeIn, type WindowEvent } from '../../../shared/contract/contract.ts';
import type { Skipped } from '../../../shared/domain.ts';
import { type JobView, type JobKind, isInTheWay } from '../../../shared/jobs.ts';
import { reasonOf } from '../../../shared/user-error.ts';
import { timeLeftEstimator, type Work } from '../../../shared/work.ts';
import { logError } from '../../files/log.ts';

const ANNOUNCE_EVERY_MS = 100;
const MOST_NOTES = 5;

/** Unasked work is shown only if it takes longer than this, or has an outcome. */
const UNSEEN_FOR_MS = 3000;

export type Task = (
  work: Work,
) => Promise<{ outcome: string; skipped?: Skipped[]; notices?: Skipped[]; corpusId?: number } | undefined>;

/** The long work that the window has started, and how each piece ended. */
export class JobBoard {
  readonly #jobs = new Map<
    number,
    {
      view: JobView;
      task: Task;
      cancel: AbortController;
      ended: Promise<void>;
      shownFrom: number;
      hasGivenWay?: true;
    }
  >();
  readonly send: (event: WindowEvent) => void;
  #isAnnouncing = false;
  #lastId = 0;

  constructor(send: (event: WindowEvent) => void) {
    this.send = send;
  }

  get views(): JobView[] {
    return [...this.#jobs.values()].flatMap(({ view, shownFrom }) =>
      view.outcome || shownFrom <= Date.now() ? view : [],
    );
  }

  #announce(): void {
    if (this.#isAnnouncing) return;
    this.#isAnnouncing = true;
    setTimeout(() => {
      this.#isAnnouncing = false;
      this.send({ type: 'jobs', jobs: this.views });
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
        ...(await task({
          signal,
          report,
          note: (text) =>
            view.notes.includes(text) || view.notes.length >= MOST_NOTES || view.notes.push(text),
        })),
      });
    } catch (error) {
      if (!signal.aborted) logError(view.title, error);
      Object.assign(
        view,
        signal.aborted
          ? { state: 'done', outcome: 'Cancelled.' }
          : { state: 'failed', outcome: reasonOf(error) },
      );
    }
    this.#announce();
    if (view.outcome) this.send(changeIn('jobs'));
  }

  #add(kind: JobKind, title: string, task: Task, isUnasked: boolean, id = ++this.#lastId): number {
    const view: JobView = {
      id,
      kind,
      title,
      isUnasked,
      state: 'running',
      notes: [],
      skipped: [],
      notices: [],
    };
    const cancel = new AbortController();
    this.#jobs.set(view.id, {
      view,
      task,
      cancel,
      ended: this.#run(view, task, cancel.signal),
      shownFrom: isUnasked ? Date.now() + UNSEEN_FOR_MS : 0,
    });
    return view.id;
  }

  /** Whether a job of this kind is on the board, in one state or in any. */
  has(kind: JobKind, state?: JobView['state']): boolean {
    return this.#jobs.values().some(({ view }) => view.kind === kind && view.state === (state ?? view.state));
  }

  /** Returns the job's id. */
  start(kind: JobKind, title: string, task: Task): number {
    const id = this.#add(kind, title, task, false);
    this.send({ type: 'jobs', jobs: this.views });
    return id;
  }

  /** Runs a job that failed again, under the same id. */
  retry(id: number): void {
    const job = this.#jobs.get(id);
    if (job?.view.state !== 'failed') return;
    this.#add(job.view.kind, job.view.title, job.task, false, id);
    this.send({ type: 'jobs', jobs: this.views });
  }

  /** False if it had to give way to other work. */
  async runUnasked(kind: JobKind, title: string, task: Task): Promise<boolean> {
    const id = this.#add(kind, title, task, true);
    const job = this.#jobs.get(id)!;
    await job.ended;
    job.view.notes = [];
    if (!job.view.outcome || job.hasGivenWay) this.dismiss(id);
    return !job.hasGivenWay;
  }

  cancel(id: number): void {
    this.#jobs.get(id)?.cancel.abort();
  }

  dismiss(id: number): void {
    if (this.#jobs.get(id)?.view.state !== 'running') this.#jobs.delete(id);
    this.send({ type: 'jobs', jobs: this.views });
  }

  async #cancelWhere(isChosen: (view: JobView) => boolean): Promise<void> {
    const chosen = [...this.#jobs.values()].filter(({ view }) => isChosen(view));
    for (const job of chosen) {
      job.hasGivenWay = true;
      job.cancel.abort();
    }
    await Promise.all(chosen.map(({ ended }) => ended));
  }

  /** These resolve once each job has stored what it had done. */
  cancelAll = (): Promise<void> => this.#cancelWhere(() => true);
  cancelUnasked = (): Promise<void> => this.#cancelWhere((view) => view.isUnasked && isInTheWay(view));
}
