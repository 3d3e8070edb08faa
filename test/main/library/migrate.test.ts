import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { Library } from '../../../src/main/library/library.ts';
import { migrate } from '../../../src/main/library/migrate.ts';
import { write } from '../../support/files.ts';
import { scratch } from '../../support/workbench.ts';

const FIRST = `CREATE TABLE parent (id INTEGER PRIMARY KEY); CREATE TABLE child (id REFERENCES parent);
  INSERT INTO parent VALUES (1); INSERT INTO child VALUES (1);`;

function atFirstVersion() {
  const db = new Database(':memory:');
  migrate(db, [FIRST]);
  return db;
}

test('only the missing migrations run, and rows survive them', () => {
  const db = atFirstVersion();
  migrate(db, [FIRST, "ALTER TABLE parent ADD name DEFAULT 'none'"]);
  expect(db.prepare('SELECT * FROM parent').all()).toEqual([{ id: 1, name: 'none' }]);
  expect(db.pragma('user_version', { simple: true })).toBe(2);
});

test.each([
  ['fails', 'DELETE FROM child; SELECT nonsense FROM parent'],
  ['breaks a reference', 'DELETE FROM parent'],
])('a migration that %s changes nothing', (_, second) => {
  const db = atFirstVersion();
  expect(() => migrate(db, [FIRST, second])).toThrow(/nonsense|reference/);
  expect(db.prepare('SELECT count(*) FROM parent, child').pluck().get()).toBe(1);
  expect(db.pragma('user_version', { simple: true })).toBe(1);
  expect(db.pragma('foreign_keys', { simple: true })).toBe(1);
});

test.each([
  [
    'from a newer version',
    'PRAGMA application_id = 1415669623; PRAGMA user_version = 999',
    /Update Tagwright/,
  ],
  ['of another program', 'CREATE TABLE theirs (x)', /another program/],
  ['that is not SQLite', undefined, /not a database/],
])('a file %s is refused and left untouched', (_, sql, reason) => {
  const folder = scratch();
  const file = join(folder, 'library.sqlite');
  if (sql) new Database(file).exec(sql).close();
  else write(file, 'Dear diary, '.repeat(100));
  const before = readFileSync(file);
  expect(() => new Library(folder)).toThrow(reason);
  expect(readFileSync(file).equals(before)).toBe(true);
});
