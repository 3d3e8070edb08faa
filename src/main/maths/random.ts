import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Draws from [0, 1). */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin with nearly the same draws; a jump parts them.
  generator.jump();
  return () => uniformFloat32(generator);
}

/** `count` different indices below `size`, in rising order (Knuth's selection sampling). */
export function sampleIndices(size: number, count: number, random: Random): number[] {
  const chosen: number[] = [];
  for (let i = 0; i < size; i++) if (random() * (size - i) < count - chosen.length) chosen.push(i);
  return chosen;
}

export const shuffled = <Item>(items: Item[], random: Random): Item[] =>
  items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);

/** At most `count` of the items, in their order, and the same ones each time. */
export const someOf = <Item>(items: Item[], count: number): Item[] =>
  sampleIndices(items.length, count, seededRandom(0)).map((i) => items[i]!);
