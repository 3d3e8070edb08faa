// The lists that come with Tagwright. Both are model-written.
import barredList from '../../../../resources/starter/never-by-name.txt?raw';
import starterList from '../../../../resources/starter/vocabulary.txt?raw';
import type { Concept } from './concept.ts';
import { parseKeywordList } from './lightroom-list.ts';

/** General terms under headings, for a library that has none of its own. */
export const starterConcepts = (): Concept[] => parseKeywordList(starterList);

/** Examples, under headings, of terms that a photo must not get for its looks alone. */
export const barredConcepts = (): Concept[] => parseKeywordList(barredList);
