import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import type { Found, PhotoFilter } from '../../../shared/photo-filter.ts';
import { useRested } from '../../controls/use-rested.ts';
import { keptQuery, answerQuery } from '../../engine/answers.ts';

const TYPING_REST_MS = 30;
/** The word model takes longer, so a quick typist's keys are passed over. */
const PHRASE_REST_MS = 60;
const SHORTEST_PHRASE = /\p{L}{3}|\p{Script=Han}/u;

export type Match = 'shows' | 'weak';

/** What the word model adds to a search for words. */
export interface PhraseOutcome {
  isSearching: boolean;
  error: Error | null;
  textCount: number;
  showingCount: number;
  weakCount: number;
  unseen: number;
}

function joined(byText: Found, byPhrase: Found | undefined, withWeak: boolean) {
  const had = new Set(byPhrase ? [...byText.ids, ...byText.stacks.flat()] : []);
  const fresh = (ids: Int32Array = new Int32Array()) => [...ids].filter((id) => !had.has(id));
  const showing = fresh(byPhrase?.ids.subarray(0, byPhrase.weakFrom));
  const weak = fresh(byPhrase?.ids.subarray(byPhrase.weakFrom));
  const matches = new Map<number, Match>(showing.map((id) => [id, 'shows']));
  // With nothing better, the nearest photos are of more use than an empty screen.
  if (withWeak || byText.ids.length + showing.length === 0) for (const id of weak) matches.set(id, 'weak');
  const stacks = [...byText.stacks, ...(byPhrase?.stacks.filter(([id]) => matches.has(id!)) ?? [])];
  return {
    ids: [...byText.ids, ...matches.keys()],
    stacks: new Map(stacks.map((stack) => [stack[0]!, stack])),
    matches,
    counts: { textCount: byText.ids.length, showingCount: showing.length, weakCount: weak.length },
  };
}

export type Results = ReturnType<typeof joined>;

/** Matches in texts and keywords come at once. The photos that show the words follow them. A search's results hold still. */
export function useSearch(
  typed: PhotoFilter,
  { hasWordModel, withWeak }: Record<'hasWordModel' | 'withWeak', boolean>,
) {
  const filter = { ...typed, text: useRested(typed.text, TYPING_REST_MS) };
  const isSearch = Object.entries(filter).some(
    ([name, value]) => name !== 'corpusId' && name !== 'folder' && value !== undefined,
  );
  const query = (isSearch ? keptQuery : answerQuery)('findPhotos', filter);
  const {
    data: byText,
    error,
    isPlaceholderData,
  } = useQuery({ ...query, placeholderData: (earlier) => earlier });

  const words = filter.text?.trim() ?? '';
  const isPhrase = hasWordModel && SHORTEST_PHRASE.test(words) && filter.like === undefined;
  const hasRested = useRested(words, PHRASE_REST_MS) === words;
  const byPhrase = useQuery({
    ...keptQuery('findPhotos', { ...filter, text: undefined, phrase: words }),
    enabled: isPhrase && hasRested,
    // Typed again, it is asked again, since the word model may have seen more photos.
    gcTime: 0,
  });
  const added = isPhrase && !isPlaceholderData ? byPhrase.data : undefined;
  const results = useMemo(() => byText && joined(byText, added, withWeak), [byText, added, withWeak]);

  const [key, setKey] = useState('');
  if (byText && !isPlaceholderData && JSON.stringify(filter) !== key) setKey(JSON.stringify(filter));
  const phrase: PhraseOutcome | undefined =
    isPhrase && results
      ? {
          ...results.counts,
          isSearching: !added && !byPhrase.error,
          error: byPhrase.error,
          unseen: added?.unseen ?? 0,
        }
      : undefined;
  return { results, key, error, isSearch, isSearching: !error && (isPlaceholderData || !byText), phrase };
}
