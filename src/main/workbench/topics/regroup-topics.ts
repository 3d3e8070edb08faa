import type { Decided } from '../../../shared/domain.ts';
import { tidyKeyword, withoutSense } from '../../../shared/keyword-path.ts';
import { without } from '../../../shared/lists.ts';
import { plural } from '../../../shared/plural.ts';
import { isOpen } from '../../../shared/topics.ts';
import { UserError } from '../../../shared/user-error.ts';
import { type Work, unattended } from '../../../shared/work.ts';
import { senseNames } from '../../discovery/standing.ts';
import { findKeyword } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { photoIdsWith } from '../../library/photo-keywords.ts';
import { getPhoto, getPhotos, photosWithContent } from '../../library/photos.ts';
import { getRun, markMoved } from '../../library/runs.ts';
import { copyKeywordEdits } from '../../library/topic-keywords.ts';
import {
  addNote,
  addTopicPhotos,
  deleteTopic,
  getTopic,
  moveNotes,
  photoIdsOfTopic,
  removeTopicPhotos,
  topicsOfRun,
  updateTopic,
  type StoredTopic,
} from '../../library/topics.ts';
import { currentSpace } from '../model/choose-space.ts';
import { runOnThread } from '../thread/run-on-thread.ts';
import type { Workbench } from '../workbench.ts';
import { regroup } from './recount.ts';
import { openTopic, quoted } from './review-topics.ts';
import { materialOf } from './run-material.ts';
import { saveProposal } from './save-proposal.ts';

const lineage = (library: Library, id: number | null): StoredTopic[] => {
  const topic = id === null ? undefined : getTopic(library, id);
  return topic ? [topic, ...lineage(library, topic.parentId)] : [];
};

/** Takes photos, and their identical twins, out of every topic of the run but `keeping`. A topic left empty goes. */
function takeOut(library: Library, runId: number, photoIds: number[], keeping: StoredTopic[]): number[] {
  for (const id of photoIds) {
    if (!markMoved(library, runId, id))
      throw new UserError(`${getPhoto(library, id).file} is not in that corpus.`);
  }
  const twins = getPhotos(library, photoIds).flatMap(({ contentId }) =>
    photosWithContent(library, contentId),
  );
  const all = [...new Set(twins.map(({ id }) => id))].filter((id) => markMoved(library, runId, id));
  const topics = topicsOfRun(library, runId);
  const others = topics.filter(
    ({ id, state }) => state !== 'replaced' && !keeping.some((kept) => kept.id === id),
  );
  const proposed = new Set(
    topics
      .filter((topic) => isOpen(topic) && topic.parentId === null)
      .flatMap(({ id }) => photoIdsOfTopic(library, id)),
  );
  const isSuperseded = ({ id, parentId }: StoredTopic) =>
    parentId === null &&
    photoIdsOfTopic(library, id).every((photoId) => proposed.has(photoId) || !all.includes(photoId));
  // Sub-topics first, since deleting a topic deletes them too.
  for (const topic of others.sort((a, b) => lineage(library, b.id).length - lineage(library, a.id).length)) {
    const count = isOpen(topic) || !isSuperseded(topic) ? removeTopicPhotos(library, topic.id, all) : 0;
    if (count === 0) continue;
    if (!isOpen(topic)) throw new UserError(`${quoted(topic)} is approved, so its photos cannot be moved.`);
    if (count === topic.photoCount) deleteTopic(library, topic.id);
    else addNote(library, topic.id, `Moved ${plural(count, 'photo')} out`);
  }
  return all;
}

/** Moves photos of a run into one of its topics or, with `topicId` null, leaves them out. */
export function movePhotos(
  workbench: Workbench,
  { runId, topicId, photoIds }: { runId: number; topicId: number | null; photoIds: number[] },
  work = unattended(),
): Promise<Decided> {
  const { library } = workbench;
  function move() {
    const targets = lineage(library, topicId);
    if (topicId !== null && openTopic(library, topicId).discoveryId !== runId)
      throw new UserError('Photos move only between topics of one corpus.');
    const there = topicId === null ? [] : photoIdsOfTopic(library, topicId);
    const moved = takeOut(library, runId, photoIds, targets);
    for (const target of targets) {
      const had = new Set(photoIdsOfTopic(library, target.id));
      if (moved.some((id) => !had.has(id))) addTopicPhotos(library, openTopic(library, target.id).id, moved);
    }
    const count = plural(without(moved, there).length || moved.length, 'photo');
    if (topicId !== null) addNote(library, topicId, `Moved ${count} in`);
    return () => (topicId === null ? `Left out ${count}` : `Moved ${count} to ${quoted(targets[0]!)}`);
  }
  return regroup(workbench, runId, move, work);
}

