import { leafOf } from '../../../../shared/keyword-path.ts';
import type { Work } from '../../../../shared/work.ts';
import { proseOf } from '../../../annotation/index/text-index.ts';
import { comparableName } from '../../../annotation/vocabulary.ts';
import type { GroupWords } from '../../../discovery/discover.ts';
import type { GroupMeaning } from '../../../discovery/naming/rank-names.ts';
import { textsOfPhoto } from '../../../library/corpora.ts';
import type { Library } from '../../../library/library.ts';
import { keywordsOfPhoto } from '../../../library/photo-keywords.ts';
import { getPhotos } from '../../../library/photos.ts';
import { contentIdsOf } from '../../../library/search-photos.ts';
import { someOf } from '../../../maths/random.ts';
import { type Rows, stackRows, scaleToLength, meanVector } from '../../../maths/rows.ts';
import { WORD_SPACE, SENTENCE_SPACE } from '../../../spaces/spaces.ts';
import { languageOf } from '../../../text/stop-words.ts';
import { allWords } from '../../../text/words.ts';
import { storedVector } from '../../pictures.ts';
import { runSecondPass } from '../../words/second-pass.ts';
import type { Workbench } from '../../workbench.ts';

/** So many of a group's photos stand for it. Each new one takes the word model as long as eight texts take the sentence model. */
const SAMPLE = { texts: 10, pictures: 48, newPictures: 16, newPicturesBesideTexts: 5 };
/** A word in fewer of a group's texts is beside the point. */
const RECURS_FROM = 0.2;
const LEAST_SHARE_WITH_TEXT = 1 / 3;
/** Shorter than this, it is a number or a file's name. */
const SHORTEST_TEXT = 8;
const BRIEF_CHARACTERS = 600;
/** Sub-topics are many and narrow, and reading their texts is most of what naming costs. */
const OF_SUB_TOPIC = { texts: 4, phrases: 10 };

export interface Group extends GroupWords {
  photos: number[];
  isSubTopic?: boolean;
}

/** Some of a group's texts, or none if too few of its photos have one. */
export function sampleTexts(
  library: Library,
  corpusId: number | null,
  { photos, isSubTopic }: Group,
): string[] {
  const sample = getPhotos(library, someOf(photos, 3 * SAMPLE.texts));
  const texts = sample.flatMap((photo) => {
    const text = textsOfPhoto(library, photo.id, corpusId ?? undefined)
      .flatMap((one) => [proseOf(one), one.tags ?? ''])
      .join('\n')
      .trim();
    const keywords = keywordsOfPhoto(library, photo.id).flatMap(({ state, origin, keyword }) =>
      state === 'accepted' && origin !== 'topic' ? leafOf(keyword) : [],
    );
    const all = [text, keywords.join(', ')].join('\n').trim();
    return all.length >= SHORTEST_TEXT ? all : [];
  });
  return texts.length >= LEAST_SHARE_WITH_TEXT * sample.length
    ? someOf(texts, (isSubTopic ? OF_SUB_TOPIC : SAMPLE).texts)
    : [];
}

/** The word vectors of some of a group's pictures. Those that the word model has not seen yet, it sees now. */
export async function samplePictures(
  workbench: Workbench,
  { photos }: Group,
  hasTexts: boolean,
  work: Work,
): Promise<Rows> {
  const { library } = workbench;
  const contentIds = [...new Set(contentIdsOf(library, someOf(photos, SAMPLE.pictures)))];
  const wanted = someOf(contentIds, hasTexts ? SAMPLE.newPicturesBesideTexts : SAMPLE.newPictures);
  await runSecondPass(workbench, { ...work, report: () => {}, note: () => {} }, { contentIds: wanted });
  return stackRows(
    contentIds.flatMap((id) => storedVector(library, id, WORD_SPACE) ?? []),
    WORD_SPACE.width,
  );
}

function isEnglish(texts: string[]): boolean {
  const text = texts.join('\n');
  return (
    languageOf(allWords(text)) === 'en' &&
    (text.match(/[a-z]/gi)?.length ?? 0) >= 0.8 * (text.match(/\p{L}/gu)?.length ?? 0)
  );
}

function recurringWords({ phrases }: Group, texts: string[]): Set<string> {
  const wordsOf = (text: string) => [...new Set(comparableName(text).split(' '))];
  const inTexts = Map.groupBy(texts.flatMap(wordsOf), (word) => word);
  return new Set([
    ...inTexts.values().flatMap((same) => (same.length > RECURS_FROM * texts.length ? same : [])),
    ...phrases.flatMap(({ text, share }) => (share > RECURS_FROM ? wordsOf(text) : [])),
  ]);
}

export async function groupMeaning(
  workbench: Workbench,
  group: Group,
  texts: string[],
  pictures: Rows,
  work: Work,
): Promise<GroupMeaning> {
  const { vision, meanings } = workbench;
  const size = group.photos.length;
  if (texts.length === 0)
    return { size, isEnglish: true, isBrief: true, words: new Set(), pictures, phrases: [] };
  const vectors = await Promise.all(texts.map((text) => vision.embedText(SENTENCE_SPACE, text, work)));
  const phrases = group.isSubTopic ? group.phrases.slice(0, OF_SUB_TOPIC.phrases) : group.phrases;
  await meanings.sentences.complete(
    phrases.map(({ text }) => text),
    vision,
    { ...work, report: () => {} },
  );
  return {
    size,
    text: scaleToLength(meanVector(vectors)),
    isEnglish: isEnglish(texts),
    isBrief: texts.join('').length < BRIEF_CHARACTERS * texts.length,
    words: recurringWords(group, texts),
    pictures,
    phrases: phrases.map((phrase) => ({ ...phrase, vector: meanings.sentences.get(phrase.text)! })),
  };
}
