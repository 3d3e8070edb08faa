import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandsFor } from '../test/support/command.js';
import { range, write } from '../test/support/files.js';
import { DATA } from '../test/support/real-data.js';
import { fixed, scratch, secondsOf } from './support.js';

const INPUTS = { 'camera JPEGs': ['camera', 420], 'web-sized JPEGs': ['news-zh/images', 1000] };

/** A different trailer on each copy keeps it from being recognised as a duplicate. */
function distinctCopies(source, count) {
  const [folder, names] = [scratch(), readdirSync(source)];
  for (const i of range(count)) {
    write(
      join(folder, `${i}.jpg`),
      Buffer.concat([readFileSync(join(source, names[i % names.length])), Buffer.from(`${i}`)]),
    );
  }
  return folder;
}

function peerSeconds(folder) {
  const { status, stdout, stderr } = spawnSync(
    process.env.PYTHON ?? 'python3',
    ['bench/clip_peer.py', folder],
    { encoding: 'utf8' },
  );
  if (status !== 0)
    throw new Error(`The peer did not run; bench/clip_peer.py says what it needs.\n${stderr}`);
  return Number(stdout);
}

const table = {};
for (const [name, [source, count]] of Object.entries(INPUTS)) {
  const folder = distinctCopies(join(DATA, source), count);
  const tagwright = commandsFor(scratch());
  const peer = peerSeconds(folder);
  const ours = await secondsOf(() => tagwright('import', folder));
  const rescan = await secondsOf(() => tagwright('import', folder));
  table[name] = {
    'photos a second': fixed(count / ours),
    'CLIP stand-in': fixed(count / peer),
    ratio: fixed(peer / ours, 2),
    'rescan, seconds': fixed(rescan, 2),
  };
}
console.table(table);
