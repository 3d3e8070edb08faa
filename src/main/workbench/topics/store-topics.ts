import { isOpen } from '../../../shared/topics.ts';
import type { FoundTopic } from '../../discovery/discover.ts';
import { isFoundAgain, reconcile, wouldBeSwallowed } from '../../discovery/reconcile.ts';
import { NEARLY_ALL } from '../../discovery/topic-keywords.ts';
import { findKeyword } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { membersOfRun } from '../../library/runs.ts';
import { setFoundKeywords } from '../../library/topic-keywords.ts';
import {
  addNote,
  addTopic,
  listTopics,
  photosOfTopic,
  addTopicPhotos,
  deleteTopic,
  notesOfTopic,
  photoIdsOfTopic,
  removeTopicPhotos,
  topicsOfRun,
  updateTopic,
  type StoredTopic,
} from '../../library/topics.ts';
import type { Standing } from './relate-topics.ts';

const LEADING_WORDS = 3;

const isEdited = (library: Library, { id, state }: StoredTopic) =>
  state !== 'proposed' || notesOfTopic(library, id).length > 0;

/** They stay in the run even when its source no longer has them. */
export const photosOfEditedTopics = (library: Library, runId: number): number[] =>
  topicsOfRun(library, runId)
    .filter((topic) => isOpen(topic) && isEdited(library, topic))
    .flatMap(({ id }) => photoIdsOfTopic(library, id));

/** The same pictures may come again in another corpus. */
function keepRejected(library: Library, id: number, rejected: StoredTopic[]): void {
  const contentsOf = (topicId: number) =>
    new Set(photosOfTopic(library, topicId).map(({ contentId }) => contentId));
  const own = contentsOf(id);
  const same = rejected.find((topic) => {
    const other = contentsOf(topic.id);
    return own.intersection(other).size >= NEARLY_ALL * Math.max(own.size, other.size);
  });
  if (!same) return;
  updateTopic(library, id, { state: 'rejected' });
  addNote(library, id, `Already rejected in “${same.corpus}”`);
}

/** A proposal that has grown gets the words of all its photos, and keeps its name while that leads them. */
function refreshWords(library: Library, { id, name, relation }: StoredTopic, group: FoundTopic): void {
  setFoundKeywords(library, id, group.keywords);
  if (
    relation === 'new' &&
    group.name &&
    !group.keywords.slice(0, LEADING_WORDS).some(({ keyword }) => name?.includes(keyword))
  )
    updateTopic(library, id, { name: group.name });
}

/** Stores one proposal, as a new topic or in the place of an untouched one. */
export function saveProposal(
  library: Library,
  runId: number,
  proposal: Pick<FoundTopic, 'keywords' | 'photos'> & Standing & { parentId: number | null },
  id = addTopic(library, runId),
): number {
  const { keywords, photos, ...fields } = proposal;
  updateTopic(library, id, fields);
  if (photoIdsOfTopic(library, id).join() !== photos.join()) {
    removeTopicPhotos(library, id, photoIdsOfTopic(library, id));
    addTopicPhotos(library, id, photos);
  }
  setFoundKeywords(library, id, keywords);
  return id;
}

/**
 * Puts a run's topics, whose photos are given by id, in the place of the last run's. A topic that someone has edited
 * or decided on keeps its photos and gains the new ones that belong with it; for an approved one, those are offered
 * as more of it. Untouched proposals keep their ids where they are found again, and otherwise go, unless the run
 * `onlyAdds`.
 */
