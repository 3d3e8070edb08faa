export const SCHEME = 'tagwright';
export const APP_ORIGIN = `${SCHEME}://app`;

export const thumbnailAddress = (hash: string): string => `${SCHEME}://thumbnail/${hash}`;

/** The hash only keeps an edited photo's old preview from being shown. */
export const previewAddress = ({ id, hash }: { id: number; hash: string }): string =>
  `${SCHEME}://preview/${id}/${hash}`;
