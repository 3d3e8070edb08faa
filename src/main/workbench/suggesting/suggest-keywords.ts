import { plainPhoto, type SupportingPhoto, type Suggestion } from '../../../shared/domain.ts';
import type { AnnotationMethod, MethodOptions } from '../../../shared/methods.ts';
import type { Work } from '../../../shared/work.ts';
import { CUSTOMARY_COUNT, type Score } from '../../annotation/annotator.ts';
import { someOf } from '../../maths/random.ts';
import { keywordPath, keywordExists } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { findTagged, keywordsOfPhoto } from '../../library/photo-keywords.ts';
import { getPhoto, getPhotos } from '../../library/photos.ts';
import { type Rows, stackRows } from '../../maths/rows.ts';
import type { Needs } from '../pictures.ts';
import { prepareAnnotator, type AnnotatorRequest } from './prepare-annotator.ts';
import { queryFor, inputOfPhoto, type InputPicture } from './input-pictures.ts';
import type { Workbench } from '../workbench.ts';

export interface SuggestOptions extends MethodOptions {
  /** This many, however unsure. Without it, only the sure ones. */
  top?: number;
  method?: AnnotationMethod;
}

export interface Suggester {
  needs: Needs;
  /** For each input, the best first. Undefined for one that cannot be seen. */
  suggest: (inputs: InputPicture[]) => Promise<(Suggestion[] | undefined)[]>;
}

const MOST_ASKED_ABOUT = 16;

function suggestionOf(library: Library, score: Score, method: AnnotationMethod): Suggestion[] {
  const { keywordId, confidence, sure, restsOn, words = [], related = [] } = score;
  const examples = score.examples.flatMap(({ id: contentId, similarity }): SupportingPhoto[] => {
    const tagged = findTagged(library, contentId, keywordId);
    if (!tagged) return [];
    return [
      {
        ...plainPhoto(getPhoto(library, tagged.photoId)),
        similarity,
        topic: tagged.topic,
        source: tagged.source,
      },
    ];
  });
  // The keyword or its examples may have been undone while its score was worked out.
  if (!keywordExists(library, keywordId) || (examples.length === 0 && score.examples.length > 0)) return [];
  const pathOf = (id: number) => keywordPath(library, id);
  return [
    {
      keyword: pathOf(keywordId),
      confidence,
      sure,
      method,
      restsOn,
      examples,
      words,
      related: related.map(pathOf),
    },
  ];
}

export async function prepareSuggester(
  workbench: Workbench,
  { top, ...request }: SuggestOptions & AnnotatorRequest,
  work?: Work,
): Promise<Suggester> {
  const { library } = workbench;
  const { method = 'default' } = request;
  const { needs, annotate } = await prepareAnnotator(workbench, request, work);
  let company: Rows | undefined;
  async function suggest(inputs: InputPicture[]) {
    const queries = library.read(() => inputs.map((input) => queryFor(library, input, needs)));
    const outside = queries.flatMap((query, i) => (inputs[i]!.photo ? [] : (query?.wordVector ?? [])));
    if (outside.length > 1) company ??= stackRows(outside, outside[0]!.length);
    const scores = await annotate(
      queries.flatMap((query) => (query ? { ...query, company } : [])),
      top ?? CUSTOMARY_COUNT,
    );
    const wanted = (ranked: Score[]) =>
      top === undefined ? ranked.filter(({ sure }) => sure) : ranked.slice(0, top);
    return library.read(() =>
      queries.map(
        (query) => query && wanted(scores.shift()!).flatMap((score) => suggestionOf(library, score, method)),
      ),
    );
  }
  return { needs, suggest };
}

/** For the window, which waits for nothing that takes long. Of several photos, each confidence is their mean. */
export async function suggestForPhotos(
  workbench: Workbench,
  photoIds: number[],
  top: number,
): Promise<Suggestion[]> {
  const { library } = workbench;
  const { suggest } = await prepareSuggester(workbench, { top, waitsFor: 'nothing' });
  const photos = getPhotos(library, someOf(photoIds, MOST_ASKED_ABOUT));
  const all = (await suggest(photos.map(inputOfPhoto))).flatMap((suggestions) => suggestions ?? []);
  return [...Map.groupBy(all, ({ keyword }) => keyword)]
    .map(([keyword, same]) => {
      const having = photos.filter(({ id }) =>
        keywordsOfPhoto(library, id).some((row) => row.keyword === keyword && row.state === 'accepted'),
      );
      const open = photos.length - having.length || 1;
      const confidence = same.reduce((sum, one) => sum + one.confidence, 0) / open;
      return {
        ...same[0]!,
        confidence: Math.min(confidence, 1),
        sure: same.filter(({ sure }) => sure).length >= open,
      };
    })
    .sort((a, b) => b.confidence - a.confidence)
    .slice(0, top);
}
