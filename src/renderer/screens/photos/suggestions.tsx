import { Check, ChevronRight, X } from 'lucide-react';
import { useState } from 'react';
import type { Suggestion } from '../../../shared/domain.ts';
import { keywordLabel, percent } from '../../controls/format.ts';
import { IconButton } from '../../controls/icon-button.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { useAnswer } from '../../engine/answers.ts';
import { decide } from '../../engine/requests.ts';
import { Evidence } from './evidence.tsx';

/** Below this a keyword is not worth a glance. */
const LEAST_SHOWN = 0.25;

export function Suggestions({ photoId, hasTrainingSet }: { photoId: number; hasTrainingSet: boolean }) {
  const { data, error } = useAnswer('suggestions', photoId);
  const [opened, open] = useState<string | null>();
  const shown = data?.filter(({ confidence }) => confidence >= LEAST_SHOWN) ?? [];
  const [sure, unsure] = [shown.filter((one) => one.sure), shown.filter((one) => !one.sure)];
  // The keys act on the suggestion whose evidence is showing.
  const current =
    opened === null ? undefined : (shown.find(({ keyword }) => keyword === opened) ?? sure[0] ?? unsure[0]);

  const answer = ({ keyword, method, confidence }: Suggestion, as: 'add' | 'remove') =>
    decide('tag', {
      photoIds: [photoId],
      add: [],
      remove: [],
      [as]: [keyword],
      suggestion: { method, confidence },
    });
  useKeys({ a: current && (() => answer(current, 'add')), r: current && (() => answer(current, 'remove')) });

  const list = (label: string, suggestions: Suggestion[]) => (
    <ul className="suggestions" aria-label={label}>
      {suggestions.map((suggestion) => {
        const { keyword, confidence } = suggestion;
        const isOpen = suggestion === current;
        return (
          <li key={keyword}>
            <button
              className="why"
              aria-expanded={isOpen}
              title="Why?"
              onClick={() => open(isOpen ? null : keyword)}
            >
              <ChevronRight />
              <span className="one-line">{keywordLabel(keyword)}</span>
              <meter value={confidence} aria-label="How sure" />
              <span className="count">{percent(confidence)}</span>
            </button>
            <IconButton
              icon={Check}
              className="accept"
              label={`Accept ${keyword}`}
              onClick={() => answer(suggestion, 'add')}
            />
            <IconButton icon={X} label={`Reject ${keyword}`} onClick={() => answer(suggestion, 'remove')} />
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
            <kbd>A</kbd> accept <kbd>R</kbd> reject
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
