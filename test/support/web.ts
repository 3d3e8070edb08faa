import { onTestFinished, vi } from 'vitest';
import { WebClient } from '../../src/main/web/client/web-client.ts';
import { SOURCES } from '../../src/main/web/sources/index.ts';
import { serve } from './server.ts';

export const site = (routes) => serve(onTestFinished, routes);

export function clientFor({ origin }, contact) {
  const web = new WebClient({ ownOrigins: [origin], contact, signal: new AbortController().signal });
  onTestFinished(() => web.close());
  return web;
}

/** A server that stands in for every service. */
export async function services(routes) {
  const server = await site(routes);
  vi.stubEnv('TAGWRIGHT_SERVICES', server.origin).stubEnv('FLICKR_API_KEY', 'secret-key');
  onTestFinished(() => vi.unstubAllEnvs());
  return server;
}

/** What a service finds when it gives these replies in turn. No picture is fetched. */
export async function search(kind, replies, limit = 100, query = 'word') {
  const server = await services({ '*': replies });
  const articles = await Array.fromAsync(
    SOURCES[kind](query, { web: clientFor(server), limit, language: 'en' }),
  );
  return {
    hits: articles.flatMap(({ hits }) => hits),
    asked: server.requests.map(({ url }) => Object.fromEntries(url.searchParams)),
  };
}
