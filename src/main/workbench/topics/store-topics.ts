import { wordsOf } from '../../../shared/topics.ts';
import type { FoundTopic } from '../../discovery/discover.ts';
import type { Standing } from '../../discovery/standing.ts';
import { NEARLY_ALL } from '../../discovery/topic-keywords.ts';
import { findKeyword } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { membersOfRun } from '../../library/runs.ts';
import { setFoundKeywords } from '../../library/topic-keywords.ts';
import {
  addNote,
  listTopics,
  photosOfTopic,
  addTopicPhotos,
  deleteTopic,
  updateTopic,
  type StoredTopic,
  setTopicNames,
} from '../../library/topics.ts';
import { EarlierTopics, isEdited } from './earlier-topics.ts';
import { saveProposal } from './save-proposal.ts';

const LEADING_NAMES = 3;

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

/** A proposal that has grown gets the words of all its photos, and keeps its name while that is among the best. */
function refreshWords(library: Library, { id, name, relation }: StoredTopic, group: FoundTopic): void {
  setFoundKeywords(library, id, group.keywords);
  if (relation !== 'new' || group.names.length === 0) return;
  setTopicNames(library, id, group.names);
  if (!group.names.slice(0, LEADING_NAMES).some((other) => name?.includes(other)))
    updateTopic(library, id, { name: group.names[0] });
}

/** What stays the same through every level of one run. */
interface Storing {
  library: Library;
  runId: number;
  earlier: EarlierTopics;
  /** Of the top-level groups. */
  standings: Standing[];
  onlyAdds: boolean;
  rejectedElsewhere: StoredTopic[];
}

/** An approved topic whose keyword is being split has no claim to the photos of its senses. */
function rivalsUnder({ library, earlier, standings }: Storing, parentId: number | null): StoredTopic[] {
  const beingSplit = standings.flatMap(({ relation, targetId }) => (relation === 'split' ? [targetId] : []));
  return earlier
    .childrenOf(parentId)
    .filter(
      ({ state, name }) => state !== 'approved' || !beingSplit.includes(findKeyword(library, name!) ?? 0),
    );
}

function storeLevel(
  storing: Storing,
  parentId: number | null,
  groups: FoundTopic[],
  isAllowed: (photoId: number) => boolean,
): void {
  const { library, runId, earlier, standings, onlyAdds } = storing;
  const fresh = groups.map((group) => ({ photos: group.photos.filter(isAllowed), words: wordsOf(group) }));
  earlier.dissolveParents(parentId, fresh);
  const rivals = rivalsUnder(storing, parentId);
  const matches = earlier.match(rivals, fresh).map((match, index) => ({ ...match, index }));

  for (const together of Map.groupBy(matches, ({ home, index }) => home ?? `new ${index}`).values()) {
    const { index, home: homeId } = together[0]!;
    const group = groups[index]!;
    const photos = together.flatMap((match) => match.photos);
    const freeIds = together.flatMap((match) => match.id ?? []);
    const home = rivals.find((topic) => topic.id === homeId);
    const joinsHome = home !== undefined && home.state !== 'approved';
    const id = joinsHome ? undefined : freeIds.shift();
    for (const spare of freeIds) deleteTopic(library, spare);

    if (joinsHome) {
      addTopicPhotos(library, home.id, photos);
      if (onlyAdds && together.length === 1 && !isEdited(library, home)) refreshWords(library, home, group);
    } else if (photos.length > 0) {
      const own: Standing =
        parentId === null ? standings[index]! : { relation: 'new', targetId: null, names: group.names };
      const standing: Standing = home
        ? { relation: 'more', targetId: findKeyword(library, home.name!)!, names: [home.name!] }
        : own;
      const savedId = saveProposal(
        library,
        runId,
        { ...standing, parentId, photos, keywords: group.keywords },
        id,
      );
      if (id === undefined && parentId === null) keepRejected(library, savedId, storing.rejectedElsewhere);
      const kept = new Set(photos);
      storeLevel(storing, savedId, home ? [] : group.children, (photoId) => kept.has(photoId));
    }
  }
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
  const earlier = new EarlierTopics(library, runId, onlyAdds);
  const movedByHand = new Set(
    membersOfRun(library, runId).flatMap((one) => (one.movedByHand ? one.photoId : [])),
  );
  const leftOutByHand = movedByHand.difference(earlier.photoIds);
  const rejectedElsewhere = listTopics(library).filter(
    ({ state, discoveryId }) => state === 'rejected' && discoveryId !== runId,
  );
  const storing = { library, runId, earlier, standings, onlyAdds, rejectedElsewhere };
  storeLevel(storing, null, found, (photoId) => !leftOutByHand.has(photoId));
}
