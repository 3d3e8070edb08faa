// Runs the real digiKam and darktable, each with a profile and a display of its own, and with no network.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { onTestFinished, vi } from 'vitest';
import { write } from '../support/files.ts';
import { scratch } from '../support/workbench.ts';

const SETTLED_AFTER_MS = 4000;
const PATIENTLY = { timeout: 90_000, interval: 500 };

async function newProfile() {
  const display = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x900x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(() => void display.kill());
  const number = String(await once(display.stdout, 'data')).trim();
  const home = scratch();
  // digiKam's built-in browser does not start as root with its sandbox.
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    DISPLAY: `:${number}`,
    LANG: 'C.UTF-8',
    QTWEBENGINE_CHROMIUM_FLAGS: '--no-sandbox',
  };
  const start = (...command) =>
    spawn('unshare', ['--map-root-user', '--net', ...command], {
      env,
      stdio: ['ignore', 'pipe', 'ignore'],
      timeout: 2 * PATIENTLY.timeout,
    });
  return { home, env, start };
}

/** Returns a function that runs Lua in darktable, with `image` imported, and gives the image's tags afterwards. */
export async function darktableFor(file) {
  const { home, start } = await newProfile();
  const result = join(home, 'tags.txt');
  return async (lua = '') => {
    rmSync(result, { force: true });
    const script = `
      local dt = require "darktable"
      local image = dt.database.import([[${file}]])
      ${lua}
      dt.control.sleep(1500)
      local out = io.open([[${result}]], "w")
      for _, tag in ipairs(dt.tags.get_tags(image)) do out:write(tag.name, "\\n") end
      out:close()
      dt.gui.action("global/quit", 0, "", "", 1)`;
    const args = ['--configdir', home, '--cachedir', home, '--disable-opencl', '--luacmd', script];
    const said = await text(start('darktable', ...args).stdout);
    if (/LUA ERROR/.test(said)) throw new Error(said);
    return readFileSync(result, 'utf8')
      .split('\n')
      .filter((tag) => tag && !tag.startsWith('darktable|'))
      .sort();
  };
}

/** Declines the download of its face models, selects the album, and chooses Album > Write Metadata to Files. */
const WRITE_TO_FILES = [
  'mousemove 938 529 click 1',
  'mousemove 105 120 click 1',
  'mousemove 92 10 click 1',
  'key w',
];

const SHOWN = `
  WITH RECURSIVE tag (id, path) AS (
    SELECT id, name FROM Tags WHERE pid = 0 AND substr(name, 1, 8) <> '_Digikam'
    UNION ALL SELECT Tags.id, path || '|' || name FROM tag JOIN Tags ON pid = tag.id)
  SELECT name, json_object(
    'rating', rating,
    'date', creationDate,
    'keywords', json((SELECT json_group_array(path ORDER BY path) FROM ImageTags AS own JOIN tag ON tag.id = tagid WHERE own.imageid = Images.id)),
    'texts', json((SELECT json_group_array(DISTINCT comment ORDER BY comment) FROM ImageComments AS own WHERE own.imageid = Images.id)),
    'credits', json((SELECT json_group_array(value ORDER BY value) FROM ImageCopyright AS own WHERE own.imageid = Images.id AND value NOT NULL)),
    'faces', (SELECT count(*) FROM ImageTagProperties AS own WHERE own.imageid = Images.id AND property = 'tagRegion')
  ) AS json FROM Images JOIN ImageInformation ON imageid = Images.id`;

/** Starts digiKam on a folder of `count` pictures, reading and writing sidecars, and waits until it has scanned them. */
export async function startDigiKam(folder, count) {
  const { home, env, start } = await newProfile();
  const database = write(join(home, 'digikam4.db'), '');
  const places = ['', ' Thumbnails', ' Face', ' Similarity'].map((part) => `Database Name${part}=${home}/`);
  write(
    join(home, '.config', 'digikamrc'),
    [
      ['[General Settings]', 'Version=7.9.0', 'Scan At Start=true', 'Show Splash=false'],
      ['[Album Settings]', `Album Path=${folder}`],
      ['[Database Settings]', 'Database Type=QSQLITE', ...places],
      [
        '[Metadata Settings]',
        'Use XMP Sidecar For Reading=true',
        'Metadata Writing Mode=1',
        'Save Tags=true',
        'Save Rating=true',
      ],
    ]
      .flat()
      .join('\n'),
  );
  function query(sql, ...parameters) {
    const db = new Database(database);
    try {
      return db.prepare(sql).all(...parameters);
    } finally {
      db.close();
    }
  }
  async function runUntil(isReady) {
    const program = start('digikam');
    program.stdout.resume();
    const ended = once(program, 'exit');
    const stop = () => (program.kill('SIGKILL'), ended);
    onTestFinished(stop);
    await vi.waitUntil(() => Promise.try(isReady).catch(() => false), PATIENTLY);
    await setTimeout(SETTLED_AFTER_MS);
    return stop;
  }
  const shown = () => Object.fromEntries(query(SHOWN).map(({ name, json }) => [name, JSON.parse(json)]));

  // A first run makes the tables, into which the folder is then put as a collection.
  await (
    await runUntil(() => query('SELECT 1 FROM Settings').length > 0)
  )();
  query('DELETE FROM AlbumRoots RETURNING 1');
  query(
    "INSERT INTO AlbumRoots (label, status, type, identifier, specificPath) VALUES ('photos', 0, 1, ?, '/') RETURNING 1",
    `volumeid:?path=${folder}`,
  );
  const stop = await runUntil(() => Object.keys(shown()).length >= count);

  /** Changes the tags of every picture in digiKam's database, and has digiKam itself write that to the sidecars. */
  async function retag({ add = [], remove = [] }) {
    for (const name of remove)
      query('DELETE FROM ImageTags WHERE tagid IN (SELECT id FROM Tags WHERE name = ?) RETURNING 1', name);
    for (const name of add)
      query(
        'INSERT OR IGNORE INTO ImageTags SELECT Images.id, Tags.id FROM Images, Tags WHERE Tags.name = ? RETURNING 1',
        name,
      );
    for (const gesture of WRITE_TO_FILES) {
      execFileSync('xdotool', gesture.split(' '), { env });
      await setTimeout(1500);
    }
    await setTimeout(SETTLED_AFTER_MS);
  }
  return { shown, stop, retag };
}
