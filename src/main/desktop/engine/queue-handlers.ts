import { changeIn, type Handlers } from '../../../shared/contract/contract.ts';
import type { QUEUE_REQUESTS } from '../../../shared/contract/queue-requests.ts';
import { Acceptances } from '../../workbench/review/acceptances.ts';
import { queuedFor, queueOf, renewQueue, waitingOn } from '../../workbench/review/queue.ts';
import { QueueCache } from '../../workbench/suggesting/queue-cache.ts';
import { QueueKeeper } from '../../workbench/suggesting/queue-keeper.ts';
import type { Workbench } from '../../workbench/workbench.ts';
import type { JobBoard } from './job-board.ts';

export function queueHandlers(workbench: Workbench, jobs: JobBoard) {
  const cache = new QueueCache(workbench);
  const acceptances = new Acceptances(workbench, cache);
  const announce = () => jobs.send(changeIn('queue'));
  const keeper = new QueueKeeper(workbench, cache, {
    mustWait: () =>
      (['import', 'model', 'discover', 'evaluate'] as const).some((kind) => jobs.has(kind, 'running')),
    onProgress: announce,
  });
  const forWindow = {
    queue(scope) {
      keeper.favour(scope);
      return queueOf(workbench, cache, scope);
    },
    queuedFor: (request) => queuedFor(workbench, cache, request),
    waitingOn(ids) {
      keeper.lookAt(ids);
      return waitingOn(workbench, cache, ids);
    },
    renewQueue: (scope) => renewQueue(workbench, cache, scope).then(announce),
    previewAcceptance: (request) => acceptances.preview(request).finally(announce),
    sampleAcceptance: (request) => acceptances.sample(request),
    accept: (request) => acceptances.accept(request),
  } satisfies Handlers<typeof QUEUE_REQUESTS>;
  return { forWindow, stop: () => keeper.stop() };
}
