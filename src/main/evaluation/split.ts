import type { Picture } from '../annotation/picture.ts';
import { hasManyFolders } from '../annotation/shoots.ts';
import type { Likeness } from '../descriptors/likeness.ts';
import { sampleIndices, seededRandom, shuffled } from '../maths/random.ts';
import { dotProducts, rowAt, stackRows } from '../maths/rows.ts';

const TEST_SHARE = 0.2;
const MOST_TESTED = 1000;
const AT_ONCE = 2000;

async function withoutBurstsOf(test: Picture[], train: Picture[], { burst }: Likeness): Promise<Picture[]> {
  const rowsOf = (pictures: Picture[]) =>
    stackRows(
      pictures.map(({ vector }) => vector),
      test[0]!.vector.length,
    );
  const tested = rowsOf(test);
  const kept = [] as Picture[];
  for (let start = 0; start < train.length; start += AT_ONCE) {
    const some = train.slice(start, start + AT_ONCE);
    const similarities = await dotProducts(rowsOf(some), tested);
    kept.push(...some.filter((_, i) => rowAt(similarities, i).every((similarity) => similarity <= burst)));
  }
  return kept;
}

/** Holds out a fifth: whole folders where there are many. A test photo's copies and burst leave the training set. */
export async function holdOutTest(
  pictures: Picture[],
  likeness: Likeness,
): Promise<{ train: Picture[]; test: Picture[]; split: string }> {
  const random = seededRandom(0);
  const byFolder = hasManyFolders(pictures);
  const units = Map.groupBy(pictures, ({ id, folder }) => (byFolder ? folder : id));
  const wanted = Math.min(TEST_SHARE * pictures.length, 5 * MOST_TESTED);
  const held: Picture[][] = [];
  const rest: Picture[][] = [];
  let heldCount = 0;
  for (const unit of shuffled([...units.values()], random)) {
    (heldCount < wanted ? held : rest).push(unit);
    heldCount += unit.length;
  }
  const all = held.flat();
  const test = sampleIndices(all.length, MOST_TESTED, random).map((i) => all[i]!);
  const split = `${byFolder ? `${held.length} whole folders` : 'Photos'} held out at random, with their bursts`;
  return { train: await withoutBurstsOf(test, rest.flat(), likeness), test, split };
}