/**
 * Makes a new topic of any of a run's photos. As a sense of a word it is named "word (name)", and where its photos have
 * that word as a keyword, approving it replaces the keyword.
 */
export async function gatherTopic(
  workbench: Workbench,
  {
    runId,
    photoIds,
    name: given,
    senseOf,
  }: { runId: number; photoIds: number[]; name: string; senseOf?: string },
  work: Work,
): Promise<Decided & { topicIds: number[] }> {
  const { library } = workbench;
  const word = senseOf === undefined ? undefined : tidyKeyword(senseOf);
  if (word && /[()|]/.test(given))
    throw new UserError('The name of a sense cannot have brackets or “|” in it.');
  const name = word ? tidyKeyword(`${withoutSense(word)} (${tidyKeyword(given)})`) : tidyKeyword(given);
  const chosen = new Set(photoIds);
  let newId = 0;
  function gather() {
    const standing = topicsOfRun(library, runId).filter(
      ({ state, parentId }) => state !== 'replaced' && parentId === null,
    );
    for (const topic of standing) {
      if (
        topic.photoCount === chosen.size &&
        photoIdsOfTopic(library, topic.id).every((id) => chosen.has(id))
      )
        throw new UserError(`Those photos are already the topic ${quoted(topic)}. Rename it in Topics.`);
      if (topic.name === name)
        throw new UserError(
          `There is already a topic ${quoted(topic)}. Move the photos to it, or give another name.`,
        );
    }
    const photos = takeOut(library, runId, photoIds, []);
    const keywordId = word === undefined ? undefined : findKeyword(library, word);
    const replaces = keywordId !== undefined && photoIdsWith(library, keywordId).some((id) => chosen.has(id));
    newId = saveProposal(library, runId, {
      ...(replaces ? { relation: 'split', targetId: keywordId } : { relation: 'new', targetId: null }),
      names: [name],
      parentId: null,
      photos,
      keywords: [],
    });
    const summary = `Made “${name}” of ${plural(photos.length, 'photo')}`;
    addNote(library, newId, summary);
    return () => summary;
  }
  return { ...(await regroup(workbench, runId, gather, work)), topicIds: [newId] };
}

function topicToRegroup(library: Library, id: number): StoredTopic {
  const topic = openTopic(library, id);
  if (topic.state === 'rejected')
    throw new UserError(`Topic ${id}, ${quoted(topic)}, is rejected. Reopen it first.`);
  return topic;
}

/** The first topic keeps its id and its name, and takes in the others. */
export async function mergeTopics(
  workbench: Workbench,
  ids: number[],
  work: Work,
): Promise<Decided & { topicIds: number[] }> {
  const { library } = workbench;
  const load = () =>
    [...new Set(ids)].map((id) => topicToRegroup(library, id)) as [StoredTopic, ...StoredTopic[]];
  const [first, ...rest] = load();
  if (rest.length === 0) throw new UserError('Merging needs two different topics.');
  if (
    rest.some(({ discoveryId, parentId }) => discoveryId !== first.discoveryId || parentId !== first.parentId)
  ) {
    throw new UserError('Only topics of one corpus, and under one topic, can be merged.');
  }
  function merge() {
    const [kept, ...gone] = load();
    for (const { id } of gone) {
      addTopicPhotos(library, kept.id, photoIdsOfTopic(library, id));
      copyKeywordEdits(library, id, kept.id);
      moveNotes(library, id, kept.id);
      for (const child of topicsOfRun(library, kept.discoveryId))
        if (child.parentId === id) updateTopic(library, child.id, { parentId: kept.id });
      deleteTopic(library, id);
    }
    const tickedIn = (topics: StoredTopic[]) =>
      new Set(
        topics.flatMap(({ keywords }) =>
          keywords.flatMap(({ keyword, ticked }) => (ticked ? `“${keyword}”` : [])),
        ),
      );
    return () => {
      const unticked = [...tickedIn([kept, ...gone]).difference(tickedIn([getTopic(library, kept.id)]))];
      const summary = `Merged ${gone.map(quoted).join(', ')} into ${quoted(kept)}${unticked.length > 0 ? `, and unticked ${unticked.join(', ')}, which is no longer true of its photos` : ''}`;
      addNote(library, kept.id, summary);
      return summary;
    };
  }
  return { ...(await regroup(workbench, first.discoveryId, merge, work)), topicIds: [first.id] };
}