export function storeTopics(
  library: Library,
  runId: number,
  found: FoundTopic[],
  standings: Standing[],
  { onlyAdds = false } = {},
): void {
  const earlier = topicsOfRun(library, runId).filter(({ state }) => state !== 'replaced');
  const childrenOf = (id: number | null) => earlier.filter(({ parentId }) => parentId === id);
  const isKept = (topic: StoredTopic) => isEdited(library, topic) || (onlyAdds && topic.relation !== 'more');
  const isCurated = (topic: StoredTopic): boolean => isKept(topic) || childrenOf(topic.id).some(isCurated);
  const beingSplit = standings.flatMap(({ relation, targetId }) => (relation === 'split' ? [targetId] : []));
  const placed = new Set(earlier.flatMap(({ id }) => photoIdsOfTopic(library, id)));
  const leftOutByHand = new Set(
    membersOfRun(library, runId)
      .filter((one) => one.movedByHand && !placed.has(one.photoId))
      .map((one) => one.photoId),
  );
  const wordsOf = ({ keywords }: Pick<FoundTopic, 'keywords'>) => keywords.map(({ keyword }) => keyword);

  const asEarlier = (topic: StoredTopic) => ({
    id: topic.id,
    isCurated: isCurated(topic),
    photos: photoIdsOfTopic(library, topic.id),
    words: wordsOf(topic),
  });
  const rejectedElsewhere = listTopics(library).filter(
    ({ state, discoveryId }) => state === 'rejected' && discoveryId !== runId,
  );

  /** An untouched topic that is not found again hands its place to its edited sub-topics. */
  function dissolveParents(parentId: number | null, groups: { photos: number[]; words: string[] }[]): void {
    for (const parent of childrenOf(parentId)) {
      if (isKept(parent) || !isCurated(parent) || isFoundAgain(asEarlier(parent), groups)) continue;
      for (const child of childrenOf(parent.id))
        updateTopic(library, child.id, { parentId: (child.parentId = parentId) });
      deleteTopic(library, parent.id);
      earlier.splice(earlier.indexOf(parent), 1);
    }
  }

  function storeLevel(
    parentId: number | null,
    groups: FoundTopic[],
    allowed: (photoId: number) => boolean,
  ): void {
    const fresh = groups.map((group) => ({ photos: group.photos.filter(allowed), words: wordsOf(group) }));
    dissolveParents(parentId, fresh);
    const rivals = childrenOf(parentId).filter(
      ({ state, name }) => state !== 'approved' || !beingSplit.includes(findKeyword(library, name!) ?? 0),
    );
    const spared = wouldBeSwallowed(
      rivals.filter((topic) => topic.relation !== 'more' || isCurated(topic)).map(asEarlier),
      fresh,
    );
    const stays = (topic: StoredTopic) => isCurated(topic) || spared.includes(topic.id);
    const matches = reconcile(
      rivals.map((topic) => ({ ...asEarlier(topic), isCurated: stays(topic) })),
      fresh,
    );
    for (const topic of rivals)
      if (!stays(topic) && !matches.some(({ id }) => id === topic.id)) deleteTopic(library, topic.id);

    const joining = Map.groupBy(matches.entries(), ([index, { home }]) =>
      home === undefined ? `new ${index}` : home,
    );
    for (const together of joining.values()) {
      const [[index, { home: homeId }]] = together as [(typeof together)[number]];
      const photos = together.flatMap(([, match]) => match.photos);
      const [id, ...spareIds] = together.flatMap(([, match]) => match.id ?? []);
      const home = rivals.find((topic) => topic.id === homeId);
      const isJoining = home !== undefined && home.state !== 'approved';
      for (const spare of isJoining && id ? [id, ...spareIds] : spareIds) deleteTopic(library, spare);
      if (isJoining) addTopicPhotos(library, home.id, photos);
      if (isJoining && onlyAdds && together.length === 1 && !isEdited(library, home))
        refreshWords(library, home, groups[index]!);
      if (isJoining || photos.length === 0) continue;

      const group = groups[index]!;
      const own: Standing =
        parentId === null ? standings[index]! : { relation: 'new', targetId: null, name: group.name };
      const standing: Standing = home
        ? { relation: 'more', targetId: findKeyword(library, home.name!)!, name: home.name }
        : own;
      const savedId = saveProposal(
        library,
        runId,
        { ...standing, parentId, photos, keywords: group.keywords },
        id,
      );
      if (id === undefined && parentId === null) keepRejected(library, savedId, rejectedElsewhere);
      const kept = new Set(photos);
      storeLevel(savedId, home ? [] : group.children, (photoId) => kept.has(photoId));
    }
  }
  storeLevel(null, found, (photoId) => !leftOutByHand.has(photoId));
}
