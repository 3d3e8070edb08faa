import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Transport } from '../../../src/main/web/client/transport.ts';

// It has a file of its own, because undici starts its one clock at the first request.
test('a slow connection has the whole 30 seconds', async () => {
  const silent = createServer().listen(0, '127.0.0.1');
  await once(silent, 'listening');
  const transport = new Transport();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const failed = vi.fn();
  const url = new URL(`https://127.0.0.1:${silent.address().port}/`);
  const ended = transport
    .get(url, { headers: {}, most: 1, mayBePrivate: true }, new AbortController().signal)
    .catch(failed);
  const [socket] = await once(silent, 'connection');
  await vi.advanceTimersByTimeAsync(25_000);
  await new Promise((resolve) => setImmediate(resolve));
  await new Promise((resolve) => setImmediate(resolve));
  expect(failed.mock.calls).toEqual([]);
  await vi.advanceTimersByTimeAsync(7000);
  await ended;
  expect(failed.mock.calls[0][0].message).toMatch(/took over 30 seconds/);
  socket.destroy();
  silent.close();
});
