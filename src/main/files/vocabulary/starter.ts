// The lists that come with Tagwright. All are model-written.
import barredList from '../../../../resources/starter/never-by-name.txt?raw';
import headingList from '../../../../resources/starter/headings.txt?raw';
import starterList from '../../../../resources/starter/vocabulary.txt?raw';
import type { Concept } from './concept.ts';
import { parseKeywordList } from './lightroom-list.ts';

/** General terms under headings, for a library that has none of its own. */
export const starterConcepts = (): Concept[] => parseKeywordList(starterList);

/** Examples, under headings, of terms that a photo must not get for its looks alone. */
export const barredConcepts = (): Concept[] => parseKeywordList(barredList);

/** Broad subjects, such as fields of study, that may name a topic though no single photo shows them. */
export const headingConcepts = (): Concept[] => parseKeywordList(headingList);
