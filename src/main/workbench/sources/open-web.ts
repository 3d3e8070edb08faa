import type { Work } from '../../../shared/work.ts';
import { WebClient } from '../../web/client/web-client.ts';
import { serviceMirror } from '../../web/sources/service.ts';

/** `typed` is an address that the user gave, whose origin may therefore be private. */
export async function withWeb<Result>(
  { typed, contact }: { typed?: string; contact?: string },
  { signal }: Work,
  action: (web: WebClient) => Promise<Result>,
): Promise<Result> {
  const ownOrigins = [typed, serviceMirror()].flatMap((address) => (address ? new URL(address).origin : []));
  const web = new WebClient({ ownOrigins, contact: contact || undefined, signal });
  try {
    return await action(web);
  } finally {
    await web.close();
  }
}
