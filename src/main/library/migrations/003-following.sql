-- The journal's rows stay valid: columns are only added, and a former path still has one row when they are replayed.

-- Decisions ----------------------------------------------------------------------------------------

ALTER TABLE decision ADD is_unasked INTEGER NOT NULL DEFAULT 0 CHECK (is_unasked IN (0, 1)); -- listed, but never undone
ALTER TABLE decision ADD last_photo_id INTEGER; -- photos with a higher id came with it, or after it
-- Not null while it can be redone. Its journal then holds what the undo changed, and this holds what a write was asked.
ALTER TABLE decision ADD redo TEXT CHECK (redo IS NULL OR json_valid(redo));
CREATE INDEX decision_to_redo ON decision (undone_at) WHERE redo IS NOT NULL;

-- Photos and their files ---------------------------------------------------------------------------

-- A sidecar is out of step, though the photo's files together have the right keywords.
ALTER TABLE photo ADD needs_write INTEGER NOT NULL DEFAULT 0 CHECK (needs_write IN (0, 1));

-- Pairs were made by name alone, and sidecars without their original's texts, so the next rescan looks at both again.
UPDATE photo SET carriers_stamp = NULL WHERE companion IS NOT NULL OR id IN (SELECT photo_id FROM file_write WHERE is_new);

-- A picture that was taken out of the library, and that rescans pass over.
CREATE TABLE forgotten_file (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  file TEXT NOT NULL,
  named TEXT NOT NULL, -- the file or folder that it was forgotten by, and whose import brings it back
  content_id INTEGER NOT NULL REFERENCES content,
  size INTEGER NOT NULL,
  modified_at INTEGER NOT NULL,
  identity TEXT,
  photo_id INTEGER NOT NULL, -- the id that it had, and has again after an undo
  carriers_stamp TEXT
) STRICT;

-- Vocabularies -------------------------------------------------------------------------------------

-- One path may have belonged to several keywords in turn.
CREATE TABLE former_paths (
  path TEXT NOT NULL,
  keyword_id INTEGER NOT NULL REFERENCES keyword,
  PRIMARY KEY (path, keyword_id)
) STRICT, WITHOUT ROWID;
INSERT INTO former_paths SELECT path, keyword_id FROM former_path;
DROP TABLE former_path;
ALTER TABLE former_paths RENAME TO former_path;
CREATE INDEX former_path_by_keyword ON former_path (keyword_id);

-- The vocabulary files that a term came from. It has no reference, since earlier imports are undone without it.
CREATE TABLE term_source (
  keyword_id INTEGER NOT NULL,
  file TEXT NOT NULL, -- empty where it is not known
  PRIMARY KEY (keyword_id, file)
) STRICT, WITHOUT ROWID;
INSERT INTO term_source SELECT id, '' FROM keyword WHERE is_term;

-- Topics -------------------------------------------------------------------------------------------

-- The decision that approved a topic. It has no reference, since earlier approvals are undone without it.
CREATE TABLE topic_approval (topic_id INTEGER PRIMARY KEY, decision_id INTEGER NOT NULL) STRICT;
INSERT INTO topic_approval
  SELECT row_key ->> 'topic_id', max(decision_id) FROM journal WHERE table_name = 'topic_mean' AND row_before IS NULL GROUP BY 1;

-- The other names that were found for a topic.
CREATE TABLE topic_name (
  topic_id INTEGER NOT NULL, -- no reference, since earlier discoveries are undone without it
  position INTEGER NOT NULL, -- the best first
  name TEXT NOT NULL CHECK (trim(name) <> ''),
  PRIMARY KEY (topic_id, position)
) STRICT, WITHOUT ROWID;

-- Not journalled: these follow the world, and may outlast their photo --------------------------------

-- What the file system calls a photo's file. It stays through a rename, and a copy has another.
CREATE TABLE file_identity (photo_id INTEGER PRIMARY KEY, identity TEXT NOT NULL) STRICT;
CREATE INDEX file_identity_by_identity ON file_identity (identity);

-- Each half of a RAW and JPEG pair as it was last seen, so that a half that turns up alone is known.
CREATE TABLE pair_half (photo_id INTEGER NOT NULL, role TEXT NOT NULL, file TEXT NOT NULL, stamp TEXT NOT NULL, PRIMARY KEY (photo_id, role)) STRICT;
CREATE INDEX pair_half_by_stamp ON pair_half (stamp);

-- A sidecar that stayed behind when its picture moved.
CREATE TABLE left_sidecar (
  file TEXT PRIMARY KEY,
  photo_id INTEGER NOT NULL,
  role TEXT NOT NULL,
  stamp TEXT NOT NULL,
  metadata TEXT NOT NULL CHECK (json_valid(metadata))
) STRICT;
CREATE INDEX left_sidecar_by_photo ON left_sidecar (photo_id);
CREATE INDEX left_sidecar_by_stamp ON left_sidecar (stamp);

-- A write's renaming of such a sidecar, noted before it is made, and kept until it has been taken back.
CREATE TABLE sidecar_move (
  id INTEGER PRIMARY KEY,
  decision_id INTEGER NOT NULL REFERENCES decision,
  photo_id INTEGER NOT NULL,
  role TEXT NOT NULL,
  from_file TEXT NOT NULL,
  to_file TEXT NOT NULL
) STRICT;
CREATE INDEX sidecar_move_by_decision ON sidecar_move (decision_id);

-- The SHA-256 of each file that an export wrote. A later export may replace only these.
CREATE TABLE exported_file (hash TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- The change counter when each area of the library last changed, so that a window asks again only about those.
CREATE TABLE area_change (area TEXT PRIMARY KEY, changed_at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
