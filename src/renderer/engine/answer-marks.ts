// A list that is being worked through holds still, and marks what has been answered. The marks follow Undo and Redo.
import type { Payload } from '../../shared/contract/contract.ts';
import { useAnswer } from './answers.ts';
import { decideAndWait } from './requests.ts';

const DECISIONS_FOLLOWED = 200;

/** One decision: whether each item is right, by its key. It has no id while it is on its way. */
export interface Answering {
  verdicts: Map<string, boolean>;
  decisionId?: number;
}

type Answers = Payload<'answerProposals'>;

export function useAnswerMarks(
  answerings: Answering[],
  update: (change: (all: Answering[]) => Answering[]) => void,
) {
  const { data: decisions = [] } = useAnswer('history', DECISIONS_FOLLOWED);
  const undone = new Set(decisions.flatMap(({ id, undoneAt }) => (undoneAt === null ? [] : id)));
  const marks = new Map(
    answerings.flatMap(({ verdicts, decisionId = 0 }) => (undone.has(decisionId) ? [] : [...verdicts])),
  );

  /** An answer that is already marked is left out, and one that changes a mark overrules it. */
  function answer(given: (Answers[number] & { key: string })[]): void {
    const news = given.filter(({ key, isRight }) => marks.get(key) !== isRight);
    if (news.length === 0) return;
    const answering = { verdicts: new Map(news.map(({ key, isRight }) => [key, isRight])) };
    update((all) => [...all, answering]);
    const answers = news.map(({ key, ...one }) => ({ ...one, overrules: one.overrules || marks.has(key) }));
    void decideAndWait('answerProposals', answers).then((decisionId) =>
      update((all) =>
        all.flatMap((one) => (one !== answering ? one : decisionId ? { ...one, decisionId } : [])),
      ),
    );
  }
  // The item to go back to after Undo.
  const lastStanding = answerings.findLastIndex(({ decisionId = 0 }) => !undone.has(decisionId));
  const [undoneKey] = answerings[lastStanding + 1]?.verdicts.keys() ?? [];
  return { marks, answer, undoneKey };
}
