import type { WordModelState } from '../../../shared/domain.ts';
import { UserError } from '../../../shared/user-error.ts';
import { saveWordModelChoice, wordModelChoice, type Choice } from '../../files/user-settings.ts';
import { isInstalled } from '../../spaces/models/installed.ts';
import { WORD_SPACE, TEXT_SPACES } from '../../spaces/spaces.ts';
import { downloadBytes } from '../model/install-model.ts';

/** "absent" is wanted but not there, as after a download that failed. */
export function wordModelState(): WordModelState {
  const choice = wordModelChoice();
  if (choice === 'off') return 'off';
  if (isInstalled(WORD_SPACE.model)) return 'ready';
  return choice ? 'absent' : 'unasked';
}

export const hasWordModel = (): boolean => wordModelState() === 'ready';

/** With the sentence model, which the same choice allows. */
export const wordModelBytes = (): number =>
  TEXT_SPACES.reduce((sum, { model }) => sum + downloadBytes(model), 0);

export async function chooseWordModel(choice: Choice): Promise<void> {
  await saveWordModelChoice(choice);
  if (wordModelChoice() !== choice)
    throw new UserError('That is saved, but TAGWRIGHT_WORD_MODEL says otherwise, and wins.');
}
