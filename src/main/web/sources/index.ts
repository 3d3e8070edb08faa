import type { SourceKind } from '../../../shared/sources.ts';
import { address } from './address.ts';
import { commons } from './commons.ts';
import { flickr } from './flickr.ts';
import { gdelt } from './gdelt.ts';
import { openverse } from './openverse.ts';
import { savedFiles } from './saved-files.ts';
import type { Source } from './source.ts';
import { wikipedia } from './wikipedia.ts';

export const SOURCES: Record<SourceKind, Source> = {
  address,
  file: savedFiles,
  commons,
  wikipedia,
  openverse,
  gdelt,
  flickr,
};
