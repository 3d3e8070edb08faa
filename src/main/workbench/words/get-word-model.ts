import { UserError } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { isInstalled } from '../../spaces/models/installed.ts';
import { WORD_SPACE, SENTENCE_SPACE } from '../../spaces/spaces.ts';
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

async function orNote(getting: Promise<void>, consequence: string, work: Work): Promise<boolean> {
  try {
    await getting;
    return true;
  } catch (error) {
    work.signal.throwIfAborted();
    if (!(error instanceof UserError)) throw error;
    work.note(`${error.message} Until then, ${consequence}.`);
    return false;
  }
}

/** The same, for work that goes on without it, and says so. */
export const tryWordModel = async (workbench: Workbench, work: Work): Promise<boolean> =>
  wordModelState() !== 'off' &&
  orNote(
    requireWordModel(workbench, work),
    'photos cannot be searched by phrase, and a keyword needs examples',
    work,
  );

/** It goes with the word model, and is fetched when a topic with texts is first named. */
export const trySentenceModel = async ({ vision }: Workbench, work: Work): Promise<boolean> =>
  isInstalled(SENTENCE_SPACE.model) ||
  orNote(
    installModel(vision, SENTENCE_SPACE.model, work),
    'topics are named by their most telling words',
    work,
  );
