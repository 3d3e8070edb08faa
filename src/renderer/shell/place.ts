import type { Screen } from '../../shared/contract.ts';
import type { Overview } from '../../shared/domain.ts';

/** What the window shows. */
export interface Place {
  screen: Screen;
  corpusId?: number;
  topicId?: number;
  /** Photos are reviewed one by one unless this says otherwise. */
  review?: 'keyword' | 'doubts';
  /** The keyword to review, or whose photos to show. */
  keyword?: string;
  /** A discovery has just been started, and its first topic is wanted. */
  awaitsRun?: boolean;
  /** A keyword to teach. */
  teach?: string;
}

export type GoTo = (place: Place) => void;

export interface ScreenProps {
  overview: Overview;
  place: Place;
  goTo: GoTo;
}
