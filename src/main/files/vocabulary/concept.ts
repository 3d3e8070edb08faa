import type { Translation } from '../../../shared/domain.ts';

/** A term of a vocabulary file. */
export interface Concept {
  /** What `parents` refer to it by. */
  key: string;
  name: string;
  /** Its path goes through the first. */
  parents: string[];
  synonyms: string[];
  translations: Translation[];
  uri?: string;
  language?: string;
  scopeNote?: string;
  isHeading?: boolean;
}

export const MOST_CONCEPTS = 500_000;

export function checkCount(count: number): void {
  if (count > MOST_CONCEPTS) throw new Error(`It has more than ${MOST_CONCEPTS.toLocaleString('en')} terms`);
}
