import { plainPhoto, type Example, type Suggestion } from '../../../shared/domain.ts';
import type { AnnotationMethod, MethodOptions } from '../../../shared/methods.ts';
import type { Work } from '../../../shared/work.ts';
import { CUSTOMARY_COUNT, type Annotate, type Score } from '../../annotation/annotator.ts';
import { ANNOTATORS } from '../../annotation/annotators.ts';
import { annotateWith } from '../../annotation/default/default-annotator.ts';
import { someOf } from '../../maths/random.ts';
import { TrainingSet } from '../../annotation/training-set.ts';
import { Vocabulary } from '../../annotation/vocabulary.ts';
import type { Sight } from '../../descriptors/sight.ts';
import { keywordPath, listKeywords } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import {
  exampleIds,
  findTagged,
  keywordsOfPhoto,
  photoCountsByKeyword,
} from '../../library/photo-keywords.ts';
import { getPhoto, getPhotos } from '../../library/photos.ts';
import { currentSight } from '../model/choose-sight.ts';
import { completeDescriptors } from '../model/complete-descriptors.ts';
import { exampleOf, type View } from '../pictures.ts';
import { relatedTagsFrom } from './related-tags.ts';
import { queryFor, subjectOfPhoto, type Subject } from './subjects.ts';
import type { Workbench } from '../workbench.ts';

export interface SuggestOptions extends MethodOptions {
  /** This many, however unsure. Without it, only the sure ones. */
  top?: number;
  method?: AnnotationMethod;
}

export interface Suggester {
  view: View;
  /** For each subject, the best first. Undefined for one that cannot be seen. */
  suggest: (subjects: Subject[]) => Promise<(Suggestion[] | undefined)[]>;
}

const MOST_ASKED_ABOUT = 16;

const nothing: Annotate = async (queries) => queries.map(() => []);

/** It works on the cached training set, so each call sees the latest decisions. */
async function defaultAnnotate(
  { knowledge, profile }: Workbench,
  sight: Sight,
  wait: boolean,
): Promise<Annotate> {
  const fitted = await profile.get(sight, { wait });
  return (queries, count) =>
    knowledge.use(sight, (known) =>
      (known.index.exampleCount > 0 ? annotateWith(known, fitted) : nothing)(queries, count),
    );
}

async function papersAnnotate(
  workbench: Workbench,
  view: View,
  options: Required<Pick<SuggestOptions, 'method'>> & MethodOptions,
  work: Work,
): Promise<Annotate> {
  const { library } = workbench;
  const taught = photoCountsByKeyword(library);
  const relatedTags = await relatedTagsFrom(
    options.related,
    listKeywords(library).filter(({ id }) => taught.has(id)),
    work,
  );
  await completeDescriptors(workbench, view.needs, work, exampleIds(library));
  const knowledge = library.read(() => ({
    set: new TrainingSet(exampleIds(library).flatMap((id) => exampleOf(library, id, view) ?? [])),
    vocabulary: new Vocabulary(listKeywords(library)),
  }));
  if (knowledge.set.keywordIds.length === 0) return nothing;
  const annotate = await ANNOTATORS[options.method].prepare({ ...knowledge, relatedTags }, options);
  const barred = knowledge.set.keywordIds.filter((id) => !knowledge.vocabulary.maySuggest(id));
  return (queries, count) =>
    annotate(
      queries.map((query) => ({ ...query, rejected: [...query.rejected, ...barred] })),
      count,
    );
}

function suggestionOf(library: Library, score: Score, method: AnnotationMethod): Suggestion[] {
  const { keywordId, confidence, sure, words = [], related = [] } = score;
  const examples = score.examples.flatMap(({ id: contentId, similarity }): Example[] => {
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
  // With none left, the keyword was undone while its score was worked out.
  if (examples.length === 0) return [];
  const pathOf = (id: number) => keywordPath(library, id);
  return [
    { keyword: pathOf(keywordId), confidence, sure, method, examples, words, related: related.map(pathOf) },
  ];
}

function suggesterOf(
  library: Library,
  view: View,
  annotate: Annotate,
  { top, method = 'default' }: SuggestOptions,
): Suggester {
  async function suggest(subjects: Subject[]) {
    const queries = library.read(() => subjects.map((subject) => queryFor(library, subject, view)));
    const scores = await annotate(
      queries.filter((query) => query !== undefined),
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
  return { view, suggest };
}

export async function prepareSuggester(
  workbench: Workbench,
  sight: Sight,
  options: SuggestOptions,
  work: Work,
): Promise<Suggester> {
  const { method = 'default' } = options;
  const view = { sight, needs: ANNOTATORS[method].needs(options) };
  work.report({ stage: 'Getting to know the training set' });
  const annotate = await (method === 'default'
    ? defaultAnnotate(workbench, sight, true)
    : papersAnnotate(workbench, view, { ...options, method }, work));
  return suggesterOf(workbench.library, view, annotate, options);
}

/** For the window, which waits for nothing that takes long. Of several photos, each confidence is their mean. */
export async function suggestForPhotos(
  workbench: Workbench,
  photoIds: number[],
  top: number,
): Promise<Suggestion[]> {
  const { library } = workbench;
  const sight = currentSight(workbench);
  const { suggest } = suggesterOf(
    library,
    { sight, needs: [] },
    await defaultAnnotate(workbench, sight, false),
    { top },
  );
  const photos = getPhotos(library, someOf(photoIds, MOST_ASKED_ABOUT));
  const all = (await suggest(photos.map(subjectOfPhoto))).flatMap((suggestions) => suggestions ?? []);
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
