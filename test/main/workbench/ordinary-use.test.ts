// Whatever people and programs do to a folder, each picture ends with the keywords that a simple model gives it.
import { copyFileSync, existsSync, readFileSync, renameSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withFields } from '../../../src/main/metadata/edit-xmp.ts';
import { fieldsFor } from '../../../src/main/metadata/fields-for-keywords.ts';
import { keywordsIn } from '../../../src/main/metadata/keywords-in-fields.ts';
import { readEmbedded } from '../../../src/main/metadata/read-metadata.ts';
import { readXmp } from '../../../src/main/metadata/xmp.ts';
import { redo, undo } from '../../../src/main/workbench/undo.ts';
import { openArchive } from '../../support/archive.ts';
import { EDITS } from '../../support/edits.ts';

const NAMES = ['1.jpg', '2.jpg', '3.jpg', '4.jpg', 'box/1.jpg', 'box/2.jpg'];
const RUNS = Number(process.env.TAGWRIGHT_RUNS ?? 4);

/** `photos` is the model: for each name, the bytes of its picture without metadata, and the keywords it should have. */
async function stage() {
  const archive = openArchive();
  const photos = new Map();
  for (const name of [NAMES[0], NAMES[1], NAMES[4]])
    photos.set(name, { bare: readFileSync(await archive.draw(name)), keywords: new Set() });
  await archive.scan();
  return { ...archive, photos, done: [], undone: [], count: 0 };
}

const pick = (list, number) => list[number % list.length];
const someName = ({ photos }, number) =>
  pick(
    NAMES.filter((name) => photos.has(name)),
    number,
  );
const freeName = ({ photos }, number) =>
  pick(
    NAMES.filter((name) => !photos.has(name)),
    number,
  );
const wanted = ({ photos }) =>
  Object.fromEntries([...photos].map(([name, { keywords }]) => [name, [...keywords].map(String).sort()]));

async function rescan(world) {
  await world.scan({ isUnasked: true });
  world.movedSidecars = undefined;
  expect(world.keywords()).toEqual(wanted(world));
}

function decided(world, { undo: back = () => {}, redo: again = () => {} } = {}) {
  again();
  world.done.push({ back, again });
  world.undone.length = 0;
}

/** A sidecar goes along only where that overwrites none. */
function rename(world, from, to, withSidecar) {
  const { at, photos, move } = world;
  move(from, to);
  if (withSidecar && existsSync(at(`${from}.xmp`)) && !existsSync(at(`${to}.xmp`)))
    renameSync(at(`${from}.xmp`), at(`${to}.xmp`));
  photos.set(to, photos.get(from));
  photos.delete(from);
}

/** Unseen, moving pictures both with and without their sidecars is the same as giving a sidecar to another picture. */
async function beforeMoving(world, withSidecar) {
  if (world.movedSidecars === !withSidecar) await rescan(world);
  world.movedSidecars = withSidecar;
}

async function writeAll(world, embed) {
  await rescan(world);
  expect((await world.write({ embed })).filter(({ status }) => status === 'failed')).toEqual([]);
  decided(world);
}

/** As a program that has read the sidecar, which a write has just put right. */
async function editSidecar(world, name, change) {
  await writeAll(world, false);
  const file = world.at(`${name}.xmp`);
  if (!existsSync(file)) return;
  const xml = readFileSync(file, 'utf8');
  const { keywords } = world.photos.get(name);
  change(keywords);
  world.put(
    `${name}.xmp`,
    withFields(xml, { ...readXmp(xml).fields, ...fieldsFor([...keywords], readXmp(xml)) }),
  );
  await rescan(world);
}

const STEPS = {
  async tag(world, a) {
    await rescan(world);
    const name = someName(world, a);
    const keyword = `ours ${++world.count}`;
    const { keywords } = world.photos.get(name);
    world.tag(name, [keyword]);
    decided(world, { redo: () => keywords.add(keyword), undo: () => keywords.delete(keyword) });
  },
  async rename(world, a, b, flag) {
    await beforeMoving(world, flag);
    if (freeName(world, b)) rename(world, someName(world, a), freeName(world, b), flag);
  },
  async swap(world, a, b, flag) {
    await beforeMoving(world, flag);
    const one = someName(world, a);
    const other = someName(world, b);
    for (const [from, to] of one === other
      ? []
      : [
          [one, 'x.jpg'],
          [other, one],
          ['x.jpg', other],
        ])
      rename(world, from, to, flag);
    if (existsSync(world.at('x.jpg.xmp'))) renameSync(world.at('x.jpg.xmp'), world.at(`${other}.xmp`));
  },
  async copy(world, a, b) {
    const from = someName(world, a);
    const to = freeName(world, b);
    if (!to) return;
    await rescan(world);
    copyFileSync(world.at(from), world.at(to));
    const { fields } = await readEmbedded(world.workbench.exifTool, world.at(to));
    world.photos.set(to, { bare: world.photos.get(from).bare, keywords: new Set(keywordsIn([fields])) });
    await rescan(world);
  },
  async retouch(world, a, _, flag) {
    await rescan(world);
    const name = someName(world, a);
    const photo = world.photos.get(name);
    photo.bare = await (await EDITS[flag ? 'trimmed' : 'black and white'](photo.bare)).jpeg().toBuffer();
    world.put(name, photo.bare);
  },
  async strip(world, a) {
    await rescan(world);
    world.put(someName(world, a), world.photos.get(someName(world, a)).bare);
  },
  addOutside: (world, a) =>
    editSidecar(world, someName(world, a), (keywords) => keywords.add(`theirs ${++world.count}`)),
  async removeOutside(world, a) {
    const name = someName(world, a);
    const theirs = `theirs ${++world.count}`;
    await editSidecar(world, name, (keywords) => keywords.add(theirs));
    await editSidecar(world, name, (keywords) => keywords.delete(theirs));
  },
  write: (world, _a, _b, flag) => writeAll(world, flag),
  async undo(world) {
    if (world.done.length === 0) return;
    await rescan(world);
    await undo(world.workbench);
    world.undone.push(world.done.pop());
    world.undone.at(-1).back();
  },
  async redo(world) {
    if (world.undone.length === 0) return;
    await rescan(world);
    await redo(world.workbench);
    world.done.push(world.undone.pop());
    world.done.at(-1).again();
  },
};

const step = fc.tuple(
  fc.constantFrom(...Object.keys(STEPS), 'tag', 'write', 'swap', 'undo'),
  fc.nat(5),
  fc.nat(5),
  fc.boolean(),
);

test(
  'no keyword is lost, or put on the wrong photo, by any mix of moves, edits, writes, undo and redo',
  { timeout: 30_000 * RUNS },
  async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 30 }), async (steps) => {
        const world = await stage();
        try {
          for (const [name, ...choices] of steps) await STEPS[name](world, ...choices);
          await writeAll(world, false);
          await rescan(world);
          expect(await world.readAfresh()).toEqual(wanted(world));
        } finally {
          world.workbench.close();
        }
      }),
      { numRuns: RUNS, endOnFailure: true },
    );
  },
);
