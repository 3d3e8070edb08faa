import { Tokenizer } from '@huggingface/tokenizers';
import { tokenFinder, SPACE } from '../models/possible-tokens.ts';

interface Published {
  normalizer: object;
  model: { vocab: [token: string, score: number][] };
}

interface Packed {
  /** The publisher's, less the tokens. */
  settings: { model: object };
  tokens: string[];
  scores: number[];
}

/** Start, padding, end and unknown, which keep their ids among any few tokens. */
const SPECIAL = [0, 1, 2, 3];

export function packTokenizer(json: string): string {
  const { model, ...rest } = JSON.parse(json) as Published;
  const settings = { ...rest, normalizer: null, added_tokens: [], model: { ...model, vocab: [] } };
  const tokens = model.vocab.map(([token]) => token);
  return JSON.stringify({
    settings,
    tokens,
    scores: model.vocab.map(([, score]) => Math.round(1e3 * score) / 1e3),
  } satisfies Packed);
}

/** Gives a text's ids, with those that start and end it. */
export function unpackTokenizer(json: string): (text: string) => number[] {
  const { settings, tokens, scores } = JSON.parse(json) as Packed;
  const tokensIn = tokenFinder(tokens);
  return (given) => {
    const text = given.normalize('NFKC');
    const ids = [...new Set([...SPECIAL, ...tokensIn(` ${text}`.replace(/\s+/g, SPACE))])];
    const model = { ...settings.model, vocab: ids.map((id) => [tokens[id], scores[id]]) };
    return new Tokenizer({ ...settings, model }, {}).encode(text).ids.map((place) => ids[place]!);
  };
}
