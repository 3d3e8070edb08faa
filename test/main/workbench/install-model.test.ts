import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isInstalled, modelFolder } from '../../../src/main/spaces/models/installed.ts';
import { SPACES } from '../../../src/main/spaces/spaces.ts';
import { installModel, installModelsFrom } from '../../../src/main/workbench/model/install-model.ts';
import { unattended } from '../../../src/shared/work.ts';
import { write } from '../../support/files.ts';
import { openWorkbench, scratch } from '../../support/workbench.ts';

const WEIGHTS = randomBytes(3e6);
const MODEL = {
  name: 'small',
  title: 'the small model',
  repository: 'maker/small',
  revision: 'abc',
  files: [
    {
      name: 'model.safetensors',
      bytes: WEIGHTS.length,
      sha256: createHash('sha256').update(WEIGHTS).digest('hex'),
    },
  ],
  built: ['built.bin'],
};
/** Building is the workers' part, which the real models' set-up covers. */
const builder = {
  buildModel: async ({ source }) =>
    write(join(modelFolder(MODEL), 'built.bin'), readFileSync(join(source, 'model.safetensors'))),
};
const install = (work) => installModel(builder, MODEL, { ...unattended(), ...work });

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** An empty cache, and a model hub on loopback. Returns the ranges that it was asked for. */
async function withHub(respond) {
  const asked = [];
  const hub = createServer((request, response) => {
    asked.push([request.url, request.headers.range]);
    respond(response, Number(/\d+/.exec(request.headers.range ?? '0')[0]));
  });
  vi.stubEnv('TAGWRIGHT_CACHE', scratch()).stubEnv('HF_ENDPOINT', await listen(hub));
  onTestFinished(() => vi.unstubAllEnvs());
  return asked;
}

const whole = (response, from) => response.writeHead(from > 0 ? 206 : 200).end(WEIGHTS.subarray(from));

test('the pinned revision is downloaded once, with progress, and only the built form is kept', async () => {
  const asked = await withHub(whole);
  const reports = [];
  await Promise.all([install({ report: (progress) => reports.push(progress) }), install()]);
  await install();
  expect(asked).toEqual([['/maker/small/resolve/abc/model.safetensors', undefined]]);
  expect(readdirSync(modelFolder(MODEL))).toEqual(['built.bin']);
  expect(reports.length).toBeGreaterThan(0);
});

test('a cancelled download carries on from where it stopped', async () => {
  const asked = await withHub((response, from) =>
    from > 0 ? whole(response, from) : response.write(WEIGHTS.subarray(0, 2.5e6)),
  );
  const cancel = new AbortController();
  await expect(
    install({ signal: cancel.signal, report: ({ done }) => done >= 2 && cancel.abort() }),
  ).rejects.toThrow(/abort/);
  expect(isInstalled(MODEL)).toBe(false);
  await install();
  expect(asked.map(([, range]) => range)).toEqual([undefined, expect.stringMatching(/^bytes=\d{6,}-$/)]);
  expect(readFileSync(join(modelFolder(MODEL), 'built.bin')).equals(WEIGHTS)).toBe(true);
});

test('a connection that keeps breaking is taken up again', async () => {
  const asked = await withHub((response, from) =>
    response
      .writeHead(from > 0 ? 206 : 200)
      .write(WEIGHTS.subarray(from, from + 1.2e6), () => setTimeout(() => response.destroy(), 100)),
  );
  await install();
  expect([asked.length >= 3, isInstalled(MODEL)]).toEqual([true, true]);
});

test.each([
  ['other bytes', (response) => response.end(randomBytes(WEIGHTS.length)), /checksum/],
  ['an error', (response) => response.writeHead(503).end(), /answered 503/],
  ['a dropped connection', (response) => response.destroy(), /other side closed/],
])('a download that gives %s says so and keeps none of it', async (_, respond, reason) => {
  await withHub(respond);
  await expect(install()).rejects.toThrow(reason);
  expect([isInstalled(MODEL), existsSync(join(modelFolder(MODEL), 'download/model.safetensors'))]).toEqual([
    false,
    false,
  ]);
});

test('a download goes through the proxy', async () => {
  await withHub(whole);
  const hubPort = new URL(process.env.HF_ENDPOINT).port;
  const asked = [];
  const proxy = createServer((request, response) => {
    asked.push(new URL(request.url).host);
    whole(response, 0);
  }).on('connect', (request, client) => {
    asked.push(request.url);
    const upstream = connect(Number(hubPort), '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
    client
      .on('error', () => {})
      .pipe(upstream.on('error', () => {}))
      .pipe(client);
  });
  const address = await listen(proxy);
  for (const name of ['http_proxy', 'HTTP_PROXY']) vi.stubEnv(name, address);
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '');
  await install();
  expect(asked).toEqual([`127.0.0.1:${hubPort}`]);
});

test('a folder needs no network, and one without a model is refused', async () => {
  const built = modelFolder(SPACES.dinov2.model);
  const asked = await withHub(whole);
  const { vision } = openWorkbench();
  const wrong = scratch();
  write(join(wrong, 'model.safetensors'), 'not the weights');
  await expect(installModelsFrom(vision, wrong, unattended())).rejects.toThrow(/has no model.safetensors of/);
  write(join(wrong, 'model.safetensors'), Buffer.alloc(SPACES.dinov2.model.files[0].bytes));
  await expect(installModelsFrom(vision, wrong, unattended())).rejects.toThrow(/checksum/);
  await installModelsFrom(vision, built, unattended());
  expect([isInstalled(SPACES.dinov2.model), asked]).toEqual([true, []]);
});
