import type { MethodOptions, AnnotationMethod } from '../../../shared/methods.ts';
import { unattended, type Work } from '../../../shared/work.ts';
import type { Prepared } from '../../annotation/annotator.ts';
import { ANNOTATORS } from '../../annotation/annotators.ts';
import type { PaperInput, Knowledge } from '../../annotation/knowledge.ts';
import { TrainingSet } from '../../annotation/training-set.ts';
import { listKeywords } from '../../library/keywords.ts';
import { photoCountsByKeyword, exampleIds } from '../../library/photo-keywords.ts';
import type { Space } from '../../spaces/space.ts';
import { currentSpace } from '../model/choose-space.ts';
import { completeDescriptors } from '../model/complete-descriptors.ts';
import { descriptorsOf, exampleOf, type Needs } from '../pictures.ts';
import { hasWordModel } from '../words/word-model-state.ts';
import type { Workbench } from '../workbench.ts';
import { relatedTagsFrom } from './related-tags.ts';
import { type ManyPhotos, annotateMany } from './threads/annotate-many.ts';

/** What a caller waits for. A command waits for everything, a review for the index, and one photo's suggestions for nothing. */
export type Patience = 'everything' | 'index' | 'nothing';

export interface AnnotatorRequest extends MethodOptions {
  method?: AnnotationMethod;
  /** By default, the one that the library can be used in now. */
  space?: Space;
  waitsFor: Patience;
  /** With this, the default annotator may use every core. */
  many?: ManyPhotos;
}

async function paperInput(
  workbench: Workbench,
  needs: Needs,
  related: string | undefined,
  work: Work,
): Promise<PaperInput> {
  const { library } = workbench;
  const taught = photoCountsByKeyword(library);
  const relatedTags = await relatedTagsFrom(
    related,
    listKeywords(library).filter(({ id }) => taught.has(id)),
    work,
  );
  await completeDescriptors(workbench, descriptorsOf(needs), work, exampleIds(library));
  return library.read(() => ({
    set: new TrainingSet(exampleIds(library).flatMap((id) => exampleOf(library, id, needs) ?? [])),
    vocabulary: workbench.meanings.vocabulary,
    relatedTags,
  }));
}

/** Any annotator, on the library as it is at each call. `needs` is what it asks of a picture. */
export async function prepareAnnotator(
  workbench: Workbench,
  { method = 'default', space = currentSpace(workbench), waitsFor, many, ...options }: AnnotatorRequest,
  work = unattended(),
): Promise<Prepared & { needs: Needs }> {
  const needs = {
    space,
    ofPapers: ANNOTATORS[method].needs(options),
    words: ANNOTATORS[method].usesWords && hasWordModel(),
  };
  const { index, calibration } = workbench.cachesFor(space);
  const knowledge: Knowledge = {
    withIndex: (task) => index.use(task, { canWait: waitsFor !== 'nothing' }),
    forPapers: () => paperInput(workbench, needs, options.related, work),
    fitted: (fitting) =>
      waitsFor === 'everything' ? calibration.fresh(fitting) : calibration.atOnce(fitting),
  };
  const annotate = await ANNOTATORS[method].prepare(knowledge, options);
  const isSpread = many && method === 'default';
  return {
    needs,
    knowledge,
    annotate: isSpread ? annotateMany(workbench, { knowledge, annotate }, many) : annotate,
  };
}

/** After this many photos have changed, the next search or suggestion would keep someone waiting. */
const MANY = 2000;

export async function indexIfMany(workbench: Workbench, changed: number, work: Work): Promise<void> {
  if (changed < MANY) return;
  work.report({ stage: 'Getting to know the photos' });
  await prepareAnnotator(workbench, { waitsFor: 'everything' });
}
