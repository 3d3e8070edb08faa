import { join } from 'node:path';
import envPaths from 'env-paths';

const folders = envPaths('tagwright', { suffix: '' });

export const defaultLibrary = (): string => join(folders.data, 'library');

export const cacheFolder = (): string => process.env.TAGWRIGHT_CACHE || folders.cache;

export const settingsFolder = (): string => process.env.TAGWRIGHT_SETTINGS || folders.config;
