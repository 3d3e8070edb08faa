import dns from 'node:dns';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { WebError } from './web-error.ts';

export const isPrivate = (ip: string): boolean => ipaddr.process(ip).range() !== 'unicast';

export const privateRefusal = (host: string): WebError =>
  new WebError(`${host} is a private address, which is called only if you type it yourself.`);

/** False too if the name is unknown here, as it may be behind a proxy. */
export async function leadsToPrivate({ hostname }: URL): Promise<boolean> {
  const found = await dns.promises.lookup(hostname.replace(/^\[|\]$/g, ''), { all: true }).catch(() => []);
  return found.some(({ address }) => isPrivate(address));
}

/** Checks the very answer that is connected to, since a name may change its answer after an earlier check. */
export const publicLookup: LookupFunction = (hostname, options, callback) =>
  dns.lookup(hostname, options, (error, found, family) => {
    const addresses = error ? [] : typeof found === 'string' ? [found] : found.map(({ address }) => address);
    callback(addresses.some(isPrivate) ? privateRefusal(hostname) : error, found, family);
  });
