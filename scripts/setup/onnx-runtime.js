import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.js';

/**
 * On Linux its install script downloads CUDA, which Tagwright never uses, and fails without the internet. No package can
 * switch off a dependency's script, so ours bundles ONNX Runtime without it.
 */
export function disarmOnnxRuntime() {
  const file = join(ROOT, 'node_modules', 'onnxruntime-node', 'package.json');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), scripts: {} }, null, 2));
}
