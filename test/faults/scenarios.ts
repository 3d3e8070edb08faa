import { hash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { importPhotos } from '../../src/main/workbench/folders/import-photos.ts';
import { vocabulary } from '../../src/main/workbench/keywords/vocabulary.ts';
import { approveTopics } from '../../src/main/workbench/topics/approve-topics.ts';
import { topicQueue } from '../../src/main/workbench/topics/browse-topics.ts';
import { splitTopic } from '../../src/main/workbench/topics/regroup-topics.ts';
import { undo } from '../../src/main/workbench/undo.ts';
import { Workbench } from '../../src/main/workbench/workbench.ts';
import { writeKeywords } from '../../src/main/workbench/writing/write-keywords.ts';
import { unattended } from '../../src/shared/work.ts';
import { commandsFor } from '../support/command.ts';
import { drawCorpus, drawFolder, range, write } from '../support/files.ts';
import { unpackFixture } from '../support/fixtures.ts';
import { bag, sidecar } from '../support/metadata.ts';
import { allPhotos } from '../support/workbench.ts';

async function archive(folder, tagwright, count) {
  const files = await drawFolder(folder, range(count));
  write(`${files[0]}.xmp`, sidecar(bag('dc:subject', ['old', 'kept'])));
  await tagwright('import', folder);
}

async function tagged(folder, tagwright, count = 3) {
  await archive(folder, tagwright, count);
  await tagwright('tag', folder, '--add', 'Places|Oslo', '--remove', 'old');
}

const discovered = async (folder, tagwright) => tagwright('discover', await drawCorpus(folder, range(12)));
const writing = (embed) => (workbench) => Array.fromAsync(writeKeywords(workbench, { embed }, unattended()));

/** Each has its command, and `resume`, which does the same in this process. An atomic one is wholly done or not at all. */
export const SCENARIOS = {
  import: {
    // An undone import keeps its vectors, which spares each of many runs the start of a worker.
    prepare: (folder, tagwright) => archive(folder, tagwright, 8).then(() => tagwright('undo')),
    args: (folder) => ['import', folder],
    resume: (workbench, source) => importPhotos(workbench, { source }, unattended()),
  },
  approval: {
    isAtomic: true,
    prepare: discovered,
    args: () => ['topics', 'approve', '1'],
    resume: (workbench) => approveTopics(workbench, [{ id: 1 }]),
  },
  split: {
    isAtomic: true,
    prepare: discovered,
    args: (folder) => ['topics', 'split', '1', ...firstOfTopic(folder)],
    resume: (workbench) =>
      splitTopic(workbench, 1, [topicQueue(workbench).find(({ id }) => id === 1).photos[0].id], unattended()),
  },
  undo: {
    isAtomic: true,
    prepare: (folder, tagwright) =>
      discovered(folder, tagwright).then(() => tagwright('topics', 'approve', 1)),
    args: () => ['undo'],
    resume: (workbench) => undo(workbench),
  },
  migration: {
    isAtomic: true,
    prepare: (folder) => write(join(folder, 'none.txt'), '') && unpackFixture(1, join(folder, '../library')),
    args: () => ['history'],
    resume: () => {},
  },
  write: { prepare: tagged, args: () => ['write'], resume: writing(false) },
  'write --embed': {
    isSlow: true,
    prepare: (folder, tagwright) => tagged(folder, tagwright, 1),
    args: () => ['write', '--embed'],
    resume: writing(true),
  },
  'undo of a write': {
    prepare: (folder, tagwright) => tagged(folder, tagwright).then(() => tagwright('write')),
    args: () => ['undo'],
    resume: (workbench) =>
      workbench.library.get("SELECT 1 FROM decision WHERE kind = 'write' AND undone_at IS NULL") &&
      undo(workbench),
  },
};

function firstOfTopic(folder) {
  const workbench = new Workbench(join(folder, '../library'));
  const { file } = topicQueue(workbench).find(({ id }) => id === 1).photos[0];
  workbench.close();
  return [file];
}

/** What a person would see of a library. */
export const decided = (workbench) => ({
  photos: allPhotos(workbench).map(({ file, keywords }) => [basename(file), keywords.toSorted()]),
  keywords: vocabulary(workbench)
    .map(({ path }) => path)
    .sort(),
  topics: topicQueue(workbench).map(({ id, name, state, photoCount }) => [id, name, state, photoCount]),
});

/** A scenario's files and library, which `reset` puts back as they were prepared. */
export async function stage({ prepare, args }, home) {
  const live = join(home, 'live');
  const kept = join(home, 'kept');
  const folder = join(live, 'photos');
  const library = join(live, 'library');
  await prepare(folder, commandsFor(library));
  const command = ['--library', library, '--json', ...args(folder)];
  cpSync(live, kept, { recursive: true, preserveTimestamps: true });
  function reset() {
    rmSync(live, { recursive: true });
    cpSync(kept, live, { recursive: true, preserveTimestamps: true });
  }
  async function within(action) {
    const workbench = new Workbench(library);
    try {
      return await action(workbench);
    } finally {
      workbench.close();
    }
  }
  const files = () =>
    Object.fromEntries(
      readdirSync(folder)
        .filter((name) => !name.startsWith('.'))
        .map((name) => [name, hash('sha1', readFileSync(join(folder, name)))]),
    );
  return { folder, library, command, reset, within, files };
}
