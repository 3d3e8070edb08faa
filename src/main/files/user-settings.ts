// What one user has chosen for both the window and the commands, whatever the library.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { settingsFolder } from './user-folders.ts';
import { writeAtomically } from './write-atomically.ts';

const CHOICES = ['on', 'off'] as const;
export type Choice = (typeof CHOICES)[number];

const file = () => join(settingsFolder(), 'word-model.txt');

/** Undefined until the user has been asked. */
export function wordModelChoice(): Choice | undefined {
  try {
    const text = process.env.TAGWRIGHT_WORD_MODEL || readFileSync(file(), 'utf8');
    return CHOICES.find((choice) => choice === text.trim().toLowerCase());
  } catch {
    return undefined;
  }
}

export const saveWordModelChoice = (choice: Choice): Promise<void> => writeAtomically(file(), `${choice}\n`);
