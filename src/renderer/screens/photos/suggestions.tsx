import { Check, ChevronRight, X } from 'lucide-react';
import { useState } from 'react';
import type { Suggestion } from '../../../shared/domain.ts';
import { WAITS_FROM } from '../../../shared/queue.ts';
import { percent } from '../../controls/format.ts';
import { IconButton } from '../../controls/icon-button.tsx';
import { KeyButton } from '../../controls/key-button.tsx';
import { KeywordName } from '../../controls/keyword-name.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { useAnswerMarks, type Answering } from '../../engine/answer-marks.ts';
import { useAnswer } from '../../engine/answers.ts';
import { Evidence } from './evidence.tsx';
import { NoSuggestions } from './no-suggestions.tsx';

/** Each has a number key. */
const MOST_UNSURE = 9;
/** These are shown even as long shots. */
const FIRST_FEW = { count: 5, least: 0.1 };

const isWorthy = ({ sure, confidence }: Suggestion, rank: number) =>
  sure || (rank < MOST_UNSURE && confidence >= (rank < FIRST_FEW.count ? FIRST_FEW.least : WAITS_FROM));

/** Each suggestion as it was first shown, the sure ones first. Later ones join at the end, so that no number changes. */
function useListed(suggestions: Suggestion[] = []): Suggestion[] {
  const [listed, setListed] = useState<Suggestion[]>([]);
  const fresh = suggestions.filter(
    (one, rank) =>
      isWorthy(one, rank + listed.length) && !listed.some(({ keyword }) => keyword === one.keyword),
  );
  if (fresh.length > 0) setListed([...listed, ...fresh.toSorted((a, b) => Number(b.sure) - Number(a.sure))]);
  return listed;
}

interface Props {
  photoIds: number[];
  onAcceptEach?: () => void;
  onNext: () => void;
}

export function Suggestions({ photoIds, onAcceptEach, onNext }: Props) {
  const { data, error } = useAnswer('suggestions', photoIds);
  const { marks, answer: send } = useAnswerMarks(...useState<Answering[]>([]));
  const [opened, open] = useState<string | null>();
  const rows = useListed(data).flatMap((first, place) => {
    const now = data?.find(({ keyword }) => keyword === first.keyword);
    return now || marks.has(first.keyword) ? { ...(now ?? first), sure: first.sure, number: place + 1 } : [];
  });
  const sure = rows.filter((one) => one.sure);
  const unsure = rows.filter((one) => !one.sure);
  const waiting = [...sure, ...unsure].filter(({ keyword }) => !marks.has(keyword));
  // The keys act on the suggestion whose evidence is showing.
  const current =
    opened === null ? undefined : (waiting.find(({ keyword }) => keyword === opened) ?? waiting[0]);

  const answer = (some: Suggestion[], isRight: boolean) =>
    send(
      some
        .filter(({ keyword }) => !marks.has(keyword))
        .map(({ keyword, confidence }) => ({ key: keyword, photoIds, keyword, confidence, isRight })),
    );
  function acceptSure(): void {
    answer(sure, true);
    onNext();
  }
  useKeys({
    ...Object.fromEntries(rows.map((row) => [row.number, () => answer([row], true)])),
    a: current && (() => answer([current], true)),
    r: current && (() => answer([current], false)),
    s: onAcceptEach ? undefined : data && acceptSure,
  });

  const list = (label: string, suggestions: typeof rows) => (
    <ul className="suggestions" aria-label={label}>
      {suggestions.map((suggestion) => {
        const { keyword, confidence, number } = suggestion;
        const isOpen = suggestion === current;
        const mark = marks.get(keyword);
        if (mark !== undefined) {
          return (
            <li key={keyword} className="answered">
              {mark ? <Check className="accept" /> : <X />}
              <KeywordName path={keyword} />
              <small>{mark ? 'Accepted' : 'Rejected'}</small>
            </li>
          );
        }
        return (
          <li key={keyword}>
            <button
              className="why"
              aria-expanded={isOpen}
              title="Why?"
              onClick={() => open(isOpen ? null : keyword)}
            >
              <ChevronRight />
              {number <= 9 && <kbd aria-hidden>{number}</kbd>}
              <KeywordName path={keyword} />
              <meter value={confidence} aria-label="How sure" />
              <span className="count">{percent(confidence)}</span>
            </button>
            <IconButton
              icon={Check}
              className="accept"
              label={`Accept ${keyword}`}
              onClick={() => answer([suggestion], true)}
            />
            <IconButton icon={X} label={`Reject ${keyword}`} onClick={() => answer([suggestion], false)} />
            {isOpen && <Evidence suggestion={suggestion} />}
          </li>
        );
      })}
    </ul>
  );

  return (
    <section>
      <h3>
        Suggestions
        {current && (
          <span className="keys">
            <kbd>A</kbd> accept <kbd>R</kbd> reject{' '}
            {!onAcceptEach && (
              <>
                <kbd>S</kbd> all sure, next
              </>
            )}
          </span>
        )}
      </h3>
      {onAcceptEach && (
        <KeyButton label="Accept each photo’s sure ones…" shortcut="s" onPress={onAcceptEach} />
      )}
      {onAcceptEach && rows.length > 0 && <h4>For all of them</h4>}
      {sure.length > 0 && list('Suggestions', sure)}
      {sure.length === 0 && data && !onAcceptEach && <NoSuggestions hasOthers={unsure.length > 0} />}
      {!data && <p className="muted">{error?.message ?? 'Looking…'}</p>}
      {unsure.length > 0 && (sure.length > 0 || !onAcceptEach) && (
        <h4>{sure.length > 0 ? 'Less sure' : 'Possible, but not sure'}</h4>
      )}
      {unsure.length > 0 && list('Less sure', unsure)}
    </section>
  );
}
