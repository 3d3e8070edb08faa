import { wordsOf } from '../../../shared/topics.ts';
import { findKeyword } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { photoIdsWith, setKeyword, withdrawTopicKeyword } from '../../library/photo-keywords.ts';
import { deleteTopicMeans } from '../../library/topic-means.ts';
import {
  approvedTopics,
  photoIdsOfTopic,
  topicsOfRun,
  updateTopic,
  type StoredTopic,
} from '../../library/topics.ts';

const sensesBeside = (library: Library, sense: StoredTopic) =>
  topicsOfRun(library, sense.discoveryId).filter(
    ({ id, relation, targetId }) => id !== sense.id && relation === 'split' && targetId === sense.targetId,
  );

const topicsReplacedBy = (library: Library, sense: StoredTopic) =>
  approvedTopics(library).filter(
    ({ id, name }) => id !== sense.id && findKeyword(library, name!) === sense.targetId,
  );

/** What an old topic gave a sense's photos that turns out to belong to another sense: "fruit", for the company. */
export function misplacedKeywords(
  library: Library,
  sense: StoredTopic,
): { topicId: number; keywordId: number }[] {
  const foreign = new Set(sensesBeside(library, sense).flatMap(wordsOf)).difference(new Set(wordsOf(sense)));
  const own = new Set(photoIdsOfTopic(library, sense.id));
  return topicsReplacedBy(library, sense)
    .filter(({ id }) => photoIdsOfTopic(library, id).some((photoId) => own.has(photoId)))
    .flatMap(({ id, keywords }) =>
      keywords.flatMap(({ keyword, mapsTo, ticked, chi2, share }) => {
        const wasTyped = chi2 === 0 && share === 0;
        const keywordId = findKeyword(library, mapsTo ?? keyword);
        return ticked && !wasTyped && foreign.has(keyword) && keywordId && keywordId !== sense.targetId
          ? [{ topicId: id, keywordId }]
          : [];
      }),
    );
}

/** A sense's photos give up the ambiguous keyword. Its old topics go once the senses have taken their place. */
export function replaceAmbiguous(library: Library, sense: StoredTopic, photoIds: number[]): void {
  const keywordId = sense.targetId!;
  for (const misplaced of misplacedKeywords(library, sense))
    withdrawTopicKeyword(library, misplaced, photoIds);
  // As a rejection, so that neither a suggestion nor the table that gave it brings it back.
  for (const photoId of photoIds)
    setKeyword(library, { photoId, keywordId, state: 'rejected', origin: 'topic', topicId: sense.id });

  const isLast = sensesBeside(library, sense).every(
    ({ state }) => state === 'approved' || state === 'replaced',
  );
  const holding = new Set(photoIdsWith(library, keywordId));
  for (const { id } of topicsReplacedBy(library, sense)) {
    if (!isLast && photoIdsOfTopic(library, id).some((photoId) => holding.has(photoId))) continue;
    updateTopic(library, id, { state: 'replaced' });
    deleteTopicMeans(library, id);
  }
}
