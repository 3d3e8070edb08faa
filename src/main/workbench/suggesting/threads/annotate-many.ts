import { randomUUID } from 'node:crypto';
import type { Prepared, Annotate } from '../../../annotation/annotator.ts';
import { CALIBRATION } from '../../../annotation/default/calibration.ts';
import type { Knowledge } from '../../../annotation/knowledge.ts';
import type { Workbench } from '../../workbench.ts';
import type { Snapshot } from './protocol.ts';

/** Fewer photos are scored sooner than the threads start. */
const MANY = 600;

export interface ManyPhotos {
  /** How many photos it will be asked about, if that is known. */
  expected?: number;
  /** While this stays the same, what the threads know is recent enough. By default, they learn it afresh. */
  era?: string;
}

async function snapshotOf({ meanings }: Workbench, knowledge: Knowledge): Promise<Snapshot> {
  const calibration = await knowledge.fitted(CALIBRATION);
  await meanings.names?.allowedAmong(meanings.names.ids);
  return knowledge.withIndex(async ({ index, likeness, sureFrom, names }) =>
    // The copy holds still while the index changes.
    structuredClone({
      index: index.save(),
      entries: meanings.entries,
      names: names?.input,
      likeness,
      sureFrom,
      calibration,
    }),
  );
}

/** The default annotator for a great many photos. Each call takes one core, so make several at once. */
export function annotateMany(
  workbench: Workbench,
  { knowledge, annotate }: Prepared,
  { expected = 0, era = randomUUID() }: ManyPhotos,
): Annotate {
  let asked = 0;
  return (queries, count) =>
    // Pictures from outside the library are judged in each other's company, which only this thread keeps.
    Math.max(expected, (asked += queries.length)) < MANY || queries.some(({ company }) => company)
      ? annotate(queries, count)
      : workbench.threads.annotate(era, () => snapshotOf(workbench, knowledge), queries, count);
}
