import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadGraph } from '../../maths/onnx-session.ts';
import { scaleToLength } from '../../maths/rows.ts';
import { loadedOnce } from '../models/installed.ts';
import { openSafetensors } from '../models/safetensors.ts';
import { packTokenTable, openTokenTable, cutShort } from '../models/token-table.ts';
import type { Model, TextSpace } from '../space.ts';

const FILES = { graph: 'sentences-1.onnx', table: 'table-1.bin', tokens: 'tokens-1.json' };
const WIDTH = 384;
const TOKEN_COUNT = 250_002;
/** A text's start says what it is about, and each further token takes as long again. */
const MOST_TOKENS = 64;
const MOST_CHARACTERS = 400;

const model: Model = {
  name: 'minilm-multilingual',
  title: 'the sentence model',
  repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
  files: [
    {
      name: 'model.safetensors',
      bytes: 470_641_600,
      sha256: 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
    },
    {
      name: 'tokenizer.json',
      bytes: 9_081_518,
      sha256: '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
    },
  ],
  built: Object.values(FILES),
  async *build(source) {
    const { buildSentenceGraph } = await import('./graph.ts');
    const { packTokenizer } = await import('./tokenizer.ts');
    const weights = openSafetensors(join(source, 'model.safetensors'));
    yield [FILES.tokens, packTokenizer(await readFile(join(source, 'tokenizer.json'), 'utf8'))];
    yield [
      FILES.table,
      packTokenTable(weights, 'embeddings.word_embeddings.weight', { rows: TOKEN_COUNT, width: WIDTH }),
    ];
    yield [FILES.graph, buildSentenceGraph(weights, { width: WIDTH, mostTokens: MOST_TOKENS })];
  },
};

const load = loadedOnce(model, async (folder) => ({
  run: await loadGraph(join(folder, FILES.graph)),
  rowsOf: openTokenTable(join(folder, FILES.table), WIDTH),
  tokenize: (await import('./tokenizer.ts')).unpackTokenizer(
    await readFile(join(folder, FILES.tokens), 'utf8'),
  ),
}));

/** A multilingual MiniLM: it knows no pictures, but tells quickly what a text is about. */
export const minilm: TextSpace = {
  version: 1,
  model,
  width: WIDTH,
  async embedText(text) {
    const { run, rowsOf, tokenize } = await load();
    const ids = cutShort(tokenize(text.slice(0, MOST_CHARACTERS)), MOST_TOKENS);
    return scaleToLength(await run({ tokens: { data: rowsOf(ids), shape: [1, ids.length, WIDTH] } }));
  },
};
