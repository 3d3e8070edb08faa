import { createReadStream } from 'node:fs';
import { parse } from 'node:path';
import type { Decided, Skipped } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { CHECK_EVERY_HOURS, SERVICES, type Service, type WebSource } from '../../../shared/sources.ts';
import { reasonOf, UserError } from '../../../shared/user-error.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import { addCorpus, findCorpus } from '../../library/corpora.ts';
import { decide } from '../../library/decisions.ts';
import { listWatches, putWatch, setWatchPaused } from '../../library/watches.ts';
import { decodeMarkup } from '../../web/markup.ts';
import { readOpml, writeOpml, type Subscription } from '../../web/opml.ts';
import { MOST_BYTES, readCapped } from '../../web/read-capped.ts';
import type { Workbench } from '../workbench.ts';
import { exportTo, type ExportTarget } from '../writing/export-target.ts';
import { addressSource } from './collect.ts';
import { checkCorpusName } from './read-web-source.ts';

const MOST_WATCHES = 2000;

const keyOf = ({ kind, target }: WebSource) => `${kind} ${target}`;

function watchOf({ address, service, query, everyHours = String(CHECK_EVERY_HOURS.usual) }: Subscription) {
  const hours = Number(everyHours);
  if (!Number.isInteger(hours) || hours < 1 || hours > CHECK_EVERY_HOURS.most)
    throw new UserError(`“${everyHours}” is not a number of hours from 1 to ${CHECK_EVERY_HOURS.most}.`);
  if (address) return { ...addressSource(address), everyHours: hours };
  if (!service) throw new UserError('It has no feed’s address.');
  if (!Object.hasOwn(SERVICES, service)) throw new UserError(`There is no service “${service}”.`);
  if (!query) throw new UserError('It has no query.');
  return { kind: service as Service, target: query, everyHours: hours };
}

async function readList(file: string) {
  try {
    const list = readOpml(decodeMarkup(await readCapped(createReadStream(file), MOST_BYTES.text)));
    if (list.subscriptions.length > MOST_WATCHES)
      throw new UserError(`It lists more than ${MOST_WATCHES} feeds.`);
    return list;
  } catch (error) {
    throw new UserError(`Cannot read ${file}: ${reasonOf(error).replace(/\.$/, '')}.`, { cause: error });
  }
}

/** Each folder becomes a corpus, unless `corpus` names one for all. What is watched already stays as it is. */
export async function importWatches(
  { library }: Workbench,
  file: string,
  corpus?: string,
): Promise<Decided & { watchIds: number[]; skipped: Skipped[] }> {
  const { title, subscriptions, isCutShort } = await readList(file);
  const watchIds: number[] = [];
  const skipped: Skipped[] = [];
  const decided = decide(library, 'collect', () => {
    const watched = new Set(listWatches(library).map((watch) => `${keyOf(watch)} ${watch.corpus}`));
    const watchedBefore = new Set(listWatches(library).map(keyOf));
    let known = 0;
    for (const subscription of subscriptions) {
      try {
        const watch = watchOf(subscription);
        const folder = subscription.folder ?? title ?? parse(file).name;
        // A feed reader's "Travel" may well be the name of a folder of one's own photos too.
        const name = checkCorpusName(
          library,
          corpus ?? (findCorpus(library, 'name', folder)?.source ? `${folder} (web)` : folder),
        );
        const key = `${keyOf(watch)} ${name}`;
        if (watched.has(key) || (corpus === undefined && watchedBefore.has(keyOf(watch)))) {
          known++;
          continue;
        }
        watched.add(key);
        watchIds.push(putWatch(library, { ...watch, corpusId: addCorpus(library, null, [name]) }));
        setWatchPaused(library, watchIds.at(-1)!, subscription.isPaused);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        skipped.push({ file: subscription.label, reason: error.message });
      }
    }
    if (isCutShort) skipped.push({ file, reason: 'It is cut short, so its last feeds may be missing.' });
    if (watchIds.length + known === 0)
      throw new UserError(
        `${file} lists no feed that can be watched.${skipped[0] ? ` ${skipped[0].file}: ${skipped[0].reason}` : ''}`,
      );
    return `Started watching ${plural(watchIds.length, 'source')} from ${parse(file).base}${known > 0 ? ` (${known} watched already)` : ''}`;
  });
  return { ...decided, watchIds, skipped };
}

/** Returns how many it wrote. */
export async function exportWatches(workbench: Workbench, target: ExportTarget): Promise<number> {
  const watches = listWatches(workbench.library);
  if (watches.length === 0) throw new UserError('Nothing is watched, so there is nothing to export.');
  await exportTo(workbench, target, () => writeAtomically(target.file, writeOpml(watches)));
  return watches.length;
}
