export const SCHEME = 'tagwright';
export const APP_ORIGIN = `${SCHEME}://app`;

export const thumbnailAddress = (hash: string): string => `${SCHEME}://thumbnail/${hash}`;
