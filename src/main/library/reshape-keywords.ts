// Renaming, moving and merging, with everything that refers to a keyword.
import { leafOf, senseIn } from '../../shared/keyword-path.ts';
import { addSynonym, findChild, keywordPath } from './keywords.ts';
import type { Library } from './library.ts';
import { addOtherParent, markAsTerm, termDetail } from './terms.ts';

const childrenOf = (library: Library, id: number) =>
  library.all<{ id: number; name: string }>('SELECT id, name FROM keyword WHERE parent_id = ?', id);

/** Files and topics know keywords by path. */
function redirect(library: Library, from: string, id: number): void {
  const paths = { from, id, to: keywordPath(library, id) };
  library.run('INSERT INTO former_path VALUES (@from, @id) ON CONFLICT DO NOTHING', paths);
  library.run(
    "UPDATE topic SET name = @to WHERE name = @from AND (state = 'approved' OR relation = 'more')",
    paths,
  );
  library.run('UPDATE topic_keyword SET maps_to = @to WHERE maps_to = @from', paths);
}

function redirectBranch(library: Library, from: string, id: number): void {
  redirect(library, from, id);
  for (const child of childrenOf(library, id)) redirectBranch(library, `${from}|${child.name}`, child.id);
}

/** The place must be free. */
export function placeKeyword(library: Library, id: number, parentId: number | null, name: string): void {
  const from = keywordPath(library, id);
  library.run(
    'UPDATE keyword SET parent_id = @parentId, name = @name, sense = iif(sense IS NULL, NULL, @sense) WHERE id = @id',
    { id, parentId, name, sense: senseIn(name) },
  );
  library.run('DELETE FROM other_parent WHERE keyword_id = ? AND parent_id IS ?', id, parentId);
  redirectBranch(library, from, id);
}

function movePhotos(library: Library, ids: { id: number; intoId: number }): void {
  const sharing = (keyword: string, state: string) =>
    `photo_id IN (SELECT photo_id FROM photo_keyword WHERE keyword_id = ${keyword} AND ${state})`;
  // A photo that has either keyword has the merged one.
  library.run(
    `DELETE FROM photo_keyword WHERE keyword_id = @intoId AND state = 'rejected' AND ${sharing('@id', "state = 'accepted'")}`,
    ids,
  );
  library.run(`DELETE FROM photo_keyword WHERE keyword_id = @id AND ${sharing('@intoId', 'TRUE')}`, ids);
  library.run('UPDATE photo_keyword SET keyword_id = @intoId WHERE keyword_id = @id', ids);
}

/** For each keyword that was merged away, the one that took it in. */
export type Merges = Map<number, number>;

/** Its photos, children and synonyms go to the other keyword, and its name becomes a synonym. `from` is its path. */
export function mergeKeyword(
  library: Library,
  id: number,
  intoId: number,
  from = keywordPath(library, id),
): Merges {
  const merges = new Map([[id, intoId]]);
  const ids = { id, intoId };
  const term = termDetail(library, id);
  for (const child of childrenOf(library, id)) {
    const namesake = findChild(library, intoId, child.name);
    if (namesake === undefined) placeKeyword(library, child.id, intoId, child.name);
    else if (namesake !== id)
      for (const merge of mergeKeyword(library, child.id, namesake)) merges.set(...merge);
    else {
      // "a|b|b" goes to "a|b", which is about to be vacated.
      library.run("UPDATE keyword SET name = name || ' ' || id, sense = NULL WHERE id = ?", id);
      library.run('UPDATE keyword SET parent_id = ? WHERE id = ?', intoId, child.id);
      redirectBranch(library, `${from}|${child.name}`, child.id);
    }
  }
  movePhotos(library, ids);
  const name = leafOf(from);
  if (leafOf(keywordPath(library, intoId)) !== name) addSynonym(library, intoId, name);
  for (const parentId of term.otherParentIds) addOtherParent(library, intoId, parentId);
  for (const childId of library.column<number>('SELECT keyword_id FROM other_parent WHERE parent_id = ?', id))
    addOtherParent(library, childId, intoId);
  library.run('DELETE FROM other_parent WHERE @id IN (keyword_id, parent_id)', ids);
  const owned = ['synonym', 'translation', 'former_path', 'term_source'];
  for (const table of [...owned, 'discovery'])
    library.run(`UPDATE OR IGNORE ${table} SET keyword_id = @intoId WHERE keyword_id = @id`, ids);
  for (const table of owned) library.run(`DELETE FROM ${table} WHERE keyword_id = @id`, ids);
  library.run('UPDATE topic SET target_id = @intoId WHERE target_id = @id', ids);
  redirect(library, from, intoId);
  // Where both had their senses looked for, that run keeps its subject, now without photos.
  if (library.get('SELECT 1 FROM discovery WHERE keyword_id = ?', id)) return merges;
  library.run('DELETE FROM keyword WHERE id = ?', id);
  if (term.uri)
    markAsTerm(library, intoId, {
      uri: term.uri,
      scopeNote: termDetail(library, intoId).scopeNote ?? term.scopeNote ?? undefined,
    });
  return merges;
}
