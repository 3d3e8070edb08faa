import { createRequire } from 'node:module';

// Our own for English, where the common list also drops subjects such as "fire", "home" and "computer".
const ENGLISH = `
  a about above across actually after again against all almost along already also although always am among an and
  another any anyone anything are aren't around as at away be became because become becomes been before behind
  being below beside besides between beyond both but by came can can't cannot come comes could did didn't do does
  doesn't doing don't done down due during each eight either else enough especially etc even ever every few first
  five for four from further get gets give given gives go goes going got had has have having he hence her here hers
  herself him himself his how however i if in include included includes including indeed inside instead into is
  isn't it its itself just last later least less let like likely made make makes making many may me might more most
  much must my near nearly neither never next nine no none nor not now of off often on once one ones only onto or
  other others our out outside over own per perhaps quite rather really said same say says second several shall she
  should since six so some someone something sometimes still such take taken takes ten than that the their them
  themselves then there therefore these they third this those though three through throughout thus to together too
  toward towards two under until up upon us use used uses using usually various very via was we well were
  what when where whereas whether which while who whom whose why will with within without won't would yet you your
  able approximately called certain consist consists contain containing contains describe describes different
  far find found good great help helps known lot million billion thousand hundred need needs note possible provide
  provides represent representing represents seem seems similar simple simply think try want year years`;

// What captions say about a picture as a picture.
const ENGLISH_CAPTIONS = `
  bottom caption click com courtesy credit depicted depicts diagram drawn example examples fig figure html http
  https illustrated illustrates illustration image images img indicated indicates jpeg jpg labeled labelled left
  link lower modification panel part photo photograph photos picture pictured pictures png right see seen show showing
  shown shows top upper www flickr wikimedia 图为 新华社 记者`;

const english = new Set(`${ENGLISH} ${ENGLISH_CAPTIONS}`.trim().split(/\s+/));
/** Running text is about half stop words. A list of tags may hit a few of some language by chance. */
const LEAST_SHARE = 0.15;
const LEAST_HITS = 3;

let languagesOfWord: Map<string, string[]> | undefined;

function indexLanguages(): Map<string, string[]> {
  const lists = createRequire(import.meta.url)('stopwords-iso') as Record<string, string[]>;
  const index = new Map<string, string[]>();
  for (const [language, words] of Object.entries({ ...lists, en: [...english] })) {
    for (const word of words) index.set(word, [...(index.get(word) ?? []), language]);
  }
  return index;
}

/** The ISO 639-1 code of the language that a text's stop words point to. In doubt it is English. */
export function languageOf(words: string[]): string {
  if (words.length < LEAST_HITS) return 'en';
  const index = (languagesOfWord ??= indexLanguages());
  const hits = new Map<string, number>([['en', 0]]);
  for (const word of words) {
    for (const language of index.get(word) ?? []) hits.set(language, (hits.get(language) ?? 0) + 1);
  }
  const [language, count] = [...hits].reduce((best, other) => (other[1] > best[1] ? other : best));
  return count >= Math.max(LEAST_HITS, LEAST_SHARE * words.length, 2 * hits.get('en')!) ? language : 'en';
}

/** English stop words count in every language. So "war" and "die" are dropped from German and kept in English. */
export const isStopWord = (word: string, language: string): boolean =>
  english.has(word) || (language !== 'en' && (languagesOfWord!.get(word)?.includes(language) ?? false));
