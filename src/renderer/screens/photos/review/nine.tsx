// Answering the next nine photos at once: digits mark the odd ones out, and one key says whether those are right or wrong.
import { useState } from 'react';
import { JUDGED_TOGETHER } from '../../../../shared/queue.ts';
import type { Proposal } from '../../../../shared/review.ts';
import { KeyButton } from '../../../controls/key-button.tsx';
import { useKeys } from '../../../controls/use-keys.ts';

/** `waiting` are the unanswered proposals on screen, from the cursor on. */
export function useNine(waiting: Proposal[]) {
  const nine = waiting.slice(0, JUDGED_TOGETHER);
  const [all, setMarked] = useState(new Set<Proposal>());
  const marked = all.intersection(new Set(nine));
  const toggle = (proposal: Proposal) => setMarked(marked.symmetricDifference(new Set([proposal])));
  useKeys(Object.fromEntries(nine.map((proposal, i) => [i + 1, () => toggle(proposal)])));
  return { nine, marked, toggle, clear: () => setMarked(new Set()) };
}

type Props = ReturnType<typeof useNine> & { onAnswer: (given: [Proposal, boolean][]) => void };

export function NineVerdicts({ nine, marked, clear, onAnswer }: Props) {
  if (nine.length === 0) return null;
  const answer = (areMarkedRight: boolean) => () => {
    onAnswer(nine.map((proposal) => [proposal, marked.has(proposal) === areMarkedRight]));
    clear();
  };
  const rest = nine.length - marked.size;
  const isNone = marked.size === 0;
  return (
    <section className="nine">
      <h3>All the numbered photos at once</h3>
      <KeyButton
        label={isNone ? `Accept all ${rest}` : `Reject the ${marked.size} marked, accept ${rest}`}
        shortcut="x"
        onPress={answer(false)}
      />
      <KeyButton
        label={isNone ? `Reject all ${rest}` : `Accept the ${marked.size} marked, reject ${rest}`}
        shortcut="y"
        onPress={answer(true)}
      />
      <small>First mark the odd ones out, with their numbers or Ctrl and a click.</small>
    </section>
  );
}
