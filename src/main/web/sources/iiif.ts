import { WebError } from '../client/web-error.ts';
import type { Article } from '../hit.ts';
import { isCollection, isManifest, membersOf, readManifest, type Member } from '../iiif/presentation.ts';
import { parseJsonObject, type JsonObject } from '../json.ts';
import { MOST_NEW_ITEMS, tooManyItems, type SourceRequest } from './source.ts';

/** They are read again at every check, since any of them may have grown. */
const MOST_COLLECTIONS = 1000;

/** One for each picture that the corpus has not had. */
function newArticles(
  manifest: JsonObject,
  where: string,
  { language, seen, failed }: SourceRequest,
  key?: string,
): Article[] {
  const hits = readManifest(manifest, where, language);
  if (hits.length === 0) failed(where, new WebError('This IIIF manifest has no picture.'));
  if (key && hits.length === 1) return [{ key, hits }];
  const articles = hits
    .map((hit) => ({ key: `${where} ${hit.addresses[0]}`, hits: [hit] }))
    .filter((one) => !seen(one.key));
  // Once a manifest has nothing new, its collection need not fetch it again.
  return key && articles.length === 0 ? [{ key, hits: [] }] : articles;
}

async function fetchResource(
  address: string,
  { web }: SourceRequest,
): Promise<{ json: JsonObject; where: string }> {
  const { bytes, url } = await web.get(address);
  const json = parseJsonObject(bytes);
  if (json && (isManifest(json) || isCollection(json))) return { json, where: url.href };
  throw new WebError('It is not a IIIF manifest or collection.', { mayMend: true });
}

/** Depth first, in the publisher's order. A member that fails costs only itself. */
async function* articlesOfCollection(
  top: JsonObject,
  topAddress: string,
  request: SourceRequest,
): AsyncIterable<Article> {
  const visited = new Set([topAddress]);
  const waiting: (Member & { base: string })[] = [{ isManifest: false, embedded: top, base: topAddress }];
  for (let collections = 0, member; (member = waiting.pop());) {
    const { address, embedded, base } = member;
    if (!address && !embedded) request.failed(base, new WebError('One of its members has no web address.'));
    if (!embedded && (!address || visited.has(address) || (member.isManifest && request.seen(address))))
      continue;
    if (address) visited.add(address);
    let found;
    try {
      found = embedded ? { json: embedded, where: base } : await fetchResource(address!, request);
    } catch (error) {
      request.failed(address!, error);
      if (error instanceof WebError) yield { key: member.isManifest ? address : undefined, hits: [], error };
      continue;
    }
    const { json, where } = found;
    if (isManifest(json)) yield* newArticles(json, where, request, address);
    else if (++collections > MOST_COLLECTIONS)
      throw new WebError(
        `It holds more than ${MOST_COLLECTIONS} collections. Give the address of one of them.`,
      );
    else for (const one of membersOf(json, where).toReversed()) waiting.push({ ...one, base: where });
  }
}

/** The pictures of a manifest, or of all the manifests under a collection. */
export async function* articlesOfIiif(
  json: JsonObject,
  where: string,
  request: SourceRequest,
): AsyncIterable<Article> {
  let count = 0;
  for await (const article of isManifest(json)
    ? newArticles(json, where, request)
    : articlesOfCollection(json, where, request)) {
    if (++count > MOST_NEW_ITEMS) return request.failed(where, tooManyItems());
    yield article;
  }
}
