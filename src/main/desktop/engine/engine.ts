// The engine's utility process. Its argument is the library's folder.
import { changeIn, type Reply, type WindowEvent } from '../../../shared/contract/contract.ts';
import { logError } from '../../files/log.ts';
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
  workbench.onIndexReady = () => send({ event: changeIn('vectors') });
  return { workbench, handlers: engineHandlers(workbench, jobs), seenChange: workbench.library.changeCount };
}

function announceChanges(): void {
  if (!opened?.workbench.library.isOpen) return;
  const { library } = opened.workbench;
  const count = library.changeCount;
  const areas = count === opened.seenChange ? [] : library.areasChangedSince(opened.seenChange);
  opened.seenChange = count;
  if (areas.length > 0) send({ event: changeIn(...areas) });
}

async function answer({ id, name, payload }: EngineCall): Promise<void> {
  const before = opened?.workbench.library.isOpen && opened.workbench.library.changeCount;
  send({ id, reply: await replyOf(() => (opened ??= open()).handlers[name](payload as never)) });
  if (opened?.workbench.library.isOpen && opened.workbench.library.changeCount !== before) announceChanges();
}

process.parentPort.on('message', ({ data }) => void answer(data as EngineCall));
setInterval(announceChanges, WATCH_EVERY_MS);
process.on('uncaughtExceptionMonitor', (error) => logError('The engine', error));
