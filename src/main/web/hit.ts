import type { Appearance } from '../../shared/domain.ts';
import type { WebError } from './client/web-error.ts';

/** A picture that a source found, and what came with it. */
export interface Hit extends Omit<Appearance, 'address'> {
  /** Its renditions, the best first. */
  addresses: string[];
}

/** Reads one rendition. Undefined if a saved page came without it. */
export type LoadPicture = (address: string) => Promise<Buffer | undefined>;

/** Hits that are done with together: one page's, or one search's. */
export interface Article {
  /** Once all its pictures are in, an article with this key is not fetched again. */
  key?: string;
  /** Why its page could not be read. */
  error?: WebError;
  hits: Hit[];
  /** By default, from the web. */
  load?: LoadPicture;
}
