import { basename } from 'node:path';
import { discoverTopics } from '../../src/main/workbench/topics/discover-topics.ts';
import { unattended } from '../../src/shared/work.ts';
import { drawCorpus, range } from './files.ts';
import { openWorkbench, scratch } from './workbench.ts';

export const numberOf = ({ file }) => parseInt(basename(file));

/** A library in which twenty drawings of cranes have been through discovery. Drawing n is photo n + 1. */
export async function discovered(extra) {
  const workbench = openWorkbench();
  const folder = scratch();
  const request = { source: await drawCorpus(folder, range(20), extra), seed: 0, method: 'default' };
  const rerun = (options) => discoverTopics(workbench, { ...request, ...options }, unattended());
  const { topics } = await rerun();
  const [birds, machines] = [0, 1].map((parity) =>
    topics.find(({ photos }) => numberOf(photos[0]) % 2 === parity),
  );
  return { workbench, folder, request, rerun, topics, birds, machines };
}
