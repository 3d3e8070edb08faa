import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Work } from '../../../shared/work.ts';
import { reasonOf, UserError } from '../../../shared/user-error.ts';

export const WEIGHTS = {
  repository: 'facebook/dinov2-small',
  revision: 'ed25f3a31f01632728cabb09d1542f84ab7b0056',
  file: 'model.safetensors',
  bytes: 88_249_960,
  sha256: 'ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1',
};

function checked(weights: Buffer): Buffer {
  if (createHash('sha256').update(weights).digest('hex') === WEIGHTS.sha256) return weights;
  throw new Error(`Its checksum is not that of ${WEIGHTS.repository}, revision ${WEIGHTS.revision}`);
}

export async function readWeights(folder: string): Promise<Buffer> {
  const file = join(folder, WEIGHTS.file);
  try {
    return checked(await readFile(file));
  } catch (error) {
    throw new UserError(`Cannot use ${file}: ${reasonOf(error)}.`, { cause: error });
  }
}

export async function downloadWeights({ signal, report }: Work): Promise<Buffer> {
  const hub = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  const address = `${hub}/${WEIGHTS.repository}/resolve/${WEIGHTS.revision}/${WEIGHTS.file}`;
  const weights = Buffer.alloc(WEIGHTS.bytes);
  let received = 0;
  const reportProgress = () =>
    report({
      stage: 'Downloading the picture model (MB)',
      done: Math.floor(received / 1e6),
      total: Math.floor(WEIGHTS.bytes / 1e6),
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
    return checked(weights);
  } catch (error) {
    signal.throwIfAborted();
    // fetch hides the network's own error behind "fetch failed".
    const reason = reasonOf(error instanceof TypeError ? (error.cause ?? error) : error);
    throw new UserError(
      `Cannot download the picture model from ${address}: ${reason}. ` +
        'Try again, or put that file in a folder and name it with "tagwright model FOLDER" or File > Use Model from Folder.',
      { cause: error },
    );
  }
}
