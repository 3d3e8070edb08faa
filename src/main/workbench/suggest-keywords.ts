import type { Example, KeywordState, Suggestion } from '../../shared/domain.ts';
import type { Query, Score } from '../annotation/annotator.ts';
import type { AnnotationMethod } from '../../shared/methods.ts';
import { ANNOTATORS } from '../annotation/annotators.ts';
import { keywordsOfContent, findTagged, keywordsOfPhoto } from '../library/photo-keywords.ts';
import { vectorOf } from '../library/contents.ts';
import { keywordPath } from '../library/keywords.ts';
import type { Library } from '../library/library.ts';
import { getPhoto, type StoredPhoto } from '../library/photos.ts';
import { DINOV2 } from '../vision/model/dinov2.ts';
import { comparable } from '../vision/similarity.ts';
import type { Workbench } from './workbench.ts';

export interface SuggestOptions {
  /** This many, however unsure. Without it, only the sure ones. */
  top?: number;
  method?: AnnotationMethod;
}

/** A picture to suggest keywords for. */
export interface Subject {
  /** Its content, if the library has those bytes; otherwise its vector. */
  picture: { contentId: number } | { description: { vector: Float32Array } };
  /** The photo that it is, if it is one. */
  photo?: StoredPhoto;
}

function queryFor(library: Library, { picture, photo }: Subject): Query {
  const vector =
    'contentId' in picture ? vectorOf(library, picture.contentId, DINOV2)! : picture.description.vector;
  const itself = [picture, photo].flatMap((one) => (one && 'contentId' in one ? [one.contentId] : []));
  const decided = photo ? keywordsOfPhoto(library, photo.id) : [];
  const idsOf = (state: KeywordState) =>
    decided.filter((row) => row.state === state).map((row) => row.keywordId);
  return {
    itself,
    vector: comparable(vector),
    accepted: idsOf('accepted'),
    rejected: [...idsOf('rejected'), ...itself.flatMap((id) => keywordsOfContent(library, id).rejected)],
  };
}

function examplesOf(library: Library, { keywordId, examples }: Score): Example[] {
  return examples.flatMap(({ id: contentId, similarity }) => {
    const tagged = findTagged(library, contentId, keywordId);
    if (!tagged) return [];
    const { id, file, hash, width, height } = getPhoto(library, tagged.photoId);
    return [{ id, file, hash, width, height, similarity, topic: tagged.topic }];
  });
}

/** Suggestions for each subject, the best first. */
export function suggestKeywords(
  { library, trainingSet }: Workbench,
  subjects: Subject[],
  { top, method = 'default' }: SuggestOptions,
): Promise<Suggestion[][]> {
  return trainingSet.use(async (set) => {
    const queries = subjects.map((subject) => queryFor(library, subject));
    const scores = await ANNOTATORS[method](set, queries);
    return library.read(() =>
      scores.map((ranked, i) => {
        const decided = new Set([...queries[i]!.accepted, ...queries[i]!.rejected]);
        const open = ranked.filter(({ keywordId }) => !decided.has(keywordId));
        return (top === undefined ? open.filter(({ sure }) => sure) : open.slice(0, top)).flatMap((score) => {
          const examples = examplesOf(library, score);
          // With none left, the keyword was undone while its score was worked out.
          if (examples.length === 0) return [];
          const { keywordId, confidence, sure } = score;
          return [{ keyword: keywordPath(library, keywordId), confidence, sure, method, examples }];
        });
      }),
    );
  });
}

export async function suggestForPhoto(workbench: Workbench, photoId: number, options: SuggestOptions) {
  const photo = getPhoto(workbench.library, photoId);
  return (await suggestKeywords(workbench, [{ picture: photo, photo }], options))[0]!;
}
