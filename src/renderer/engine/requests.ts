import { COMMANDS } from '../../shared/commands.ts';
import type { Answer, Bridge, Payload, Reply, RequestName } from '../../shared/contract/contract.ts';
import type { Decided, Step } from '../../shared/domain.ts';
import type { PictureToMatch } from '../../shared/photo-filter.ts';
import { reasonOf } from '../../shared/user-error.ts';
import { showNotice } from '../shell/notice-store.ts';

export const bridge = (window as unknown as { tagwright: Bridge }).tagwright;

/** A request's name, and its payload if it has one. */
export type Asking<Name extends RequestName> = [
  name: Name,
  ...(undefined extends Payload<Name> ? [payload?: Payload<Name>] : [payload: Payload<Name>]),
];

function unwrap<Value>(reply: Reply<Value>): Value {
  if ('error' in reply) throw new Error(reply.error);
  return reply.value;
}

export async function ask<Name extends RequestName>(...[name, payload]: Asking<Name>): Promise<Answer<Name>> {
  return unwrap(await bridge.requests[name](payload as Payload<Name>));
}

export const showProblem = (error: unknown): void => showNotice({ text: reasonOf(error), isProblem: true });

/** For a gesture: if the request fails, the user is told why. */
export function act<Name extends RequestName>(...asking: Asking<Name>): void {
  ask<Name>(...asking).catch(showProblem);
}

const STEPS = { undo: { done: 'Undone', back: 'redo' }, redo: { done: 'Redone', back: 'undo' } } as const;

const offer = (step: Step, id: number) => ({ label: COMMANDS[step].label, run: () => takeStep(step, id) });

/** Undoes or redoes, and says what. With `decisionId`, only that decision. A write shows as a job instead. */
export function takeStep(step: Step, decisionId?: number): void {
  const { done, back } = STEPS[step];
  ask(step, decisionId).then(
    (decision) =>
      showNotice(
        decision ? { text: `${done}: ${decision.summary}`, action: offer(back, decision.id) } : undefined,
      ),
    showProblem,
  );
}

type Deciding = { [Name in RequestName]: Answer<Name> extends Decided ? Name : never }[RequestName];

/** For a gesture that is a decision, which the user is then offered to undo. */
export function decide<Name extends Deciding>(...asking: Asking<Name>): void {
  decideThen<Name>(undefined, ...asking);
}

export function decideThen<Name extends Deciding>(
  onDecided: (() => void) | undefined,
  ...asking: Asking<Name>
): void {
  void decideAndWait<Name>(...asking).then((id) => id && onDecided?.());
}

let underWay: { doing: string; done: Promise<unknown> } | undefined;

/** For a decision that takes seconds. It says what it is `doing`, and no other decision can overtake it. */
export function decideSlowly<Name extends Deciding>(doing: string, ...asking: Asking<Name>): void {
  const decided = decideAndWait<Name>(...asking);
  if (underWay) return;
  underWay = { doing, done: decided.then(() => (underWay = undefined)) };
  showNotice({ text: `${doing}…` });
}

/** The same, for one that is made many times in a row. It waits for its turn. */
export function decideInTurn<Name extends Deciding>(doing: string, ...asking: Asking<Name>): void {
  if (underWay) void underWay.done.then(() => decideInTurn<Name>(doing, ...asking));
  else decideSlowly<Name>(doing, ...asking);
}

/** Resolves to the decision's id, or to undefined if it was refused. */
export function decideAndWait<Name extends Deciding>(...asking: Asking<Name>): Promise<number | undefined> {
  if (underWay) {
    showNotice({ text: `${underWay.doing}… Try again when that is done.` });
    return Promise.resolve(undefined);
  }
  return ask<Name>(...asking).then(
    ({ id, summary }) => {
      showNotice({ text: summary, action: offer('undo', id) });
      return id;
    },
    (error: unknown) => {
      showProblem(error);
      return undefined;
    },
  );
}

export const matchDropped = (file: File): Promise<PictureToMatch> => bridge.matchDropped(file).then(unwrap);

export function importDropped(files: File[]): void {
  bridge.importDropped(files).then(unwrap).catch(showProblem);
}
