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

/** The first, with what it lacks taken from the second. */
export function filledIn<First extends object>(first: First, second: Partial<First>): First {
  return {
    ...first,
    ...second,
    ...Object.fromEntries(Object.entries(first).filter(([, value]) => value !== undefined)),
  };
}

/** A picture that is shown twice becomes one hit, since either place may be the one with the caption. */
export function joinRepeats(hits: Hit[]): Hit[] {
  const joined: Hit[] = [];
  const places = new Map<string, number>();
  for (const hit of hits) {
    // Only by the best rendition, since different pictures may share a placeholder.
    const at = places.get(hit.addresses[0]!) ?? joined.length;
    joined[at] = filledIn(joined[at] ?? hit, hit);
    for (const address of hit.addresses) if (!places.has(address)) places.set(address, at);
  }
  return joined;
}
