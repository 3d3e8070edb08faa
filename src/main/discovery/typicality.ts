import { largest } from '../maths/largest.ts';
import { type Rows, meanVector, rowAt, dot } from '../maths/rows.ts';
import { standardiser } from '../maths/standardiser.ts';
import type { HeldPhrases } from '../text/phrases.ts';
import { countTexts } from './topic-keywords.ts';

/** For each of a group's texts, how far its phrases are those that tell the group from the rest. */
export function wordTypicality(counted: HeldPhrases, photos: number[]): number[] {
  const { phrases, held } = counted;
  const counts = countTexts(counted, photos);
  const others = Math.max(held.length - photos.length, 1);
  const lead = (phrase: number) =>
    (counts[phrase]! - 1) / photos.length - (phrases[phrase]!.textCount - counts[phrase]!) / others;
  return photos.map(
    (photo) =>
      held[photo]!.reduce((sum, phrase) => sum + lead(phrase), 0) / Math.sqrt(held[photo]!.length || 1),
  );
}

/** By looks and by words alike, since one diagram looks much like another. `byWords` is in the order of `photos`. */
export function typicalFirst(photos: number[], vectors: Rows, byWords: number[]): number[] {
  const mean = meanVector(photos.map((photo) => rowAt(vectors, photo)));
  const byLooks = photos.map((photo) => dot(rowAt(vectors, photo), mean));
  const [ofLooks, ofWords] = [standardiser(byLooks), standardiser(byWords)];
  const typicality = byLooks.map((value, i) => ofLooks(value) + ofWords(byWords[i]!));
  return largest(typicality, photos.length).map((i) => photos[i]!);
}
