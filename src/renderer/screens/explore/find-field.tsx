import { useEffect, useEffectEvent, useState } from 'react';
import type { PhotosFound } from '../../../shared/exploration.ts';
import { plural } from '../../../shared/plural.ts';
import { SearchField } from '../../controls/search-field.tsx';
import { useRested } from '../../controls/use-rested.ts';
import { ask, showProblem } from '../../engine/requests.ts';

const TYPING_REST_MS = 250;

function outcomeOf({ ids, byWords, unseen }: PhotosFound): string {
  const unsearched = unseen > 0 ? ` The word model has not seen ${plural(unseen, 'picture')}.` : '';
  if (ids.length === 0) return `No photo has that.${unsearched}`;
  return `Found ${byWords} by their words${ids.length > byWords ? `, and ${ids.length - byWords} more by what they show` : ''}.${unsearched}`;
}

interface Props {
  runId: number;
  /** The words that made the selection, if any did. */
  foundBy?: string;
  onFound: (photoIds: number[], foundBy?: string) => void;
}

/** Selects the photos that have some words at once, and then adds those that show them. */
export function FindField({ runId, foundBy, onFound }: Props) {
  const [typed, type] = useState(foundBy ?? '');
  const [found, setFound] = useState<PhotosFound>();
  // A selection made in another way empties the field.
  const [lastFoundBy, setLastFoundBy] = useState(foundBy);
  if (foundBy !== lastFoundBy) {
    setLastFoundBy(foundBy);
    if (foundBy === undefined) type('');
  }
  const text = useRested(typed.trim(), TYPING_REST_MS);

  const show = useEffectEvent((answer: PhotosFound, words: string) => {
    if (words !== typed.trim()) return;
    setFound(answer);
    onFound(answer.ids, words);
  });
  useEffect(() => {
    let isWanted = text !== '';
    async function search(): Promise<void> {
      for (const withPictures of [false, true]) {
        const answer = isWanted && (await ask('findInRun', { runId, text, withPictures }));
        if (answer && isWanted) show(answer, text);
      }
    }
    search().catch(showProblem);
    return () => void (isWanted = false);
  }, [runId, text]);

  return (
    <>
      <SearchField
        label="Light up a word or a phrase"
        placeholder="Light up a word"
        value={typed}
        onChange={(words) => {
          type(words);
          if (words.trim() === '' && foundBy) onFound([]);
        }}
      />
      {found && foundBy && <output>{outcomeOf(found)}</output>}
    </>
  );
}
