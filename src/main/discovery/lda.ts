import type { Random } from '../maths/random.ts';
import { rowAt, zeroRows, type Rows } from '../maths/rows.ts';

export interface LdaSettings {
  themes: number;
  sweeps: number;
  alpha: number;
  beta: number;
  /** Added to α for a document's likely themes, as a share of its length. */
  lean: number;
}

export interface ThemeModel {
  /** Documents × themes: p(z | d). */
  documentThemes: Rows;
  /** Words × themes: how often each word was assigned to each theme. */
  wordThemes: Int32Array;
}

export interface LdaInput {
  /** Each a list of word numbers. */
  documents: Int32Array[];
  vocabularySize: number;
  /** For each document, the themes that its words start in and its prior leans to, if any. */
  likelyThemes: number[][];
}

/** Latent Dirichlet allocation by collapsed Gibbs sampling (Griffiths and Steyvers 2004). */
export function sampleThemes(
  { documents, vocabularySize, likelyThemes }: LdaInput,
  { themes, sweeps, alpha, beta, lean }: LdaSettings,
  random: Random,
  onSweep: (done: number) => void = () => {},
): ThemeModel {
  const wordThemes = new Int32Array(vocabularySize * themes);
  const themeTotals = new Int32Array(themes);
  const assignments = documents.map((words, document) =>
    words.map((word) => {
      const likely = likelyThemes[document]!;
      const draw = random();
      const theme = likely[Math.floor(draw * likely.length)] ?? Math.floor(draw * themes);
      wordThemes[word * themes + theme]!++;
      themeTotals[theme]!++;
      return theme;
    }),
  );

  // n_dk + α_dk
  const inDocument = new Float64Array(themes);
  // (n_dk + α_dk) / (n_k + Vβ), which changes for two themes a draw.
  const factors = new Float64Array(themes);
  const cumulative = new Float64Array(themes);
  const smoothing = vocabularySize * beta;

  function resample(words: Int32Array, assigned: Int32Array, likely: number[]): void {
    inDocument.fill(alpha);
    for (const theme of likely) inDocument[theme]! += (lean * words.length) / likely.length;
    for (let i = 0; i < assigned.length; i++) inDocument[assigned[i]!]!++;
    for (let k = 0; k < themes; k++) factors[k] = inDocument[k]! / (themeTotals[k]! + smoothing);
    for (let i = 0; i < words.length; i++) {
      const row = words[i]! * themes;
      let theme = assigned[i]!;
      wordThemes[row + theme]!--;
      factors[theme] = --inDocument[theme]! / (--themeTotals[theme]! + smoothing);
      let total = 0;
      for (let k = 0; k < themes; k++) cumulative[k] = total += factors[k]! * (wordThemes[row + k]! + beta);
      const draw = random() * total;
      // Most words stay where they were, so that is tried first.
      if (draw >= cumulative[theme]! || (theme > 0 && draw < cumulative[theme - 1]!)) {
        for (theme = 0; theme < themes - 1 && cumulative[theme]! <= draw;) theme++;
      }
      assigned[i] = theme;
      wordThemes[row + theme]!++;
      factors[theme] = ++inDocument[theme]! / (++themeTotals[theme]! + smoothing);
    }
  }

  const documentThemes = zeroRows(documents.length, themes);
  const burnIn = Math.floor(sweeps / 2);
  for (let sweep = 0; sweep < sweeps; sweep++) {
    for (const [document, words] of documents.entries()) {
      resample(words, assignments[document]!, likelyThemes[document]!);
      if (sweep < burnIn) continue;
      // Wang Eq. 1, averaged over the sweeps after the burn-in.
      const shares = rowAt(documentThemes, document);
      const divisor = inDocument.reduce((sum, count) => sum + count) * (sweeps - burnIn);
      for (let k = 0; k < themes; k++) shares[k]! += inDocument[k]! / divisor;
    }
    onSweep(sweep + 1);
  }
  return { documentThemes, wordThemes };
}
