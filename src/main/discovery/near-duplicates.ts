import type { Likeness } from '../descriptors/likeness.ts';
import { firstCopies } from '../maths/near-copies.ts';
import { dot, dotProducts, rowAt, type Rows } from '../maths/rows.ts';

/** Groups photos with their near copies. */
export async function nearDuplicates(
  texts: string[],
  vectors: Rows,
  likeness: Likeness,
): Promise<number[][]> {
  const firsts = await firstCopies(
    { count: texts.length, width: vectors.width, products: (rows) => dotProducts(rows, vectors) },
    (a, b) =>
      dot(rowAt(vectors, a), rowAt(vectors, b)) >=
      (texts[a] !== '' && texts[a] === texts[b] ? likeness.copyWithSameText : likeness.copy),
  );
  return [...Map.groupBy(firsts.keys(), (photo) => firsts[photo]).values()];
}
