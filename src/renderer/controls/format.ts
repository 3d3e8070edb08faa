export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** "Places|Oslo" as "Places › Oslo". */
export const keywordLabel = (keyword: string): string => keyword.replaceAll('|', ' › ');

/** A sentence that quotes keywords, with each as its label. */
export const withLabels = (text: string): string => text.replace(/“[^”]*”/g, keywordLabel);

export const timeLabel = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** "mod+shift+o" as this system writes it. */
export function keyLabel(key = ''): string {
  const isMac = navigator.userAgent.includes('Mac');
  const names: Record<string, string> = isMac ? { mod: '⌘', shift: '⇧' } : { mod: 'Ctrl', shift: 'Shift' };
  return key
    .split('+')
    .map((part) => names[part] ?? part.toUpperCase())
    .join(isMac ? '' : '+');
}

export const gigabytes = (bytes: number): string => `${(bytes / 1e9).toFixed(1)} GB`;
