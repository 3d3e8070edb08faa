// What the window remembers for one user, whatever the library.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { THEMES, type Preferences } from '../../shared/preferences.ts';
import { logError } from '../files/log.ts';

const MOST_RECENT = 8;

const Stored = z.object({
  theme: z.enum(Object.keys(THEMES) as Preferences['theme'][]).catch('system'),
  reviewer: z.string().catch(''),
  watchesFolders: z.boolean().catch(true),
  recent: z.array(z.string()).catch([]),
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).optional().catch(undefined),
  /** Where each kind of dialog was last used. */
  dialogFolders: z.record(z.string(), z.string()).catch({}),
  isMaximised: z.boolean().catch(false),
});
export type Settings = z.infer<typeof Stored>;

const file = () => join(app.getPath('userData'), 'settings.json');

/** None of it is precious, so a file that cannot be read or written only means the defaults. */
export function settings(): Settings {
  try {
    return Stored.parse(JSON.parse(readFileSync(file(), 'utf8')));
  } catch {
    return Stored.parse({});
  }
}

export function changeSettings(changes: Partial<Settings>): void {
  try {
    mkdirSync(dirname(file()), { recursive: true });
    writeFileSync(file(), JSON.stringify({ ...settings(), ...changes }, null, 2));
  } catch (error) {
    logError('Saving the settings', error);
  }
}

/** The newest first. */
export const recentLibraries = (): string[] => settings().recent.filter((folder) => existsSync(folder));

export function rememberLibrary(folder: string): void {
  changeSettings({ recent: [...new Set([folder, ...settings().recent])].slice(0, MOST_RECENT) });
}
