// The engine's utility process. Its argument is the library's folder.
import type { Reply, WindowEvent } from '../../../shared/contract.ts';
import { replyOf } from '../reply.ts';
import { Workbench } from '../../workbench/workbench.ts';
import { engineHandlers, type EngineHandlers } from './handlers.ts';
import { JobBoard } from './job-board.ts';

export interface EngineCall {
  id: number;
  name: keyof EngineHandlers;
  payload: unknown;
}

export type EngineMessage = { id: number; reply: Reply } | { event: WindowEvent };

/** How soon the window shows what an import, or another process, has changed. */
const WATCH_EVERY_MS = 700;

const send = (message: EngineMessage) => process.parentPort.postMessage(message);
let opened: { workbench: Workbench; handlers: EngineHandlers; seenChange: number } | undefined;

/** A library that cannot be opened answers every request with the reason. */
function open() {
  const workbench = new Workbench(process.argv[2]!);
  const jobs = new JobBoard((event) => send({ event }));
  return { workbench, handlers: engineHandlers(workbench, jobs), seenChange: workbench.library.changeCount };
}

function announceChanges(): void {
  if (!opened?.workbench.library.isOpen || opened.seenChange === opened.workbench.library.changeCount) return;
  opened.seenChange = opened.workbench.library.changeCount;
  send({ event: { type: 'libraryChanged' } });
}

async function answer({ id, name, payload }: EngineCall): Promise<void> {
  const before = opened?.workbench.library.isOpen && opened.workbench.library.changeCount;
  send({ id, reply: await replyOf(() => (opened ??= open()).handlers[name](payload as never)) });
  if (opened?.workbench.library.isOpen && opened.workbench.library.changeCount !== before) announceChanges();
}

process.parentPort.on('message', ({ data }) => void answer(data as EngineCall));
setInterval(announceChanges, WATCH_EVERY_MS);
