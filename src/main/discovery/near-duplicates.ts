import { dotProducts, rowAt, rowRange, type Rows } from '../maths/rows.ts';

/** A copy that was resized or saved again. With the same text, a slight crop is one too. */
const COPY = 0.97;
const COPY_WITH_SAME_TEXT = 0.93;
const PHOTOS_AT_ONCE = 256;

/** Groups photos with their near copies. Each is tied to its group's first, so a slow pan does not chain. */
export async function nearDuplicates(texts: string[], vectors: Rows): Promise<number[][]> {
  const groups = new Map<number, number[]>();
  for (let start = 0; start < texts.length; start += PHOTOS_AT_ONCE) {
    const end = Math.min(start + PHOTOS_AT_ONCE, texts.length);
    const block = await dotProducts(rowRange(vectors, start, end), rowRange(vectors, 0, end));
    for (let photo = start; photo < end; photo++) {
      const first = rowAt(block, photo - start).findIndex(
        (similarity, other) =>
          similarity >= COPY_WITH_SAME_TEXT &&
          groups.has(other) &&
          (similarity >= COPY || (texts[photo] !== '' && texts[photo] === texts[other])),
      );
      if (first >= 0) groups.get(first)!.push(photo);
      else groups.set(photo, [photo]);
    }
  }
  return [...groups.values()];
}
