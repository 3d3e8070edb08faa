import { firstCopies } from '../maths/near-copies.ts';
import { dot, dotProducts, rowAt, type Rows } from '../maths/rows.ts';

/** A copy that was resized or saved again. With the same text, a slight crop is one too. */
const COPY = 0.97;
const COPY_WITH_SAME_TEXT = 0.93;

/** Groups photos with their near copies. */
export async function nearDuplicates(texts: string[], vectors: Rows): Promise<number[][]> {
  const firsts = await firstCopies(
    { count: texts.length, width: vectors.width, products: (rows) => dotProducts(rows, vectors) },
    (a, b) =>
      dot(rowAt(vectors, a), rowAt(vectors, b)) >=
      (texts[a] !== '' && texts[a] === texts[b] ? COPY_WITH_SAME_TEXT : COPY),
  );
  return [...Map.groupBy(firsts.keys(), (photo) => firsts[photo]).values()];
}
