import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Work } from '../../../shared/work.ts';
import { reasonOf, UserError } from '../../../shared/user-error.ts';
import type { Model } from '../space.ts';

function checked(model: Model, weights: Buffer): Buffer {
  if (createHash('sha256').update(weights).digest('hex') === model.weights.sha256) return weights;
  throw new Error(`Its checksum is not that of ${model.repository}, revision ${model.revision}`);
}

export async function readWeights(model: Model, folder: string): Promise<Buffer> {
  const file = join(folder, model.weights.name);
  try {
    return checked(model, await readFile(file));
  } catch (error) {
    throw new UserError(`Cannot use ${file}: ${reasonOf(error)}.`, { cause: error });
  }
}

export async function downloadWeights(model: Model, { signal, report }: Work): Promise<Buffer> {
  const hub = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  const address = `${hub}/${model.repository}/resolve/${model.revision}/${model.weights.name}`;
  const weights = Buffer.alloc(model.weights.bytes);
  let received = 0;
  const reportProgress = () =>
    report({
      stage: `Downloading ${model.title} (MB)`,
      done: Math.floor(received / 1e6),
      total: Math.floor(model.weights.bytes / 1e6),
    });

  try {
    reportProgress();
    const response = await fetch(address, { signal });
    if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}`);
    for await (const chunk of response.body) {
      if (received + chunk.length > weights.length) throw new Error('It is larger than it should be');
      weights.set(chunk, received);
      received += chunk.length;
      reportProgress();
    }
    return checked(model, weights);
  } catch (error) {
    signal.throwIfAborted();
    // fetch hides the network's own error behind "fetch failed".
    const reason = reasonOf(error instanceof TypeError ? (error.cause ?? error) : error);
    throw new UserError(
      `Cannot download ${model.title} from ${address}: ${reason}. ` +
        'Try again, or put that file in a folder and name it with "tagwright model FOLDER" or File > Use Model from Folder.',
      { cause: error },
    );
  }
}
