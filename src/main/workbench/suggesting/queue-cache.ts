import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import pLimit from 'p-limit';
import { LIBRARY_PARTS } from '../../../shared/library-folder.ts';
import type { Readiness } from '../../../shared/queue.ts';
import { breather } from '../../../shared/work.ts';
import { CALIBRATION } from '../../annotation/default/calibration.ts';
import { readColumns, writeColumns } from '../../files/column-file.ts';
import { decisionTimes } from '../../library/decisions.ts';
import { inputsOfPhotos, photosChangedSince } from '../../library/queue-inputs.ts';
import { listPhotoIds } from '../../library/search-photos.ts';
import { recipeOf } from '../../spaces/space.ts';
import { WORD_SPACE } from '../../spaces/spaces.ts';
import { currentSpace } from '../model/choose-space.ts';
import { judgeCandidates } from '../review/find-proposals.ts';
import { photosWithContent } from '../../library/photos.ts';
import type { Workbench } from '../workbench.ts';
import { hasDrifted } from './calibration-cache.ts';
import { keywordsLearnt, lessonsIn, type Lessons } from './lessons.ts';
import { prepareAnnotator } from './prepare-annotator.ts';
import { scorePhotos } from './score-photos.ts';
import { SLOTS, SuggestionTable } from './suggestion-table.ts';

/** Goes up with any change to what the queue holds, or how. */
const QUEUE_VERSION = 1;
const LEAST_CONFIDENCE = 0.01;
const SCORED_AT_ONCE = 32;
const FOLLOWED_AT_ONCE = 2000;
/** How many of its likeliest photos are tried for a keyword that has been learnt. It costs about twice as many photos. */
const DEPTH = 120;
/** Short of a lesson, other threads hear of decisions only this often. */
const ERA_MS = 60_000;

const checksumOf = (inputs: string) => crc32(inputs) | 0;

/**
 * The suggestions that wait for every photo, kept in a file beside the library. An answer takes its suggestion out at
 * once. Only the photos that it bears on are worked out again, and their old suggestions serve meanwhile.
 */
export class QueueCache {
  readonly #workbench: Workbench;
  readonly #table = new SuggestionTable();
  readonly #file: string;
  readonly #loaded: Promise<void>;
  readonly #following = pLimit(1);
  readonly #learning = pLimit(1);
  #lessons: Lessons = { seen: 0, keywords: {} };
  #seenChange: number;
  #learntAt = '';
  #timesLearnt = 0;
  #recipe: string;
  #isUnsaved = false;

  constructor(workbench: Workbench) {
    this.#workbench = workbench;
    this.#file = join(workbench.library.folder, LIBRARY_PARTS.queue);
    this.#seenChange = workbench.library.changeCount;
    this.#recipe = this.#recipeNow();
    this.#loaded = this.#load();
  }

  #recipeNow(): string {
    const spaces = [currentSpace(this.#workbench), WORD_SPACE].map(recipeOf);
    return JSON.stringify([QUEUE_VERSION, CALIBRATION.version, CALIBRATION.usual, spaces]);
  }

  /** The time of a library's first decision tells it from any other. */
  get #owner(): number | null {
    return decisionTimes(this.#workbench.library).first;
  }

  async #load(): Promise<void> {
    const owner = this.#owner;
    const saved = await readColumns(
      this.#file,
      (facts) =>
        facts.recipe === this.#recipe &&
        facts.owner === owner &&
        Number(facts.seenChange) <= this.#seenChange,
    ).catch(() => undefined);
    if (!saved) return;
    this.#table.load(saved);
    this.#seenChange = saved.facts.seenChange as number;
    this.#lessons = saved.facts.lessons as Lessons;
  }

