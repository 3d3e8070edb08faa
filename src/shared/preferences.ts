export const THEMES = { system: 'As the system', light: 'Light', dark: 'Dark' };

/** One user's, whatever the library. */
export interface Preferences {
  theme: keyof typeof THEMES;
  /** Empty for the login name. */
  reviewer: string;
  watchesFolders: boolean;
}
