import { expect, test } from 'vitest';
import { beginDecision, decide } from '../../../src/main/library/decisions.ts';
import { addKeyword, findKeyword, keywordPath } from '../../../src/main/library/keywords.ts';
import { revertDecision } from '../../../src/main/library/revert.ts';
import { openWorkbench, snapshot } from '../../support/workbench.ts';

function withOnePhoto() {
  const { library } = openWorkbench();
  library.run("INSERT INTO content (hash, width, height) VALUES (printf('%064d', 1), 4, 3)");
  library.run("INSERT INTO root (path) VALUES ('/photos')");
  library.run(
    "INSERT INTO photo (root_id, path, content_id, size, modified_at) VALUES (1, 'a.jpg', 1, 9, 0)",
  );
  addKeyword(library, 'sky');
  return library;
}

const tagging = (values) => `INSERT INTO photo_keyword VALUES (${values}, 'someone', 0, 0)`;

test.each([
  ['a blank keyword', "INSERT INTO keyword (name) VALUES (' ')"],
  ['a keyword twice', "INSERT INTO keyword (name) VALUES ('sky')"],
  ['a sense that the name lacks', "INSERT INTO keyword (name, sense) VALUES ('tiger', 'animal')"],
  [
    'a path twice',
    "INSERT INTO photo (root_id, path, content_id, size, modified_at) VALUES (1, 'a.jpg', 1, 9, 0)",
  ],
  ['a keyword on no photo', tagging("7, 1, 'accepted', 'person', NULL, NULL, NULL")],
  ['an unknown state', tagging("1, 1, 'perhaps', 'person', NULL, NULL, NULL")],
  ['a suggestion with no confidence', tagging("1, 1, 'accepted', 'suggestion', NULL, 'default', NULL")],
  ['a topic keyword with no topic', tagging("1, 1, 'accepted', 'topic', NULL, NULL, NULL")],
])('the schema refuses %s', (_, sql) => {
  const library = withOnePhoto();
  expect(() => library.run(sql)).toThrow(/constraint failed/);
});

test('a keyword is exactly its string, under its own parents', () => {
  const { library } = openWorkbench();
  const paths = [
    '007',
    '1.10',
    "R&D'; DROP TABLE photo",
    '東京',
    'Places|Oslo',
    'People|Oslo',
    'Turkey',
    'turkey',
  ];
  const ids = paths.map((path) => addKeyword(library, path));
  expect(ids.map((id) => keywordPath(library, id))).toEqual(paths);
  expect(findKeyword(library, ' Places | Oslo ')).toBe(ids[4]);
  expect(findKeyword(library, 'Oslo')).toBeUndefined();
});

test('a row that a standing import has come to use outlives the undo, and goes with that import', () => {
  const library = withOnePhoto();
  const first = snapshot({ library });
  const running = beginDecision(library, 'import', 'running');
  const later = decide(library, 'tag', () => `made ${addKeyword(library, 'harbour')}`);
  library.write(running, () => library.run(tagging("1, 2, 'accepted', 'table', NULL, NULL, NULL")));

  revertDecision(library, later.id, { heir: running });
  expect(findKeyword(library, 'harbour')).toBe(2);
  revertDecision(library, running);
  expect(snapshot({ library })).toEqual(first);
});

test('a decision that fails leaves nothing behind', () => {
  const { library } = openWorkbench();
  const fail = () => {
    addKeyword(library, 'half done');
    throw new Error('no');
  };
  expect(() => decide(library, 'tag', fail)).toThrow('no');
  expect(library.column('SELECT count(*) FROM keyword UNION ALL SELECT count(*) FROM decision')).toEqual([
    0, 0,
  ]);
});
