import { isOpen, wordsOf } from '../../../shared/topics.ts';
import {
  isFoundAgain,
  wouldBeSwallowed,
  reconcile,
  type EarlierTopic,
  type Group,
  type Match,
} from '../../discovery/reconcile.ts';
import type { Library } from '../../library/library.ts';
import {
  notesOfTopic,
  topicsOfRun,
  photoIdsOfTopic,
  updateTopic,
  deleteTopic,
  type StoredTopic,
} from '../../library/topics.ts';

export const isEdited = (library: Library, { id, state }: StoredTopic) =>
  state !== 'proposed' || notesOfTopic(library, id).length > 0;

/** They stay in the run even when its source no longer has them. */
export const photosOfEditedTopics = (library: Library, runId: number): number[] =>
  topicsOfRun(library, runId)
    .filter((topic) => isOpen(topic) && isEdited(library, topic))
    .flatMap(({ id }) => photoIdsOfTopic(library, id));

/** The topics of a corpus's last run, while those of a new run take their place. */
export class EarlierTopics {
  readonly #library: Library;
  readonly #onlyAdds: boolean;
  #topics: StoredTopic[];

  /** A run that `onlyAdds` keeps untouched proposals too. */
  constructor(library: Library, runId: number, onlyAdds: boolean) {
    this.#library = library;
    this.#onlyAdds = onlyAdds;
    this.#topics = topicsOfRun(library, runId).filter(({ state }) => state !== 'replaced');
  }

  get photoIds(): Set<number> {
    return new Set(this.#topics.flatMap(({ id }) => photoIdsOfTopic(this.#library, id)));
  }

  childrenOf(id: number | null): StoredTopic[] {
    return this.#topics.filter(({ parentId }) => parentId === id);
  }

  #isKept(topic: StoredTopic): boolean {
    return isEdited(this.#library, topic) || (this.#onlyAdds && topic.relation !== 'more');
  }

  /** It keeps its photos, for its own sake or for a sub-topic's. */
  isCurated(topic: StoredTopic): boolean {
    return this.#isKept(topic) || this.childrenOf(topic.id).some((child) => this.isCurated(child));
  }

  describe(topic: StoredTopic): EarlierTopic {
    const photos = photoIdsOfTopic(this.#library, topic.id);
    return { id: topic.id, isCurated: this.isCurated(topic), photos, words: wordsOf(topic) };
  }

  /** An untouched topic that is not found again hands its place to its edited sub-topics. */
  dissolveParents(parentId: number | null, groups: Group[]): void {
    for (const parent of this.childrenOf(parentId)) {
      if (this.#isKept(parent) || !this.isCurated(parent) || isFoundAgain(this.describe(parent), groups))
        continue;
      for (const child of this.childrenOf(parent.id)) {
        child.parentId = parentId;
        updateTopic(this.#library, child.id, { parentId });
      }
      deleteTopic(this.#library, parent.id);
      this.#topics = this.#topics.filter((topic) => topic !== parent);
    }
  }

  /** How each new group stands to the `rivals`. Those that nothing keeps, and that are not found again, are deleted. */
  match(rivals: StoredTopic[], groups: Group[]): Match[] {
    const described = rivals.map((topic) => this.describe(topic));
    const spared = wouldBeSwallowed(
      described.filter(({ isCurated }, i) => isCurated || rivals[i]!.relation !== 'more'),
      groups,
    );
    const earlier = described.map((topic) => ({
      ...topic,
      isCurated: topic.isCurated || spared.includes(topic.id),
    }));
    const matches = reconcile(earlier, groups);
    for (const { id, isCurated } of earlier)
      if (!isCurated && !matches.some((match) => match.id === id)) deleteTopic(this.#library, id);
    return matches;
  }
}
