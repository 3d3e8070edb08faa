import { UserError } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { WORD_SPACE } from '../../spaces/spaces.ts';
import { installModel } from '../model/install-model.ts';

import type { Workbench } from '../workbench.ts';
import { wordModelState, hasWordModel } from './word-model-state.ts';

/** For work that cannot do without it. It is downloaded on first use. */
export async function requireWordModel({ vision }: Workbench, work: Work): Promise<void> {
  if (wordModelState() === 'off')
    throw new UserError('The word model is turned off, and this needs it.', {
      commandHint: '"tagwright settings --word-model on" turns it on.',
    });
  if (!hasWordModel()) await installModel(vision, WORD_SPACE.model, work);
}

/** The same, for work that goes on without it, and says so. */
export async function tryWordModel(workbench: Workbench, work: Work): Promise<boolean> {
  if (wordModelState() === 'off') return false;
  try {
    await requireWordModel(workbench, work);
    return true;
  } catch (error) {
    work.signal.throwIfAborted();
    if (!(error instanceof UserError)) throw error;
    work.note(
      `${error.message} Until then, photos cannot be searched by phrase, and a keyword needs examples.`,
    );
    return false;
  }
}
