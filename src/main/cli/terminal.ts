import { fstatSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { Skipped } from '../../shared/domain.ts';
import { timeLeftEstimator, type Progress } from '../../shared/work.ts';

const CLEAR_LINE = '\r\u001B[K';
const READER_LEAVES_WITHIN_MS = 200;
const PROGRESS_EVERY_MS = process.stderr.isTTY ? 100 : 5000;

/** A file's name or a keyword stays text: none can move the cursor or recolour the terminal. */
export const printable = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);

/** Results go to standard output; progress and notes go to standard error. */
export class Terminal {
  readonly #json: boolean;
  readonly #timeLeft = timeLeftEstimator();
  #progressAt = Date.now();
  #progressShown = false;

  constructor({ json }: { json: boolean }) {
    this.#json = json;
  }

  clearProgress(): void {
    if (this.#progressShown) process.stderr.write(CLEAR_LINE);
    this.#progressShown = false;
  }

  /** One result: `line` with --json, and otherwise `text`. */
  result(line: object, text: string | undefined): void {
    if (!this.#json && text === undefined) return;
    this.clearProgress();
    process.stdout.write(`${this.#json ? JSON.stringify(line) : printable(text!)}\n`);
  }

  /** Many results that without --json are one file's text. It resolves to whether a file or a program took them all. */
  async document(lines: object[], text: () => string): Promise<boolean> {
    this.clearProgress();
    const all = this.#json ? lines.map((line) => `${JSON.stringify(line)}\n`).join('') : text();
    const write = (part: string) =>
      new Promise<boolean>((resolve) => process.stdout.write(part, (error) => resolve(!error)));
    if (process.stdout.isTTY) return write(printable(all)).then(() => false);
    if (fstatSync(process.stdout.fd).isFile()) return write(all);
    // A pipe takes a short text whole even if its reader wants one line, so the end waits until such a reader has left.
    return (
      (await write(all.slice(0, -1))) && setTimeout(READER_LEAVES_WITHIN_MS).then(() => write(all.slice(-1)))
    );
  }

  /** For a table of results. JSON needs none. */
  heading(text: string): void {
    if (!this.#json) this.result({}, text);
  }

  note(text: string): void {
    this.clearProgress();
    process.stderr.write(`${printable(text)}\n`);
  }

  noteSkipped(skipped: Skipped[]): void {
    for (const { file, reason } of skipped) this.note(`Skipped ${file}: ${reason}`);
  }

  progress(progress: Progress): void {
    const timeLeft = this.#timeLeft(progress);
    if (Date.now() - this.#progressAt < PROGRESS_EVERY_MS) return;
    this.#progressAt = Date.now();
    const { stage, done, total } = progress;
    const text = printable([stage, total && `${done} of ${total}`, timeLeft].filter(Boolean).join(' · '));
    this.#progressShown = process.stderr.isTTY;
    process.stderr.write(
      this.#progressShown ? CLEAR_LINE + text.slice(0, process.stderr.columns - 1) : `${text}\n`,
    );
  }
}