async function inTwo(
  workbench: Workbench,
  { discoveryId }: StoredTopic,
  photoIds: number[],
  work: Work,
): Promise<number[]> {
  const { library } = workbench;
  const { groups, ...material } = materialOf(
    library,
    getRun(library, discoveryId).corpusId,
    getPhotos(library, photoIds),
    currentSpace(workbench),
  );
  const { topics } = await runOnThread('discover', { ...material, seed: 0, topicCount: 2 }, work);
  if (topics.length < 2)
    throw new UserError('Its photos do not fall into groups. Choose the ones to split off.');
  return topics.at(-1)!.photos.flatMap((index) => groups[index]!.map(({ id }) => id));
}

/** Photos that are in none of the sub-topics, as after a merge or a move, stay as the topic. */
async function promoteChildren(
  workbench: Workbench,
  topic: StoredTopic,
  children: StoredTopic[],
  work: Work,
): Promise<Decided & { topicIds: number[] }> {
  const { library } = workbench;
  const inChildren = new Set(children.flatMap(({ id }) => photoIdsOfTopic(library, id)));
  const rest = photoIdsOfTopic(library, topic.id).filter((id) => !inChildren.has(id));
  function promote() {
    openTopic(library, topic.id);
    if (rest.length > 0) {
      removeTopicPhotos(library, topic.id, [...inChildren]);
      addNote(library, topic.id, `Split its ${children.length} sub-topics off`);
    } else updateTopic(library, topic.id, { state: 'replaced' });
    const { parentId, relation, target, targetId } = topic;
    for (const { id, name, state } of children) {
      const asSense = relation === 'split' &&
        state !== 'approved' && {
          relation,
          targetId,
          name: senseNames(target!, name ? [name] : [])[0] ?? null,
        };
      updateTopic(library, id, { parentId, ...asSense });
      addNote(library, id, `Split from ${quoted(topic)}`);
    }
    return () =>
      `Split ${quoted(topic)} into its ${children.length} sub-topics${rest.length > 0 ? ` and the ${plural(rest.length, 'photo')} in none` : ''}`;
  }
  const decided = await regroup(workbench, topic.discoveryId, promote, work);
  return { ...decided, topicIds: [...children.map(({ id }) => id), ...(rest.length > 0 ? [topic.id] : [])] };
}

/** Splits the given photos off. With none given, its sub-topics replace it, or else it is parted in two. */
export async function splitTopic(
  workbench: Workbench,
  id: number,
  chosen: number[],
  work: Work,
): Promise<Decided & { topicIds: number[] }> {
  const { library } = workbench;
  const topic = topicToRegroup(library, id);
  const { discoveryId: runId, parentId, relation, targetId } = topic;
  const children = topicsOfRun(library, runId).filter(
    (other) => other.parentId === id && other.state !== 'replaced',
  );
  if (chosen.length === 0 && children.length > 1) return promoteChildren(workbench, topic, children, work);

  const all = photoIdsOfTopic(library, id);
  const part = new Set(chosen.length > 0 ? chosen : await inTwo(workbench, topic, all, work));
  if (!part.isSubsetOf(new Set(all))) throw new UserError(`Not all of those photos are in ${quoted(topic)}.`);
  let newId = 0;
  function split() {
    const photos = takeOut(library, runId, [...part], lineage(library, parentId));
    if (photos.length >= all.length) throw new UserError(`That would leave nothing in ${quoted(topic)}.`);
    const standing =
      relation === 'split' ? { relation, targetId } : { relation: 'new' as const, targetId: null };
    newId = saveProposal(library, runId, { ...standing, names: [], parentId, photos, keywords: [] });
    addNote(library, newId, `Split from ${quoted(topic)}`);
    return () => `Split ${plural(photos.length, 'photo')} off ${quoted(topic)}`;
  }
  return { ...(await regroup(workbench, runId, split, work)), topicIds: [id, newId] };
}
