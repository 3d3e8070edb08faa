export const fileName = (path: string): string => path.split(/[\\/]/).at(-1) ?? path;

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** "Places|Oslo" as "Places › Oslo". */
export const keywordLabel = (keyword: string): string => keyword.replaceAll('|', ' › ');

export const timeLabel = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
