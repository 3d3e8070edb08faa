import { Tag } from 'lucide-react';
import { plural } from '../../../shared/plural.ts';
import { refreshKept } from '../../engine/answers.ts';
import { act, ask, showProblem } from '../../engine/requests.ts';
import type { PhraseOutcome } from './use-search.ts';

interface Props {
  words: string;
  outcome: PhraseOutcome;
  withWeak: boolean;
  onWeak: (withWeak: boolean) => void;
  onKeyword: (path: string) => void;
}

/** Says how the photos of a search were found, and offers to make its words a keyword. */
export function PhraseBar({ words, outcome, withWeak, onWeak, onKeyword }: Props) {
  const { isSearching, error, textCount, showingCount, weakCount, unseen } = outcome;
  const showing =
    showingCount === 0 ? 'none' : `${showingCount.toLocaleString('en')}${textCount > 0 ? ' more' : ''}`;
  const hasGood = textCount + showingCount > 0;
  const byLooks = isSearching
    ? 'looking at the photos…'
    : (error?.message ?? `${showing} by what the photo shows`);
  return (
    <div className="phrase-bar">
      <span>
        {textCount === 0 ? 'No' : textCount.toLocaleString('en')} {textCount === 1 ? 'match' : 'matches'} in
        texts and keywords, {byLooks}
        {weakCount > 0 && !hasGood && '. These are the nearest.'}
      </span>
      {weakCount > 0 && hasGood && (
        <button className="link" onClick={() => onWeak(!withWeak)}>
          {withWeak ? 'Hide' : 'Show'} weak matches
        </button>
      )}
      {unseen > 0 && (
        <span>
          {plural(unseen, 'photo')} not seen yet.{' '}
          <button
            className="link"
            onClick={() => {
              act('resumeWords');
              refreshKept();
            }}
          >
            Search again
          </button>
        </span>
      )}
      <button
        className="button"
        title="Review the photos that may deserve it"
        onClick={() => void ask('keywordForPhrase', words).then(onKeyword, showProblem)}
      >
        <Tag /> Make it a keyword
      </button>
    </div>
  );
}
