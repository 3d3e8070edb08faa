import { leafOf, tidyKeyword } from '../../../shared/keyword-path.ts';
import type { PlannedKeyword, TopicKeyword } from '../../../shared/topics.ts';
import { listKeywords } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { isVocabularyClosed } from '../../library/settings.ts';
import { allStems } from '../../text/words.ts';

type Word = Pick<TopicKeyword, 'keyword' | 'mapsTo' | 'asSynonym'>;

/**
 * What a topic's words become in the vocabulary. Each finds a term by its mapping, by its path in any case, or by a
 * synonym. A closed vocabulary also matches a term's own name, singular or plural, where only one term has it, and
 * takes anything else as a candidate.
 */
function resolveTerms(library: Library, words: Word[]): PlannedKeyword[] {
  const keywords = listKeywords(library);
  const isClosed = isVocabularyClosed(library);
  const loosely = (text: string) => allStems(text).join(' ') || text;
  const byName = isClosed ? Map.groupBy(keywords, ({ name }) => loosely(name)) : undefined;

  function find(path: string) {
    const lower = path.toLowerCase();
    const searches = [
      keywords.filter((one) => one.path === path),
      keywords.filter((one) => one.path.toLowerCase() === lower),
      keywords.filter(({ synonyms }) => synonyms.some((name) => name.toLowerCase() === lower)),
      byName?.get(loosely(path)) ?? [],
    ];
    return searches.find(({ length }) => length === 1)?.[0];
  }

  const terms = words.map(({ keyword: word, mapsTo, asSynonym }): PlannedKeyword => {
    const wanted = tidyKeyword(mapsTo ?? word);
    const found = find(wanted);
    const ofOld = found?.isProposed ? 'candidate' : mapsTo && asSynonym ? 'synonym' : 'existing';
    return { word, keyword: found?.path ?? wanted, status: found ? ofOld : isClosed ? 'candidate' : 'new' };
  });
  // Two words may mean one term. A synonym must still be recorded.
  return terms.filter(
    (term, i) =>
      term.status === 'synonym' ||
      !terms.slice(0, i).some(({ keyword }) => keyword.toLowerCase() === term.keyword.toLowerCase()),
  );
}

/** The name first. A sense does not take back the word that it is a sense of. */
export function termsOfTopic(
  library: Library,
  name: string,
  keywords: TopicKeyword[],
  ambiguous: string | null,
): PlannedKeyword[] {
  const named = keywords.find(({ keyword }) => keyword === name) ?? { keyword: name };
  const terms = resolveTerms(library, [named, ...keywords.filter((word) => word.ticked && word !== named)]);
  const stemsOf = (path: string) => allStems(leafOf(path)).join();
  return terms.filter(
    ({ keyword }, i) => i === 0 || ambiguous === null || stemsOf(keyword) !== stemsOf(ambiguous),
  );
}
