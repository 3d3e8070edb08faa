import { Tokenizer } from '@huggingface/tokenizers';
import { tokenFinder, SPACE } from '../models/possible-tokens.ts';

interface Published {
  model: { vocab: Record<string, number>; merges: [string, string][] };
}

interface Packed {
  /** The publisher's, less the tokens, the merges, and the tokens that only control the model. */
  settings: { model: object };
  /** By id. */
  tokens: string[];
}

/** The settings and tokens as JSON, and for each merge in its order the ids of its left and its right part. */
export function packTokenizer(json: string): { tokens: string; merges: Uint8Array } {
  const { model, ...rest } = JSON.parse(json) as Published;
  const tokens: string[] = [];
  for (const [token, id] of Object.entries(model.vocab)) tokens[id] = token;
  const settings = { ...rest, added_tokens: [], model: { ...model, vocab: {}, merges: [] } };
  const merges = Int32Array.from(model.merges.flat(), (token) => model.vocab[token]!);
  return {
    tokens: JSON.stringify({ settings, tokens } satisfies Packed),
    merges: new Uint8Array(merges.buffer),
  };
}

/** Gives a text's ids, with the id that ends it. */
export function unpackTokenizer(json: string, mergeBytes: Uint8Array): (text: string) => number[] {
  const { settings, tokens } = JSON.parse(json) as Packed;
  const merges = new Int32Array(new Uint8Array(mergeBytes).buffer);
  const tokensIn = tokenFinder(tokens);
  const always = tokens
    .slice(0, 1000)
    .flatMap((token, id) => (/^<(0x..|pad|eos|unk)>$/.test(token) ? id : []));

  return (text) => {
    const ids = tokensIn(text.replaceAll(' ', SPACE));
    const vocab = [...always, ...ids].map((id) => [tokens[id]!, id] as const);
    const isPossible = new Uint8Array(tokens.length);
    for (const id of ids) isPossible[id] = 1;
    const possible: string[][] = [];
    for (let i = 0; i < merges.length; i += 2)
      if (isPossible[merges[i]!] && isPossible[merges[i + 1]!])
        possible.push([tokens[merges[i]!]!, tokens[merges[i + 1]!]!]);
    const model = { ...settings.model, vocab: Object.fromEntries(vocab), merges: possible };
    return new Tokenizer({ ...settings, model }, {}).encode(text).ids;
  };
}
