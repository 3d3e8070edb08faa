import { Check, ChevronRight, X } from 'lucide-react';
import { useState } from 'react';
import type { Suggestion } from '../../../shared/domain.ts';
import { keywordLabel, percent } from '../../controls/format.ts';
import { IconButton } from '../../controls/icon-button.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { usePending } from '../../controls/use-pending.ts';
import { useAnswer } from '../../engine/answers.ts';
import { decideAndWait } from '../../engine/requests.ts';
import { Evidence } from './evidence.tsx';

/** Below this a keyword is not worth a glance. */
const LEAST_SHOWN = 0.25;

export function Suggestions({
  photoIds,
  hasTrainingSet,
  onNext,
}: {
  photoIds: number[];
  hasTrainingSet: boolean;
  onNext: () => void;
}) {
  const { data, error, refetch } = useAnswer('suggestions', photoIds);
  const [isPending, during] = usePending();
  const [opened, open] = useState<string | null>();
  const shown =
    data?.filter(
      ({ keyword, confidence, sure }) => (sure || confidence >= LEAST_SHOWN) && !isPending(keyword),
    ) ?? [];
  const [sure, unsure] = [shown.filter((one) => one.sure), shown.filter((one) => !one.sure)];
  // The keys act on the suggestion whose evidence is showing.
  const current =
    opened === null ? undefined : (shown.find(({ keyword }) => keyword === opened) ?? sure[0] ?? unsure[0]);

  const ordered = [...sure, ...unsure];

  function answer(some: Suggestion[], isRight: boolean): void {
    if (some.length === 0) return;
    const answers = some.map(({ keyword, confidence }) => ({ photoIds, keyword, confidence, isRight }));
    during(
      some.map(({ keyword }) => keyword),
      decideAndWait('answerProposals', answers).then(() => refetch()),
    );
  }
  function acceptSure(): void {
    answer(sure, true);
    onNext();
  }
  useKeys({
    ...Object.fromEntries(
      ordered.slice(0, 9).map((suggestion, i) => [i + 1, () => answer([suggestion], true)]),
    ),
    a: current && (() => answer([current], true)),
    r: current && (() => answer([current], false)),
    s: data && acceptSure,
  });

  const list = (label: string, suggestions: Suggestion[]) => (
    <ul className="suggestions" aria-label={label}>
      {suggestions.map((suggestion) => {
        const { keyword, confidence } = suggestion;
        const [isOpen, place] = [suggestion === current, ordered.indexOf(suggestion)];
        return (
          <li key={keyword}>
            <button
              className="why"
              aria-expanded={isOpen}
              title="Why?"
              onClick={() => open(isOpen ? null : keyword)}
            >
              <ChevronRight />
              {place < 9 && <kbd aria-hidden>{place + 1}</kbd>}
              <span className="one-line">{keywordLabel(keyword)}</span>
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

  const nothingSure = hasTrainingSet
    ? 'Nothing that it is sure of.'
    : 'Nothing to learn from yet. Give a few photos keywords, or approve a topic.';
  return (
    <section>
      <h3>
        Suggestions
        {current && (
          <span className="keys">
            <kbd>A</kbd> accept <kbd>R</kbd> reject <kbd>S</kbd> all sure, next
          </span>
        )}
      </h3>
      {sure.length > 0 ? (
        list('Suggestions', sure)
      ) : (
        <p className="muted">{error?.message ?? (data ? nothingSure : 'Looking…')}</p>
      )}
      {unsure.length > 0 && <h4>Less sure</h4>}
      {unsure.length > 0 && list('Less sure', unsure)}
    </section>
  );
}
