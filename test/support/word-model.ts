import { isInstalled } from '../../src/main/spaces/models/installed.ts';
import { TEXT_SPACES } from '../../src/main/spaces/spaces.ts';

/** Tests run without the word model, which is slow, unless they turn it on with this. */
export const WORDS_ON = { TAGWRIGHT_WORD_MODEL: 'on' };

export const lacksWordModel = !TEXT_SPACES.every(({ model }) => isInstalled(model));
