import { Matrix } from 'ml-matrix';
import { largest } from '../maths/largest.ts';
import { dotProducts, rowAt, rowCount, rowRange, selectRows, type Rows } from '../maths/rows.ts';

export interface Lookalike {
  photo: number;
  similarity: number;
}

const PHOTOS_AT_ONCE = 512;
/** A page of any length has a word of every theme, so a theme counts as present only above this share. */
const PRESENT_SHARE = 0.1;

/** The picture-to-picture relation (Wang §4.2), kept sparse: each photo's most similar among the `candidates`. */
export async function similarPhotos(
  vectors: Rows,
  candidates: number[],
  count = Math.min(8, Math.ceil(Math.sqrt(rowCount(vectors)) / 2)),
): Promise<Lookalike[][]> {
  const others = selectRows(vectors, candidates);
  const neighbours: Lookalike[][] = [];
  for (let start = 0; start < rowCount(vectors); start += PHOTOS_AT_ONCE) {
    const block = await dotProducts(rowRange(vectors, start, start + PHOTOS_AT_ONCE), others);
    for (let i = 0; i < rowCount(block); i++) {
      const row = rowAt(block, i);
      const nearest = largest(row, count + 1).map((j) => ({ photo: candidates[j]!, similarity: row[j]! }));
      neighbours.push(nearest.filter(({ photo }) => photo !== start + i).slice(0, count));
    }
  }
  return neighbours;
}

/** The theme-to-theme relation S: Wang Eq. 2. It is not symmetric. */
export function themeCooccurrence(documentThemes: Rows): Matrix {
  const documents = rowCount(documentThemes);
  const themes = documentThemes.width;
  const both = Matrix.zeros(themes, themes);
  for (let document = 0; document < documents; document++) {
    const shares = rowAt(documentThemes, document);
    const present = [...shares.keys()].filter((theme) => shares[theme]! > PRESENT_SHARE);
    for (const i of present) for (const j of present) both.set(i, j, both.get(i, j) + 1);
  }

  const ratio = (part: number, whole: number) => (whole > 0 ? part / whole : 0);
  return Matrix.zeros(themes, themes).apply(function (this: Matrix, i, j) {
    const together = both.get(i, j);
    const withJ = both.get(j, j);
    const neither = documents - both.get(i, i) - withJ + together;
    const agreeing = together + neither;
    const presence = ratio(together, agreeing) * ratio(together, withJ);
    this.set(i, j, presence + ratio(neither, agreeing) * ratio(neither, documents - withJ));
  });
}

/** The theme-to-picture relation A: Wang Eq. 3, over each photo and its neighbours, weighed by similarity. */
export function themeRelevance(
  documentThemes: Rows,
  neighbours: Lookalike[][],
  weightOf: (similarity: number) => number,
): Matrix {
  const relevance = Matrix.zeros(documentThemes.width, neighbours.length);
  for (const [photo, near] of neighbours.entries()) {
    const similar = [{ photo, similarity: 1 }, ...near];
    const total = similar.reduce((sum, { similarity }) => sum + weightOf(similarity), 0);
    for (const other of similar) {
      const weight = weightOf(other.similarity) / total;
      rowAt(documentThemes, other.photo).forEach((share, theme) =>
        relevance.set(theme, photo, relevance.get(theme, photo) + weight * share),
      );
    }
  }
  return relevance;
}
