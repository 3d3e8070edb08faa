import { STATUS_CODES } from 'node:http';
import { createRequire } from 'node:module';
import type { Validators } from '../../../shared/sources.ts';
import { MOST_BYTES } from '../read-capped.ts';
import { inTurn, retryAfterMs, stayAway } from './host-turns.ts';
import { leadsToPrivate, privateRefusal } from './private-addresses.ts';
import { Transport, type Reply } from './transport.ts';
import { WebError } from './web-error.ts';

const load = createRequire(import.meta.url);
const parseRobots = load('robots-parser') as (url: string, text: string) => Robots;
const { version } = load('tagwright/package.json') as { version: string };

interface Robots {
  isAllowed: (url: string, agent: string) => boolean | undefined;
  getCrawlDelay: (agent: string) => number | undefined;
}

export interface Request<Value = Reply> {
  most?: number;
  validators?: Validators;
  /** A service's own pace. robots.txt is for pages, and does not govern its API. */
  api?: { gapMs: number; shares?: string; restMs?: number };
  /** Sees every final reply, and may throw a passing error to have it sent again. */
  read?: (reply: Reply) => Value;
}

const PRODUCT = 'Tagwright';
const MOST_REDIRECTS = 5;
const ATTEMPTS = 3;
const BACK_OFF_MS = 1000;
const GAP_MS = { public: 500, own: 25, longest: 60_000 };
/** After this many requests have failed in a row, a host is taken to be down. */
const MOST_FAILURES = 3;
const REDIRECTS = [301, 302, 303, 307, 308];

const isBusy = ({ status }: Reply) => status === 429 || status === 408 || status >= 500;

export function refusalOf(reply: Reply): WebError {
  const { url, status, headers } = reply;
  return new WebError(`${url.host} answered ${status} (${STATUS_CODES[status] ?? 'unknown'}).`, {
    isPassing: isBusy(reply),
    mayMend: true,
    waitMs: retryAfterMs(headers.get('retry-after')),
  });
}

function successful(reply: Reply): Reply {
  if (reply.status >= 400) throw refusalOf(reply);
  return reply;
}

/** Fetches politely, for one source. Only `ownOrigins`, which the user typed, may be private. */
export class WebClient {
  readonly contact: string | undefined;
  readonly #ownOrigins: string[];
  readonly #signal: AbortSignal;
  readonly #transport = new Transport();
  readonly #robots = new Map<string, Promise<Robots>>();
  readonly #failures = new Map<string, WebError[]>();

  constructor({
    ownOrigins,
    contact,
    signal,
  }: {
    ownOrigins: string[];
    contact?: string;
    signal: AbortSignal;
  }) {
    this.#ownOrigins = ownOrigins;
    this.contact = contact;
    this.#signal = signal;
  }

  /** RFC 9309 §2.3.1: with no file anything may be fetched, and with an unreachable one nothing. */
  #robotsOf(origin: string): Promise<Robots> {
    const address = `${origin}/robots.txt`;
    const read = ({ status, bytes }: Reply) => parseRobots(address, status < 300 ? bytes.toString() : '');
    if (!this.#robots.has(origin)) this.#robots.set(origin, this.#follow(new URL(address), { read }, false));
    return this.#robots.get(origin)!;
  }

  async #prepare(
    url: URL,
    { most = MOST_BYTES.text, validators, api }: Request<unknown>,
    obeysRobots: boolean,
  ) {
    const mayBePrivate = this.#ownOrigins.includes(url.origin);
    const isPrivate = await leadsToPrivate(url);
    if (isPrivate && !mayBePrivate) throw privateRefusal(url.host);
    const robots = obeysRobots ? await this.#robotsOf(url.origin) : undefined;
    if (robots?.isAllowed(url.href, PRODUCT) === false)
      throw new WebError(`The robots.txt of ${url.host} does not allow it.`);

    const asked = Math.min(1000 * (robots?.getCrawlDelay(PRODUCT) ?? 0), GAP_MS.longest);
    const gapMs = Math.max(asked, isPrivate ? GAP_MS.own : (api?.gapMs ?? GAP_MS.public));
    const headers = {
      'user-agent': `${PRODUCT}/${version} (a photo keywording workbench${this.contact ? `; ${this.contact}` : ''})`,
      ...(validators?.etag && { 'if-none-match': validators.etag }),
      ...(validators?.lastModified && { 'if-modified-since': validators.lastModified }),
    };
    return { gapMs, send: () => this.#transport.get(url, { headers, most, mayBePrivate }, this.#signal) };
  }

  /** One address, with retries. A redirect comes back as the address that it leads to. */
  async #send<Value>(
    url: URL,
    request: Request<Value>,
    obeysRobots: boolean,
  ): Promise<{ value: Value } | URL> {
    if (!['http:', 'https:'].includes(url.protocol) || url.username || url.password)
      throw new WebError('Only http and https addresses without a password are fetched.');
    const { gapMs, send } = await this.#prepare(url, request, obeysRobots);
    const host = request.api?.shares ?? url.host;
    for (let attempt = 1; ; attempt++) {
      const failures = this.#failures.get(host) ?? [];
      if (failures.length >= MOST_FAILURES) throw failures.at(-1)!;
      let status = 0;
      try {
        const reply = await inTurn(host, gapMs, this.#signal, send);
        status = reply.status;
        if (isBusy(reply)) throw refusalOf(reply);
        const next = REDIRECTS.includes(status) && URL.parse(reply.headers.get('location') ?? '', url);
        const result = next || { value: (request.read ?? successful)(reply) as Value };
        this.#failures.delete(host);
        return result;
      } catch (error) {
        if (!(error instanceof WebError && error.isPassing)) throw error;
        const waitMs = error.waitMs ?? (status === 429 ? request.api?.restMs : undefined);
        if (waitMs !== undefined || attempt < ATTEMPTS)
          stayAway(host, waitMs ?? BACK_OFF_MS * 2 ** (attempt - 1));
        if (attempt < ATTEMPTS) continue;
        // A broken page says nothing about the rest of its site.
        if ([0, 429, 503].includes(status))
          this.#failures.set(host, [...(this.#failures.get(host) ?? []), error]);
        throw error;
      }
    }
  }

  async #follow<Value>(first: URL, request: Request<Value>, obeysRobots: boolean): Promise<Value> {
    for (let url = first, redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const result = await this.#send(url, request, obeysRobots);
      if (!(result instanceof URL)) return result.value;
      url = result;
    }
    throw new WebError(`${first.host} redirects more than ${MOST_REDIRECTS} times.`);
  }

  get<Value = Reply>(address: string | URL, request: Request<Value> = {}): Promise<Value> {
    return this.#follow(new URL(address), request, !request.api);
  }

  close(): Promise<void> {
    return this.#transport.close();
  }
}
