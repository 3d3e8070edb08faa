import type { FoundTopic } from '../../discovery/discover.ts';
import type { Standing } from '../../discovery/standing.ts';
import type { Library } from '../../library/library.ts';
import { setFoundKeywords } from '../../library/topic-keywords.ts';
import { addTopic, updateTopic, setTopicNames, setTopicPhotos } from '../../library/topics.ts';

/** Stores one proposal, as a new topic or in the place of an untouched one. */
export function saveProposal(
  library: Library,
  runId: number,
  proposal: Pick<FoundTopic, 'keywords' | 'photos'> & Standing & { parentId: number | null },
  id = addTopic(library, runId),
): number {
  const { keywords, photos, names, ...fields } = proposal;
  updateTopic(library, id, { ...fields, name: names[0] ?? null });
  setTopicNames(library, id, names);
  setTopicPhotos(library, id, photos);
  setFoundKeywords(library, id, keywords);
  return id;
}
