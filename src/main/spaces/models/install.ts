import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError, reasonOf } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { cacheFolder } from '../../files/user-folders.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import type { Model } from '../space.ts';
import { readWeights, downloadWeights } from './download.ts';

/** One for each user, whatever the library. */
export const modelFolder = ({ name }: Model): string => join(cacheFolder(), name);

export const isInstalled = (model: Model): boolean =>
  model.built.every((name) => existsSync(join(modelFolder(model), name)));

/** Builds a model from the weights in `weightsFolder`, or else from the cached or downloaded ones. */
export async function installModel(model: Model, work: Work, weightsFolder?: string): Promise<void> {
  const folder = modelFolder(model);
  const weights = await (weightsFolder
    ? readWeights(model, weightsFolder)
    : readWeights(model, folder).catch(() => downloadWeights(model, work)));
  work.report({ stage: `Preparing ${model.title}` });
  // Kept, so that a later version of the graph needs no download.
  await writeAtomically(join(folder, model.weights.name), weights);
  for (const [name, bytes] of Object.entries(await model.build(weights)))
    await writeAtomically(join(folder, name), bytes);
}

/** Returns a function that loads an installed model when it is first called. */
export function loadedOnce<Loaded>(
  model: Model,
  load: (folder: string) => Promise<Loaded>,
): () => Promise<Loaded> {
  let loading: Promise<Loaded> | undefined;
  return () =>
    (loading ??= load(modelFolder(model)).catch((error: unknown) => {
      loading = undefined;
      throw new UserError(
        `Cannot load ${model.title}: ${reasonOf(error)}\n"tagwright model" builds it again.`,
        { cause: error },
      );
    }));
}
