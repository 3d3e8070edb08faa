import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError, reasonOf } from '../../../shared/user-error.ts';
import { cacheFolder } from '../../files/user-folders.ts';
import type { Model } from '../space.ts';

/** One for each user, whatever the library. */
export const modelFolder = ({ name }: Model): string => join(cacheFolder(), name);

export const isInstalled = (model: Model): boolean =>
  model.built.every((name) => existsSync(join(modelFolder(model), name)));

/** Returns a function that loads an installed model when it is first called. */
export function loadedOnce<Loaded>(
  model: Model,
  load: (folder: string) => Promise<Loaded>,
): () => Promise<Loaded> {
  let loading: Promise<Loaded> | undefined;
  return () =>
    (loading ??= load(modelFolder(model)).catch((error: unknown) => {
      loading = undefined;
      // The runtime is at fault, and building the model again would not help.
      if (error instanceof UserError) throw error;
      throw new UserError(`Cannot load ${model.title}: ${reasonOf(error)}`, {
        cause: error,
        commandHint: '"tagwright model --rebuild" fetches and builds it again.',
      });
    }));
}
