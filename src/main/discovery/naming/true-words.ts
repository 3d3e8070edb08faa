// A word in most captions need not be in most pictures: "a man surfing" does not make "man" a keyword of every wave.
import { generalFits } from '../../annotation/names/name-odds.ts';
import { type GeneralWords, lessMean } from '../../annotation/names/names.ts';
import { type Rows, dot, rowAt } from '../../maths/rows.ts';

/** The log of a word's fit to a picture, as a share of the general terms' summed fit, from which the picture shows it. */
const SHOWS_FROM = -5.5;
const OF_PICTURES = 0.75;

/** For each word's vector, whether nearly all these pictures show it. */
export async function areTrueOf(
  pictures: Rows,
  words: Float32Array[],
  general: GeneralWords,
): Promise<boolean[]> {
  const levels = await generalFits(pictures, general);
  return words.map((word) => {
    const vector = lessMean(word, general.mean);
    const showing = levels.filter(
      (level, i) => general.likeness.sharpness * dot(vector, rowAt(pictures, i)) - level >= SHOWS_FROM,
    );
    return showing.length >= OF_PICTURES * levels.length;
  });
}
