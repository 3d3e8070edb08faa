import { join } from 'node:path';
import type { Descriptor } from '../../descriptors/descriptor.ts';
import { joinEqually } from '../../maths/rows.ts';
import { loadedOnce } from '../models/installed.ts';
import { openSafetensors } from '../models/safetensors.ts';
import type { Model, Space } from '../space.ts';
import { GRAPH_FILES, loadDinov2, inputSize, standardise, TOKEN_WIDTH } from './embed.ts';

const model: Model = {
  name: 'dinov2-small',
  title: 'the picture model',
  repository: 'facebook/dinov2-small',
  revision: 'ed25f3a31f01632728cabb09d1542f84ab7b0056',
  files: [
    {
      name: 'model.safetensors',
      bytes: 88_249_960,
      sha256: 'ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1',
    },
  ],
  built: Object.values(GRAPH_FILES),
  async *build(source) {
    const { buildDinov2Graph, buildDinov2Positions } = await import('./graph.ts');
    const weights = openSafetensors(join(source, 'model.safetensors'));
    yield [GRAPH_FILES.positions, buildDinov2Positions(weights)];
    yield [GRAPH_FILES.model, buildDinov2Graph(weights)];
  },
};

const loadModel = loadedOnce(model, loadDinov2);

const tokens: Descriptor = {
  kind: 'dinov2-small',
  version: 1,
  async describe({ size, neutralAt }) {
    const embed = await loadModel();
    const pixels = await neutralAt(inputSize(size));
    return embed(standardise(pixels.data), pixels);
  },
};

/** DINOv2-small: quick, and a good judge of whether two pictures look alike. */
export const dinov2 = {
  version: 1,
  model,
  descriptors: [tokens],
  vectorOf(described) {
    const values = described[tokens.kind] as Float32Array | undefined;
    return values && joinEqually(values.subarray(0, TOKEN_WIDTH), values.subarray(TOKEN_WIDTH));
  },
  likeness: {
    unrelated: 0,
    sameSubject: 0.45,
    sameScene: 0.8,
    burst: 0.95,
    copy: 0.97,
    copyWithSameText: 0.93,
    copyWithSameShape: 0.96,
    possibleEdit: 0.7,
    likelyEdit: 0.8,
    sameGroup: 0.92,
    similarGroup: 0.7,
    joinsSense: 0.55,
    cohesion: { usual: 0.6, most: 0.8 },
  },
} satisfies Space;
