import type { Overview } from '../../shared/domain.ts';
import type { Screen } from '../../shared/places.ts';

/** What the window shows. */
export interface Place {
  screen: Screen;
  corpusId?: number;
  /** Only the photos under it. */
  folder?: string;
  topicId?: number;
  /** Photos that were selected in Explore. */
  photoIds?: number[];
  /** Photos are reviewed one by one unless this says otherwise. */
  review?: 'queue' | 'keyword' | 'doubts';
  /** The keyword to review, or whose photos to show. */
  keyword?: string;
  /** A discovery has just been started, and its first topic is wanted. */
  awaitsRun?: boolean;
  /** Only the proposed terms of the vocabulary. */
  showsProposed?: boolean;
  /** A keyword to teach. */
  teach?: string;
}

/** Going back to Photos from another screen returns to the review that was left there. */
export function travel(
  { place, left }: { place: Place; left?: Place },
  to: Place,
): { place: Place; left?: Place } {
  if (place.screen === 'photos') return { place: to, left: place.review && place };
  const isBack = to.screen === 'photos' && Object.keys(to).length === 1;
  return { place: (isBack && left) || to, left };
}

export type GoTo = (place: Place) => void;

export interface ScreenProps {
  overview: Overview;
  place: Place;
  goTo: GoTo;
}
