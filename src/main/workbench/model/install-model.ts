import { existsSync, createReadStream } from 'node:fs';
import { mkdir, rm, readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { UserError, reasonOf, errorCode } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { stateOf } from '../../files/file-state.ts';
import { hashFile } from '../../files/hash-file.ts';
import { UNFINISHED, writeAtomically } from '../../files/write-atomically.ts';
import { modelFolder, isInstalled } from '../../spaces/models/installed.ts';
import type { Model, ModelFile } from '../../spaces/space.ts';
import { MODELS } from '../../spaces/spaces.ts';
import type { VisionPool } from '../../vision/vision-pool.ts';

const LOOK_AGAIN_MS = 500;

export const downloadBytes = ({ files }: Model): number => files.reduce((sum, { bytes }) => sum + bytes, 0);

async function check({ repository, revision }: Model, { sha256 }: ModelFile, file: string): Promise<void> {
  if ((await hashFile(file)) !== sha256)
    throw new Error(`Its checksum is not that of ${repository}, revision ${revision}`);
}

/** What has arrived stays in `folder` until the model is built, so that a later try carries on from there. */
async function download(model: Model, folder: string, { signal, report }: Work): Promise<void> {
  const { downloadFile } = await import('../../web/client/download-file.ts');
  const hub = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  await mkdir(folder, { recursive: true });
  let before = 0;
  const onProgress = (received: number) =>
    report({
      stage: `Downloading ${model.title}, in MB`,
      done: Math.floor((before + received) / 1e6),
      total: Math.floor(downloadBytes(model) / 1e6),
    });
  for (const wanted of model.files) {
    const address = `${hub}/${model.repository}/resolve/${model.revision}/${wanted.name}`;
    const file = join(folder, wanted.name);
    try {
      onProgress(stateOf(file)?.size ?? 0);
      await downloadFile({ address, file, bytes: wanted.bytes, signal, onProgress });
      await check(model, wanted, file).catch(async (error: unknown) => {
        await rm(file);
        throw error;
      });
    } catch (error) {
      signal.throwIfAborted();
      throw new UserError(
        `Cannot download ${model.title} from ${address}: ${reasonOf(error)}. Try again, or bring its files in a folder.`,
        {
          cause: error,
          commandHint: 'Name that folder with "tagwright model FOLDER".',
        },
      );
    }
    before += wanted.bytes;
  }
}

/** The window and a command may both want a model, and then one waits for the other. */
async function alone(model: Model, { signal, report }: Work, task: () => Promise<void>): Promise<void> {
  await mkdir(modelFolder(model), { recursive: true });
  for (;;) {
    const release = await lock(modelFolder(model), { onCompromised: () => {} }).catch((error: unknown) => {
      if (errorCode(error) !== 'ELOCKED') throw error;
    });
    if (release) return task().finally(() => release().catch(() => {}));
    report({ stage: `Waiting for another download of ${model.title}` });
    await sleep(LOOK_AGAIN_MS, undefined, { signal });
  }
}

async function build(vision: VisionPool, model: Model, source: string, work: Work): Promise<void> {
  work.report({ stage: `Preparing ${model.title}` });
  const folder = modelFolder(model);
  for (const name of await readdir(folder)) if (UNFINISHED.test(name)) await rm(join(folder, name));
  await vision.buildModel({ name: model.name, source }, work);
}

/** Downloads and builds a model, unless it is installed. Only the built form is kept. */
export const installModel = (
  vision: VisionPool,
  model: Model,
  work: Work,
  { rebuild = false } = {},
): Promise<void> =>
  alone(model, work, async () => {
    if (isInstalled(model) && !rebuild) return;
    const folder = join(modelFolder(model), 'download');
    await download(model, folder, work);
    await build(vision, model, folder, work);
    await rm(folder, { recursive: true });
  });

const hasBuilt = ({ built }: Model, folder: string) => built.every((name) => existsSync(join(folder, name)));

/** Every model's weights have the same name, so their size tells whose they are. */
const hasWeights = ({ files: [weights] }: Model, folder: string) =>
  stateOf(join(folder, weights!.name))?.size === weights!.bytes;

async function installFrom(vision: VisionPool, model: Model, source: string, work: Work): Promise<void> {
  if (!hasWeights(model, source)) {
    for (const name of model.built)
      await writeAtomically(join(modelFolder(model), name), createReadStream(join(source, name)));
    return;
  }
  for (const wanted of model.files) {
    const file = join(source, wanted.name);
    await check(model, wanted, file).catch((error: unknown) => {
      throw new UserError(`Cannot use ${file}: ${reasonOf(error)}.`, { cause: error });
    });
  }
  await build(vision, model, source, work);
}

/** Installs each model that a folder, or one directly in it, holds: as its publisher's files, or as another machine built it. */
export async function installModelsFrom(vision: VisionPool, given: string, work: Work): Promise<Model[]> {
  const names = await readdir(given).catch((error: unknown) => {
    throw new UserError(`Cannot use ${given}: ${reasonOf(error)}.`, { cause: error });
  });
  const folders = [given, ...names.map((name) => join(given, name))].map((folder) => resolve(folder));
  const found = MODELS.flatMap((model) => {
    const source = folders.find((folder) => hasWeights(model, folder) || hasBuilt(model, folder));
    return source ? { model, source } : [];
  });
  if (found.length === 0)
    throw new UserError(
      `${given} has no model.safetensors of ${MODELS.map(({ repository }) => repository).join(' or ')}.`,
    );
  for (const { model, source } of found)
    await alone(model, work, () => installFrom(vision, model, source, work));
  return found.map(({ model }) => model);
}
