import { once } from 'node:events';
import { createReadStream, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { dot, scaleToLength } from '../../../src/main/maths/rows.ts';
import { inputSize, loadDinov2 } from '../../../src/main/spaces/dinov2/embed.ts';
import { installModel, modelFolder, isInstalled } from '../../../src/main/spaces/models/install.ts';
import { SPACES } from '../../../src/main/spaces/spaces.ts';
import { unattended } from '../../../src/shared/work.ts';
import { write } from '../../support/files.ts';
import { scratch } from '../../support/workbench.ts';
import reference from './dinov2-reference.json';

const installed = modelFolder(SPACES.dinov2.model);

test("the int8 graph agrees with the publisher's model", async () => {
  const height = 126;
  const width = 168;
  const planes = Float32Array.from({ length: 3 * height * width }, (_, i) => {
    const c = Math.floor(i / (height * width));
    const y = Math.floor(i / width) % height;
    const x = i % width;
    return Math.sin(0.1 * x + 0.07 * y * (c + 1) + c);
  });
  const vector = await (await loadDinov2(installed))(planes, { width, height });
  const cosine = (ours, theirs) => dot(scaleToLength(ours), scaleToLength(Float32Array.from(theirs)));
  expect(cosine(vector.slice(0, 384), reference.classToken)).toBeGreaterThan(0.98);
  expect(cosine(vector.slice(384), reference.patchMean)).toBeGreaterThan(0.98);
});

test('a picture keeps its shape, within a fixed budget of patches', () => {
  expect(inputSize({ width: 6000, height: 4000 })).toEqual({ width: 196, height: 140 });
  expect(inputSize({ width: 4000, height: 6000 })).toEqual({ width: 140, height: 196 });
  expect(inputSize({ width: 50_000, height: 1 })).toEqual({ width: 280, height: 98 });
});

/** An empty cache, and a model hub on loopback. */
async function withHub(respond) {
  const server = createServer(respond).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const cache = scratch();
  vi.stubEnv('TAGWRIGHT_CACHE', cache).stubEnv('HF_ENDPOINT', `http://127.0.0.1:${server.address().port}`);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close();
  });
  return cache;
}

test('the pinned revision is downloaded once, with progress', async () => {
  const asked = [];
  await withHub((request, response) => {
    asked.push(request.url);
    createReadStream(join(installed, 'model.safetensors')).pipe(response);
  });
  const reports = [];
  await installModel(SPACES.dinov2.model, { ...unattended(), report: (progress) => reports.push(progress) });
  await installModel(SPACES.dinov2.model, unattended());
  expect(asked).toEqual([
    '/facebook/dinov2-small/resolve/ed25f3a31f01632728cabb09d1542f84ab7b0056/model.safetensors',
  ]);
  expect(reports).toContainEqual(expect.objectContaining({ done: 44, total: 88 }));
  expect(isInstalled(SPACES.dinov2.model)).toBe(true);
});

test.each([
  ['other bytes', (response) => response.end('not the weights'), /checksum/],
  ['an error', (response) => response.writeHead(503).end(), /answered 503/],
  ['a dropped connection', (response) => response.destroy(), /other side closed/],
])('a download that gives %s says so and leaves nothing', async (_, respond, reason) => {
  const cache = await withHub((_request, response) => respond(response));
  await expect(installModel(SPACES.dinov2.model, unattended())).rejects.toThrow(reason);
  expect(readdirSync(cache)).toEqual([]);
});

test('weights in a folder are checked too, and need no network', async () => {
  const respond = vi.fn();
  await withHub(respond);
  const wrong = scratch();
  write(join(wrong, 'model.safetensors'), 'not the weights');
  await expect(installModel(SPACES.dinov2.model, unattended(), wrong)).rejects.toThrow(/checksum/);
  await installModel(SPACES.dinov2.model, unattended(), installed);
  expect(isInstalled(SPACES.dinov2.model)).toBe(true);
  expect(respond).not.toHaveBeenCalled();
});
