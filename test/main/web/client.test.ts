import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { retryAfterMs } from '../../../src/main/web/client/host-turns.ts';
import { isPrivate, publicLookup } from '../../../src/main/web/client/private-addresses.ts';
import { clientFor, site } from '../../support/web.ts';

const redirect = (location) => ({ status: 302, headers: { location } });

test('it says who it is, and keeps to robots.txt and its delay, also after a redirect', async () => {
  const robots = 'User-agent: *\nDisallow: /\n\nUser-agent: tagwright\nDisallow: /private\nCrawl-delay: 1.5';
  const server = await site({ '/robots.txt': robots, '/open': 'yes', '/door': redirect('/private/a') });
  const web = clientFor(server, 'ada@example.org');
  expect(String((await web.get(`${server.origin}/open`)).bytes)).toBe('yes');
  await expect(web.get(`${server.origin}/door`)).rejects.toThrow(/robots.txt .* does not allow/);
  expect(server.requests.map(({ path }) => path)).toEqual(['/robots.txt', '/open', '/door']);
  expect(server.requests[1].headers['user-agent']).toMatch(/^Tagwright\/\d.*ada@example.org/);
  expect(server.requests[2].at - server.requests[1].at).toBeGreaterThan(700);
});

test('a robots.txt that is forbidden allows everything, and one that fails allows nothing', async () => {
  const [open, shut] = await Promise.all(
    [403, 503].map((status) =>
      site({ '/robots.txt': { status, headers: { 'retry-after': '0' } }, '/a': 'a' }),
    ),
  );
  expect((await clientFor(open).get(`${open.origin}/a`)).status).toBe(200);
  await expect(clientFor(shut).get(`${shut.origin}/a`)).rejects.toThrow(/503/);
  expect(shut.paths()).toEqual([]);
});

test('it waits as long as Retry-After says, and stays away if that is long', async () => {
  const busy = (seconds) => ({ status: 429, headers: { 'retry-after': seconds } });
  const server = await site({ '/a': [busy('2'), 'at last'], '/b': busy('3600') });
  const web = clientFor(server);
  await web.get(`${server.origin}/a`);
  expect(server.requests[2].at - server.requests[1].at).toBeGreaterThan(1950);
  for (const path of ['/b', '/a'])
    await expect(web.get(server.origin + path)).rejects.toThrow(/pause of 60 minutes/);
  expect(server.paths()).toEqual(['/a', '/a', '/b']);
  expect(retryAfterMs(new Date(Date.now() + 9000).toUTCString())).toBeGreaterThan(7000);
});

test('only the origin that was typed may be private, and only http is followed', async () => {
  const other = await site({ '*': 'private' });
  const byName = other.origin.replace('127.0.0.1', 'localhost');
  const server = await site({
    '/a': redirect(other.origin),
    '/b': redirect(byName),
    '/c': redirect('file:///nothing'),
    '/d': redirect('/d'),
  });
  const web = clientFor(server);
  const reasons = { a: /private address/, b: /private address/, c: /Only http/, d: /redirects more than 5/ };
  for (const [path, reason] of Object.entries(reasons))
    await expect(web.get(`${server.origin}/${path}`)).rejects.toThrow(reason);
  expect(other.requests).toEqual([]);
  expect(
    ['10.1.2.3', '100.64.0.1', '::ffff:192.168.0.1', 'fd00::1', '::', '93.184.215.14'].filter(
      (ip) => !isPrivate(ip),
    ),
  ).toEqual(['93.184.215.14']);
  expect(await new Promise((resolve) => publicLookup('localhost', { all: true }, resolve))).toMatchObject({
    message: /private/,
  });
});

test('size is capped after unpacking', async () => {
  const server = await site({
    '/a': { headers: { 'content-encoding': 'gzip' }, body: gzipSync(Buffer.alloc(40e6)) },
  });
  await expect(clientFor(server).get(`${server.origin}/a`)).rejects.toThrow('It is larger than 10 MB.');
});

test("the environment's proxy is used", async () => {
  const proxy = await site();
  const server = await site({ '/a': 'a' });
  const tunnels = [];
  proxy.server.on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  vi.stubEnv('http_proxy', proxy.origin).stubEnv('no_proxy', '');
  onTestFinished(() => vi.unstubAllEnvs());
  await expect(clientFor(server).get(`${server.origin}/a`)).rejects.toThrow(/404/);
  const secure = { origin: server.origin.replace('http', 'https') };
  await expect(clientFor(secure).get(`${secure.origin}/a`)).rejects.toThrow(/connection/);
  expect([tunnels[0], server.requests]).toEqual([new URL(server.origin).host, []]);
  expect(proxy.requests).not.toEqual([]);
});
