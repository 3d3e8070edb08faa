import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Work } from '../../../shared/work.ts';
import { cacheFolder } from '../../files/user-folders.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import { graphFiles } from './dinov2.ts';
import { downloadWeights, readWeights, WEIGHTS } from './weights.ts';

/** One for each user, whatever the library. */
export function modelFolder(): string {
  return join(cacheFolder(), 'dinov2-small');
}

export const isModelInstalled = (): boolean => Object.values(graphFiles(modelFolder())).every(existsSync);

/** Builds the graphs from the weights in `weightsFolder`, or else from the cached or downloaded ones. */
export async function installModel(work: Work, weightsFolder?: string): Promise<void> {
  const folder = modelFolder();
  const weights = await (weightsFolder
    ? readWeights(weightsFolder)
    : readWeights(folder).catch(() => downloadWeights(work)));
  work.report({ stage: 'Preparing the picture model' });
  // Kept, so that a later version of the graph needs no download.
  await writeAtomically(join(folder, WEIGHTS.file), weights);

  const { buildDinov2Graph, buildPositionsGraph } = await import('./dinov2-graph.ts');
  const { readSafetensors } = await import('./safetensors.ts');
  const tensors = readSafetensors(weights);
  await writeAtomically(graphFiles(folder).positions, buildPositionsGraph(tensors));
  await writeAtomically(graphFiles(folder).model, buildDinov2Graph(tensors));
}
