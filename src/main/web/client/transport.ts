import { fetch, type Dispatcher, type Headers } from 'undici';
import { errorCode, reasonOf } from '../../../shared/user-error.ts';
import { readCapped } from '../read-capped.ts';
import { openAgent } from './agent.ts';
import { publicLookup } from './private-addresses.ts';
import { WebError } from './web-error.ts';

export interface Reply {
  /** After redirects. */
  url: URL;
  status: number;
  headers: Headers;
  bytes: Buffer;
}

const TIMEOUT_MS = 30_000;
const OFFLINE = ['ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH', 'EHOSTUNREACH', 'ENETDOWN'];

function explained(error: unknown, { host }: URL): WebError {
  const cause = error instanceof Error && error.cause ? error.cause : error;
  if (cause instanceof WebError) return cause;
  const code = errorCode(cause) ?? '';
  let message = `The connection to ${host} failed (${/^[A-Z_]+$/.test(code) ? code : reasonOf(cause)}).`;
  if (OFFLINE.includes(code)) message = `${host} cannot be reached. Is this computer offline?`;
  if (code === 'ECONNREFUSED') message = `${host} refused the connection.`;
  if (cause instanceof Error && cause.name.endsWith('TimeoutError'))
    message = `${host} took over ${TIMEOUT_MS / 1000} seconds.`;
  return new WebError(message, { isPassing: true });
}

/** Single requests, through the environment's proxy, with caps on time and size. */
export class Transport {
  readonly #anywhere: Dispatcher = openAgent({ connectTimeout: TIMEOUT_MS });
  readonly #publicOnly: Dispatcher = openAgent({
    connectTimeout: TIMEOUT_MS,
    connect: { lookup: publicLookup },
  });

  async get(
    url: URL,
    { headers, most, mayBePrivate }: { headers: Record<string, string>; most: number; mayBePrivate: boolean },
    signal: AbortSignal,
  ): Promise<Reply> {
    try {
      const response = await fetch(url, {
        headers,
        redirect: 'manual',
        dispatcher: mayBePrivate ? this.#anywhere : this.#publicOnly,
        signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
      });
      return {
        url,
        status: response.status,
        headers: response.headers,
        bytes: await readCapped(response.body ?? [], most),
      };
    } catch (error) {
      signal.throwIfAborted();
      throw explained(error, url);
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#anywhere.destroy(), this.#publicOnly.destroy()]);
  }
}
