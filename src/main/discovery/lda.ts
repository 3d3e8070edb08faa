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
  /** Each word's theme, document by document. */
  assignments: Int32Array[];
}

export interface LdaInput {
  /** Each a list of word numbers. */
  documents: Int32Array[];
  vocabularySize: number;
  /** For each document, the themes that its words start in and its prior leans to, if any. */
  likelyThemes: number[][];
}

/**
 * Latent Dirichlet allocation by collapsed Gibbs sampling (Griffiths and Steyvers 2004). A word has few themes, so a
 * draw weighs those alone, and all the others only when it falls in the small share of β (Yao, Mimno and McCallum 2009).
 */
export function sampleThemes(
  { documents, vocabularySize, likelyThemes }: LdaInput,
  { themes, sweeps, alpha, beta, lean }: LdaSettings,
  random: Random,
  onSweep: (done: number) => void = () => {},
): ThemeModel {
  // For each word: how many themes it has, and then each of them with its count.
  const starts = new Int32Array(vocabularySize + 1);
  for (const words of documents) for (const word of words) starts[word + 1]!++;
  for (let word = 0; word < vocabularySize; word++)
    starts[word + 1] = starts[word]! + 1 + 2 * Math.min(starts[word + 1]!, themes);
  const lists = new Int32Array(starts[vocabularySize]!);
  const themeTotals = new Int32Array(themes);

  function countIn(start: number, theme: number): void {
    const end = start + 1 + 2 * lists[start]!;
    let at = start + 1;
    while (at < end && lists[at] !== theme) at += 2;
    if (at === end) {
      lists[start]!++;
      lists[at] = theme;
      lists[at + 1] = 0;
    }
    lists[at + 1]!++;
  }

  const assignments = documents.map((words, document) =>
    words.map((word) => {
      const likely = likelyThemes[document]!;
      const draw = random();
      const theme = likely[Math.floor(draw * likely.length)] ?? Math.floor(draw * themes);
      countIn(starts[word]!, theme);
      themeTotals[theme]!++;
      return theme;
    }),
  );

  // n_dk + α_dk
  const inDocument = new Float64Array(themes);
  // (n_dk + α_dk) / (n_k + Vβ), which changes for two themes when a word moves.
  const factors = new Float64Array(themes);
  const smoothing = vocabularySize * beta;

  function resample(words: Int32Array, assigned: Int32Array, likely: number[]): void {
    inDocument.fill(alpha);
    for (const theme of likely) inDocument[theme]! += (lean * words.length) / likely.length;
    for (let i = 0; i < assigned.length; i++) inDocument[assigned[i]!]!++;
    let factorSum = 0;
    for (let k = 0; k < themes; k++) factorSum += factors[k] = inDocument[k]! / (themeTotals[k]! + smoothing);

    for (let i = 0; i < words.length; i++) {
      const start = starts[words[i]!]!;
      const end = start + 1 + 2 * lists[start]!;
      const old = assigned[i]!;
      const withIt = factors[old]!;
      const without = (inDocument[old]! - 1) / (themeTotals[old]! - 1 + smoothing);
      let ofWord = 0;
      let own = 0;
      for (let at = start + 1; at < end; at += 2) {
        ofWord += factors[lists[at]!]! * lists[at + 1]!;
        own += at & -Number(lists[at] === old);
      }
      const staying = without * (lists[own + 1]! - 1 + beta);
      ofWord -= withIt * lists[own + 1]!;
      let draw = random() * (staying + ofWord + beta * (factorSum - withIt)) - staying;
      if (draw < 0) continue;

      factors[old] = 0;
      let theme = 0;
      if (draw < ofWord) {
        let at = start + 1;
        while (at < end - 2 && (draw -= factors[lists[at]!]! * lists[at + 1]!) >= 0) at += 2;
        theme = lists[at]!;
      } else
        for (draw = (draw - ofWord) / beta; theme < themes - 1 && (draw -= factors[theme]!) >= 0;) theme++;

      if (--lists[own + 1]! === 0) {
        lists[own] = lists[end - 2]!;
        lists[own + 1] = lists[end - 1]!;
        lists[start]!--;
      }
      inDocument[old]!--;
      themeTotals[old]!--;
      factors[old] = without;
      countIn(start, (assigned[i] = theme));
      factorSum += without - withIt - factors[theme]!;
      factorSum += factors[theme] = ++inDocument[theme]! / (++themeTotals[theme]! + smoothing);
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
  const wordThemes = new Int32Array(vocabularySize * themes);
  documents.forEach((words, document) =>
    words.forEach((word, i) => wordThemes[word * themes + assignments[document]![i]!]!++),
  );
  return { documentThemes, wordThemes, assignments };
}
