/** Splits at line breaks and after full stops, of Chinese too. */
export const sentencesOf = (text: string): string[] =>
  text
    .split(/\n|(?<=[。！？])|(?<=[\p{Ll}\d)”"][.!?])\s+/u)
    .map((sentence) => sentence.trim())
    .filter(Boolean);

const BOILERPLATE = { leastLength: 20, fewestPages: 10, leastShare: 0.15 };

/** Drops the sentences that many pages repeat word for word, unless a page has nothing else. */
export function withoutBoilerplate(texts: string[]): string[] {
  const pages = texts.map(sentencesOf);
  const counts = new Map<string, number>();
  for (const page of pages)
    for (const sentence of new Set(page)) counts.set(sentence, (counts.get(sentence) ?? 0) + 1);
  const most = Math.max(BOILERPLATE.fewestPages, BOILERPLATE.leastShare * texts.length);
  const isOwn = (sentence: string) =>
    Buffer.byteLength(sentence) < BOILERPLATE.leastLength || counts.get(sentence)! < most;
  return pages.map((page) => (page.some(isOwn) ? page.filter(isOwn) : page).join('\n'));
}
