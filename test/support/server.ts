import { once } from 'node:events';
import { createServer } from 'node:http';
import { sampleDrawing } from '../../src/main/sample/sample.ts';
import { drawing } from './files.ts';

/**
 * A loopback server. A route is a body, `{ status, headers, body }`, a list of those that are given in turn with the last
 * one repeated, or a function of the request. `whenDone` is given the function that stops it.
 */
export async function serve(whenDone, routes = {}) {
  const requests = [];
  async function answer(request, response) {
    const url = new URL(request.url, 'http://loopback');
    requests.push({ url, path: url.pathname, headers: request.headers, at: Date.now() });
    let route = routes[url.pathname] ?? routes['*'];
    if (Array.isArray(route)) route = route.length > 1 ? route.shift() : route[0];
    if (typeof route === 'function') route = await route({ url, headers: request.headers });
    const isBody = typeof route === 'string' || Buffer.isBuffer(route);
    const { status = 200, headers, body } = isBody ? { body: route } : (route ?? { status: 404 });
    response.writeHead(status, headers).end(body);
  }
  const server = createServer((request, response) => void answer(request, response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  whenDone(() => server.close().closeAllConnections());
  const paths = () => requests.map(({ path }) => path).filter((path) => path !== '/robots.txt');
  return { origin: `http://127.0.0.1:${server.address().port}`, server, routes, requests, paths };
}

export const jpegOf = (number) => drawing(number).jpeg().toBuffer();

const escaped = (text = '') =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

/** Adds a page for each `{ id, picture, date, ...texts }` to a server's site, and lists it in /feed. */
export function publish(site, articles) {
  site.articles = [...articles, ...(site.articles ?? [])];
  for (const { id, picture, title, heading, caption, alt, text } of articles) {
    site.routes[`/pictures/${id}.jpg`] = picture;
    site.routes[`/articles/${id}`] = `<!doctype html><title>${escaped(title)}</title>
      <nav><img src="/logo.png">Home</nav><article><h2>${escaped(heading)}</h2><p>${escaped(text)}</p>
      <figure><img src="/pictures/${id}.jpg" alt="${escaped(alt)}"><figcaption>${escaped(caption)}</figcaption></figure></article>`;
  }
  const items = site.articles.map(
    ({ id, title, date }) =>
      `<item><title>${escaped(title)}</title><link>/articles/${id}?utm_source=feed</link><pubDate>${date.toUTCString()}</pubDate></item>`,
  );
  const etag = `"${items.length}"`;
  site.routes['/feed'] = ({ headers }) =>
    headers['if-none-match'] === etag
      ? { status: 304 }
      : { headers: { etag }, body: `<rss version="2.0"><channel>${items.join('')}</channel></rss>` };
}

export const daysAgo = (days) => new Date(Date.now() - days * 86_400_000 - 60_000 * days);

export const drawnArticles = (numbers, date) =>
  numbers.map((id) => ({
    id,
    date,
    picture: () => jpegOf(id),
    ...sampleDrawing(id).texts,
    title: `${sampleDrawing(id).texts.title} ${id}`,
  }));

/** Routes for a search of Commons that finds the given drawings. */
export function commonsRoutes(origin, numbers) {
  const pages = numbers.map((n, index) => {
    const { title, caption, text } = sampleDrawing(n).texts;
    const fields = {
      Artist: '<a href="//example.org">Ada</a>',
      LicenseShortName: 'CC BY 4.0',
      ImageDescription: `${caption} ${text}`,
    };
    const extmetadata = Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, { value }]));
    return {
      title: `File:${title} ${n}.jpg`,
      index,
      imageinfo: [{ thumburl: `${origin}/${n}.jpg`, descriptionurl: `${origin}/file/${n}`, extmetadata }],
    };
  });
  return {
    '/commons.wikimedia.org/w/api.php': JSON.stringify({
      batchcomplete: true,
      query: { pages: pages.reverse() },
    }),
    ...Object.fromEntries(numbers.map((n) => [`/${n}.jpg`, () => jpegOf(n)])),
  };
}
