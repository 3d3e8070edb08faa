import type { Validators } from '../../../shared/sources.ts';
import type { WebClient } from '../client/web-client.ts';
import { WebError } from '../client/web-error.ts';
import type { Article } from '../hit.ts';

/** The rest wait for the next check. */
export const MOST_NEW_ITEMS = 2000;

export const tooManyItems = (): WebError =>
  new WebError(`Only ${MOST_NEW_ITEMS} new items are read at a time.`, { isPassing: true });

/** What a source may use while it is read. */
export interface SourceRequest {
  web: WebClient;
  /** The most results of a search. */
  limit: number;
  /** Of Wikipedia, and of IIIF labels that come in several. */
  language: string;
  /** Undefined unless the corpus has had all that this address held. */
  seen: (address: string) => Validators | undefined;
  /** Takes effect only if nothing of the source is left to try again. */
  remember: (address: string, validators: Validators) => void;
  /** For a part that is lost while the rest goes on. */
  failed: (address: string, error: unknown) => void;
}

/** `target` is an address, a path or a query. */
export type Source = (target: string, request: SourceRequest) => AsyncIterable<Article>;