  async save(): Promise<void> {
    await this.current();
    if (!this.#isUnsaved) return;
    this.#isUnsaved = false;
    const saved = this.#table.save();
    Object.assign(saved.facts, {
      recipe: this.#recipe,
      owner: this.#owner,
      seenChange: this.#seenChange,
      lessons: this.#lessons,
    });
    // It is only a cache, so a full disk costs no more than working it out again.
    await writeColumns(this.#file, saved).catch(() => {});
  }

  #follow(photoIds: number[]): void {
    for (const { id, inputs, decided } of inputsOfPhotos(this.#workbench.library, photoIds))
      this.#table.follow(id, checksumOf(inputs), decided);
    this.#isUnsaved ||= photoIds.length > 0;
  }

  /** With every decision so far taken in, whichever process made it. */
  current(): Promise<SuggestionTable> {
    return this.#following(async () => {
      await this.#loaded;
      const { library } = this.#workbench;
      const breathe = breather();
      const { changeCount } = library;
      const changed = photosChangedSince(library, this.#seenChange).filter(
        (id) => this.#table.freshnessOf(id) !== 'unseen',
      );
      for (let start = 0; start < changed.length; start += FOLLOWED_AT_ONCE) {
        this.#follow(changed.slice(start, start + FOLLOWED_AT_ONCE));
        await breathe();
      }
      this.#seenChange = changeCount;
      return this.#table;
    });
  }

  /** Outdates the photos that may gain or lose a keyword which the annotator has learnt more about. */
  learn(): Promise<void> {
    return this.#learning(async () => {
      const workbench = this.#workbench;
      const { library, meanings } = workbench;
      const table = await this.current();
      const moment = `${library.changeCount} ${meanings.names?.ids.length}`;
      if (moment === this.#learntAt) return;
      const { index } = workbench.cachesFor(currentSpace(workbench));
      const [now, pictures] = await index.use(
        async (view) => [await lessonsIn(view, meanings.entries), view.index.rowCount] as const,
      );
      const learnt = keywordsLearnt(this.#lessons, now);
      const recipe = this.#recipeNow();
      const isAllNew = recipe !== this.#recipe || hasDrifted(this.#lessons.seen, now.seen);
      if (isAllNew || learnt.length > 0) this.#timesLearnt++;
      if (isAllNew || 2 * DEPTH * learnt.length > pictures) {
        table.outdateAll();
        [this.#lessons, this.#recipe] = [now, recipe];
      } else if (learnt.length > 0) {
        table.outdateAll(new Set(learnt));
        for (const keywordId of learnt) {
          const { found } = await judgeCandidates(workbench, keywordId, {
            depth: DEPTH,
            waitsFor: 'everything',
          });
          for (const { id } of found)
            for (const photo of photosWithContent(library, id)) table.outdate(photo.id);
          this.#lessons.keywords[keywordId] = now.keywords[keywordId]!;
        }
      }
      // One that is barred now is new again if it is allowed.
      for (const id of Object.keys(this.#lessons.keywords))
        if (!(id in now.keywords)) delete this.#lessons.keywords[Number(id)];
      this.#learntAt = moment;
    });
  }

  readinessOf(photoIds: number[]): Readiness {
    const counts = { unseen: 0, outdated: 0, fresh: 0 };
    for (const id of photoIds) counts[this.#table.freshnessOf(id)]++;
    return { photoCount: photoIds.length, unseen: counts.unseen, outdated: counts.outdated };
  }

  /** Works out those of these photos that need it, the unseen ones first, for as long as `goesOn`. Returns how many it did. */
  async work(
    photoIds = listPhotoIds(this.#workbench.library),
    goesOn = () => true,
    atOnce = this.#workbench.threads.size + 1,
  ): Promise<number> {
    const { library } = this.#workbench;
    await this.learn();
    const table = await this.current();
    const due = (['unseen', 'outdated'] as const).flatMap((freshness) =>
      photoIds.filter((id) => table.freshnessOf(id) === freshness),
    );
    if (due.length === 0) return 0;
    const many = {
      expected: due.length,
      era: `queue ${this.#timesLearnt} ${Math.floor(Date.now() / ERA_MS)}`,
    };
    const annotator = await prepareAnnotator(this.#workbench, { waitsFor: 'everything', many });
    const breathe = breather();
    let done = 0;
    const takeTurns = async () => {
      do {
        const batch = due
          .slice(done, (done += SCORED_AT_ONCE))
          .filter((id) => table.freshnessOf(id) !== 'fresh');
        const before = inputsOfPhotos(library, batch);
        const scores = await scorePhotos(library, annotator, batch, SLOTS);
        for (const { id, inputs } of before)
          table.put(
            id,
            checksumOf(inputs),
            scores.get(id)?.filter(({ confidence }) => confidence >= LEAST_CONFIDENCE) ?? [],
          );
        // A decision may have come while they were being worked out.
        this.#follow(batch);
        await breathe();
      } while (done < due.length && goesOn());
    };
    await Promise.all(
      Array.from({ length: Math.min(atOnce, Math.ceil(due.length / SCORED_AT_ONCE)) }, takeTurns),
    );
    return Math.min(done, due.length);
  }
}
