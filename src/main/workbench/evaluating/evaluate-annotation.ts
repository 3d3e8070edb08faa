import type { Evaluation, EvaluationOptions } from '../../../shared/evaluation.ts';
import { leafOf } from '../../../shared/keyword-path.ts';
import { plural } from '../../../shared/plural.ts';
import { UserError } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import type { Picture } from '../../annotation/picture.ts';
import { descriptorsNeeded, type EvaluationInput, usesWords } from '../../evaluation/evaluate.ts';
import { holdOutTest } from '../../evaluation/split.ts';
import { exampleIds } from '../../library/photo-keywords.ts';
import { sureFrom } from '../../library/settings.ts';
import { completeDescriptors } from '../model/complete-descriptors.ts';
import { exampleOf, descriptorsOf, type Needs } from '../pictures.ts';
import { readySpace } from '../model/ready-space.ts';
import { relatedTagsFrom } from '../suggesting/related-tags.ts';
import { runOnThread } from '../thread/run-on-thread.ts';
import { queryFor, inputPicturesOf } from '../suggesting/input-pictures.ts';
import { hasWordModel } from '../words/word-model-state.ts';
import type { Workbench } from '../workbench.ts';

interface KeywordedSource {
  source: string;
  keywordTable?: string;
}

export interface EvaluationRequest extends EvaluationOptions {
  /** By default, the library's training set. */
  train?: KeywordedSource;
  /** By default, a part of the training photos is held out. */
  test?: KeywordedSource;
}

const FEWEST_PHOTOS = 10;

/** Reads keyworded pictures from outside the library. What the library lacks gets an id for this evaluation only. */
function outsideReader(workbench: Workbench, needs: Needs, work: Work) {
  const keywords: EvaluationInput['keywords'] = [...workbench.meanings.entries];
  const keywordIds = new Map(keywords.map(({ path, id }) => [path, id]));
  const pictureIds = new Map<string, number>();

  function keywordId(path: string): number {
    if (!keywordIds.has(path)) {
      keywordIds.set(path, -keywords.length - 1);
      keywords.push({ id: keywordIds.get(path)!, path, name: leafOf(path), kind: 'subjects' });
    }
    return keywordIds.get(path)!;
  }

  async function read({ source, keywordTable }: KeywordedSource): Promise<Picture[]> {
    const pictures = new Map<number, Picture>();
    for await (const input of inputPicturesOf(
      workbench,
      { sources: [source], keywordTable, descriptors: descriptorsOf(needs) },
      work,
    )) {
      if ('error' in input) {
        if (input.isSource) throw new UserError(input.error);
        work.note(`Skipped ${input.file}: ${input.error}`);
        continue;
      }
      const query = queryFor(workbench.library, input, needs);
      const id = input.contentId ?? pictureIds.get(input.hash) ?? -pictureIds.size - 1;
      pictureIds.set(input.hash, id);
      const accepted = new Set([
        ...(query?.accepted ?? []),
        ...(input.keywords ?? []).map(keywordId),
        ...(pictures.get(id)?.accepted ?? []),
      ]);
      if (query && accepted.size > 0) pictures.set(id, { ...query, id, accepted: [...accepted] });
    }
    if (pictures.size === 0)
      throw new UserError(
        `No picture of ${source} has keywords, so there is nothing to score against. Give them some, or give a keyword table too.`,
      );
    return [...pictures.values()];
  }
  return { keywords, read };
}

/** Scores annotation against keywords that people gave. It adds no photo and changes no keyword. */
export async function evaluateAnnotation(
  workbench: Workbench,
  request: EvaluationRequest,
  work: Work,
): Promise<Evaluation> {
  const { library } = workbench;
  const { train: trainSource, test: testSource, ...options } = request;
  // A table that cannot be read is better found now than after the slow part.
  await relatedTagsFrom(options.related);
  const needs = {
    ofPapers: descriptorsNeeded({ train: [], test: [] }, options),
    space: await readySpace(workbench, work),
    words: usesWords(options) && hasWordModel(),
  };
  const { keywords, read } = outsideReader(workbench, needs, work);

  const given = testSource && (await read(testSource));
  if (!trainSource) await completeDescriptors(workbench, descriptorsOf(needs), work, exampleIds(library));
  const known = trainSource
    ? await read(trainSource)
    : library.read(() => exampleIds(library).flatMap((id) => exampleOf(library, id, needs) ?? []));
  const tested = new Set(given?.map(({ id }) => id));
  const pictures = known.filter(({ id, accepted }) => accepted.length > 0 && !tested.has(id));
  if (pictures.length < FEWEST_PHOTOS) {
    const inTest = known.filter(({ id, accepted }) => accepted.length > 0 && tested.has(id)).length;
    const why =
      inTest > 0
        ? `A photo cannot both teach and be tested, which rules out ${plural(inTest, 'photo')} of ${testSource!.source}. Test on a held-out fifth instead.`
        : 'Give more photos keywords, or approve a topic.';
    throw new UserError(
      `Evaluating needs ${FEWEST_PHOTOS} training photos with keywords, and there are ${pictures.length}. ${why}`,
    );
  }

  const { likeness } = needs.space;
  const material = given
    ? { train: pictures, test: given, split: `Tested on ${testSource.source}` }
    : await holdOutTest(pictures, likeness);
  if (material.train.length === 0)
    throw new UserError(
      'Every training photo is a near copy of a held-out one, so none is left to learn from.',
    );
  // Asked here, where it shows progress, the thread finds it cached.
  if (options.related === 'flickr') await relatedTagsFrom('flickr', keywords, work);
  // Terms that no photo has cannot be scored, since nobody has said where they belong.
  const used = new Set([...material.train, ...material.test].flatMap(({ accepted }) => accepted));
  const scored = keywords.filter(({ id }) => used.has(id));
  const { meanings, vision } = workbench;
  if (needs.words) await meanings.phrases.complete(meanings.waitingOf(scored), vision, work);
  const names = needs.words ? meanings.inputFor(scored) : undefined;
  return runOnThread(
    'evaluate',
    { ...material, keywords: scored, options, likeness, names, sureFrom: sureFrom(library) },
    work,
  );
}
