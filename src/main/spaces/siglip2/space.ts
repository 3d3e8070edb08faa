import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Descriptor } from '../../descriptors/descriptor.ts';
import { type Pixels } from '../../descriptors/plane.ts';
import { loadGraph } from '../../maths/onnx-session.ts';
import { scaleToLength } from '../../maths/rows.ts';
import { loadedOnce } from '../models/installed.ts';
import { loadPositions } from '../models/positions.ts';
import { openSafetensors } from '../models/safetensors.ts';
import { packTokenTable, openTokenTable, cutShort } from '../models/token-table.ts';
import type { Model, WordSpace } from '../space.ts';
import { WIDTH, GRID, PATCH_SIZE, TEXT_LENGTH, PATCH_COUNT } from './shape.ts';

const FILES = {
  picture: 'picture-2.onnx',
  positions: 'positions-1.onnx',
  text: 'text-1.onnx',
  table: 'table-1.bin',
  tokens: 'tokens-1.json',
  merges: 'merges-1.bin',
};
const TOKEN_COUNT = 256_000;
const PADDING = 0;
/** More than can fit in the model's tokens. */
const MOST_CHARACTERS = 1000;

const model: Model = {
  name: 'siglip2-base',
  title: 'the word model',
  repository: 'google/siglip2-base-patch16-224',
  revision: '75de2d55ec2d0b4efc50b3e9ad70dba96a7b2fa2',
  files: [
    {
      name: 'model.safetensors',
      bytes: 1_500_800_904,
      sha256: '612923381c76ec5a9bed335d1c48827e3f2e506ac31b044b63b2031fadee6a0b',
    },
    {
      name: 'tokenizer.json',
      bytes: 34_363_039,
      sha256: 'cb9140fae3ac5122c972d37adf83e1248471a38147ad76f8215c8872c6fd8322',
    },
  ],
  built: Object.values(FILES),
  async *build(source) {
    const { buildPictureGraph, buildPicturePositions, buildTextGraph } = await import('./graphs.ts');
    const { packTokenizer } = await import('./tokenizer.ts');
    const weights = openSafetensors(join(source, 'model.safetensors'));
    const { tokens, merges } = packTokenizer(await readFile(join(source, 'tokenizer.json'), 'utf8'));
    yield [FILES.tokens, tokens];
    yield [FILES.merges, merges];
    yield [
      FILES.table,
      packTokenTable(weights, 'text_model.embeddings.token_embedding.weight', {
        rows: TOKEN_COUNT,
        width: WIDTH,
      }),
    ];
    yield [FILES.text, buildTextGraph(weights)];
    yield [FILES.positions, buildPicturePositions(weights)];
    yield [FILES.picture, buildPictureGraph(weights)];
  },
};

const loadPictureHalf = loadedOnce(model, async (folder) => ({
  run: await loadGraph(join(folder, FILES.picture)),
  positionsOf: await loadPositions(join(folder, FILES.positions), WIDTH),
}));

const loadTextHalf = loadedOnce(model, async (folder) => {
  const { unpackTokenizer } = await import('./tokenizer.ts');
  return {
    run: await loadGraph(join(folder, FILES.text)),
    rowsOf: openTokenTable(join(folder, FILES.table), WIDTH),
    tokenize: unpackTokenizer(
      await readFile(join(folder, FILES.tokens), 'utf8'),
      await readFile(join(folder, FILES.merges)),
    ),
  };
});

/** Each patch as three planes, scaled to −1…1. */
function patchesOf({ data, width }: Pixels): Float32Array {
  const patches = new Float32Array(data.length);
  const columns = width / PATCH_SIZE;
  let at = 0;
  for (let patch = 0; patch < PATCH_COUNT; patch++) {
    const corner = PATCH_SIZE * (Math.floor(patch / columns) * width + (patch % columns));
    for (let channel = 0; channel < 3; channel++) {
      for (let y = 0; y < PATCH_SIZE; y++)
        for (let x = 0; x < PATCH_SIZE; x++)
          patches[at++] = data[3 * (corner + y * width + x) + channel]! / 127.5 - 1;
    }
  }
  return patches;
}

const pooled: Descriptor = {
  kind: 'siglip2-base',
  version: 2,
  isFromThumbnail: true,
  async describe({ size, colouredAt }) {
    const { run, positionsOf } = await loadPictureHalf();
    const [columns, rows] = size.width >= size.height ? [GRID.long, GRID.short] : [GRID.short, GRID.long];
    const data = patchesOf(await colouredAt({ width: columns * PATCH_SIZE, height: rows * PATCH_SIZE }));
    const patches = { data, shape: [1, PATCH_COUNT, 3 * PATCH_SIZE ** 2] };
    return scaleToLength(await run({ patches, positions: await positionsOf(rows, columns) }));
  },
};

/** SigLIP 2: slower than DINOv2, but it knows what words look like, in many languages. */
export const siglip2: WordSpace = {
  version: 1,
  model,
  width: WIDTH,
  likeness: {
    unrelated: 0.3,
    cohesion: { usual: 0.75, most: 0.9 },
    sharpness: 50,

    shows: { least: 0.088, within: 0.045 },
  },
  descriptors: [pooled],
  vectorOf: (described) => described[pooled.kind] as Float32Array | undefined,
  async embedText(text) {
    const { run, rowsOf, tokenize } = await loadTextHalf();
    const all = tokenize(
      text.slice(0, MOST_CHARACTERS).normalize().toLowerCase().replace(/\s+/g, ' ').trim(),
    );
    const ids = cutShort(all, TEXT_LENGTH);
    const padded = Array.from({ length: TEXT_LENGTH }, (_, i) => ids[i] ?? PADDING);
    return scaleToLength(await run({ tokens: { data: rowsOf(padded), shape: [1, TEXT_LENGTH, WIDTH] } }));
  },
};
