import { hash } from 'node:crypto';
import type { Decided } from '../../../shared/domain.ts';
import { within, without } from '../../../shared/lists.ts';
import { isOpen } from '../../../shared/topics.ts';
import type { Work } from '../../../shared/work.ts';
import { type GroupToDescribe, type DescribedGroup, describeGroup } from '../../discovery/describe-groups.ts';
import { senseNames } from '../../discovery/standing.ts';
import { wordTypicality, typicalFirst } from '../../discovery/typicality.ts';
import { decide } from '../../library/decisions.ts';
import type { Library } from '../../library/library.ts';
import { getPhotos } from '../../library/photos.ts';
import { photosOfRun, getRun } from '../../library/runs.ts';
import { editedWords, setFoundKeywords } from '../../library/topic-keywords.ts';
import {
  topicsOfRun,
  photoIdsOfTopic,
  setTopicNames,
  setTopicPhotos,
  updateTopic,
} from '../../library/topics.ts';
import { currentSpace } from '../model/choose-space.ts';
import { runOnThread } from '../thread/run-on-thread.ts';
import type { Workbench } from '../workbench.ts';
import { Namer, type Named } from './naming/namer.ts';
import { remember } from './remember.ts';
import { twinGroups, textsOfGroups, materialOf } from './run-material.ts';

/** A run's texts are read again after any change to the library, and counted again only if they differ. */
function countedRun(workbench: Workbench, runId: number, work: Work) {
  const { library } = workbench;
  const { indexOf, texts, digest } = remember(
    workbench,
    'texts of a run',
    [library.changeCount, runId],
    () => {
      const twins = twinGroups(photosOfRun(library, runId));
      const all = textsOfGroups(library, getRun(library, runId).corpusId, twins);
      return {
        indexOf: new Map(twins.flatMap((photos, index) => photos.map(({ id }) => [id, index]))),
        texts: all,
        digest: hash('sha256', JSON.stringify(all)),
      };
    },
  );
  return {
    indexOf,
    indices: (ids: number[]) => [...new Set(ids.flatMap((id) => indexOf.get(id) ?? []))],
    counting: remember(workbench, 'phrases of a run', digest, () => runOnThread('countCorpus', texts, work)),
  };
}

/** χ² words for groups of a run's photos, which are given by id. */
export async function wordsOfGroups(
  workbench: Workbench,
  runId: number,
  groups: GroupToDescribe[],
  work: Work,
): Promise<DescribedGroup[]> {
  const { indices, counting } = countedRun(workbench, runId, work);
  const counted = await counting;
  return groups.map(({ photos, among, alsoCounted }) =>
    describeGroup(counted, { photos: indices(photos), among: among && indices(among), alsoCounted }),
  );
}

/** A run's open topics, by all that their words depend on. */
function openTopicsByMembers(library: Library, runId: number) {
  const topics = topicsOfRun(library, runId).filter(({ state }) => state !== 'replaced');
  const sorted = (id: number) => photoIdsOfTopic(library, id).sort((a, b) => a - b);
  return new Map(
    topics.filter(isOpen).map((topic) => {
      const { id, parentId } = topic;
      const members = { photos: sorted(id), among: parentId === null ? undefined : sorted(parentId) };
      const taken = topics.flatMap((other) =>
        other.id !== id && (other.parentId === parentId || other.id === parentId) ? (other.name ?? []) : [],
      );
      return [JSON.stringify(members), { topic, taken, ...members, alsoCounted: editedWords(library, id) }];
    }),
  );
}

async function byTypicality(
  workbench: Workbench,
  runId: number,
  photoIds: number[],
  work: Work,
): Promise<number[]> {
  const { indexOf, counting } = countedRun(workbench, runId, work);
  const { groups, vectors } = materialOf(
    workbench.library,
    null,
    getPhotos(workbench.library, photoIds),
    currentSpace(workbench),
  );
  const byWords = wordTypicality(
    await counting,
    groups.map(([first]) => indexOf.get(first!.id)!),
  );
  const seen = typicalFirst([...groups.keys()], vectors, byWords).flatMap((index) =>
    groups[index]!.map(({ id }) => id),
  );
  return [...new Set([...seen, ...photoIds])];
}

/** With this share of its photos the same, a topic keeps the names and the ticks that its curator has seen. */
const MUCH_THE_SAME = 0.8;

function isMuchTheSame(before: number[], after: number[]): boolean {
  return within(before, after).length >= MUCH_THE_SAME * Math.max(before.length, after.length);
}

/**
 * One decision that changes which photos a run's topics have. Each topic that it touches has its words counted afresh,
 * its photos put in order and, if it has changed much, its names found again. Counting takes time, so `change` is
 * first rehearsed. It returns a function that gives the summary, once all that is done.
 */
export async function regroup(
  workbench: Workbench,
  runId: number,
  change: () => () => string,
  work: Work,
): Promise<Decided> {
  const { library } = workbench;
  const before = openTopicsByMembers(library, runId);
  const after = library.rehearse(() => {
    change();
    return openTopicsByMembers(library, runId);
  });
  const earlier = new Map(before.values().map((one) => [one.topic.id, one]));
  const touched = [...after].flatMap(([key, { topic, alsoCounted, ...members }]) => {
    if (before.get(key)?.topic.id === topic.id) return [];
    const was = earlier.get(topic.id);
    const ticked =
      was && isMuchTheSame(was.photos, members.photos)
        ? was.topic.keywords.flatMap((word) => (word.ticked ? word.keyword : []))
        : undefined;
    // The photos must not be shuffled under someone who is weeding them.
    const keepsOrder = ticked && without(members.photos, was!.photos).length === 0;
    return {
      ...members,
      key,
      ticked,
      keepsOrder,
      alsoCounted: [...new Set([...alsoCounted, ...(ticked ?? [])])],
    };
  });
  const words = touched.length > 0 ? await wordsOfGroups(workbench, runId, touched, work) : [];
  const namer = new Namer(workbench, getRun(library, runId).corpusId, work);
  const found = new Map<string, Partial<Named> & Pick<Named, 'keywords'> & { inOrder?: number[] }>();
  for (const [i, { key, photos, taken, ticked, keepsOrder }] of touched.entries()) {
    const named = ticked
      ? { keywords: namer.withTicks(words[i]!.keywords, ticked) }
      : (await namer.nameSiblings([{ ...words[i]!, photos }], taken))[0]!;
    found.set(key, {
      ...named,
      inOrder: keepsOrder ? undefined : await byTypicality(workbench, runId, photos, work),
    });
  }

  return decide(library, 'edit', () => {
    const summarise = change();
    for (const [key, { topic }] of openTopicsByMembers(library, runId)) {
      const named = found.get(key);
      if (!named) continue;
      const { id, name, relation, target } = topic;
      setFoundKeywords(library, id, named.keywords);
      if (named.inOrder) setTopicPhotos(library, id, named.inOrder);
      if (!named.names) continue;
      const names = relation === 'split' ? senseNames(target!, named.names) : named.names;
      setTopicNames(library, id, names);
      if (name === null && names[0]) updateTopic(library, id, { name: names[0] });
    }
    return summarise();
  });
}
