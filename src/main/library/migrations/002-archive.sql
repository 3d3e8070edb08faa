-- Only adds, so the journal's rows stay valid.

-- Folders and files --------------------------------------------------------------------------------

ALTER TABLE root ADD is_protected INTEGER NOT NULL DEFAULT 0 CHECK (is_protected IN (0, 1)); -- never written to
ALTER TABLE root ADD inode TEXT; -- tells the folder under a new name from a copy of it

ALTER TABLE photo ADD companion TEXT; -- the name of the other half of a RAW and JPEG pair
ALTER TABLE photo ADD carriers_stamp TEXT; -- of its companion and sidecars when they were read; null: read again
ALTER TABLE photo ADD catalogued TEXT CHECK (catalogued IS NULL OR json_valid(catalogued)); -- a table's texts, which beat the file's
ALTER TABLE photo ADD title TEXT;
ALTER TABLE photo ADD caption TEXT;
ALTER TABLE photo ADD date TEXT; -- as written
ALTER TABLE photo ADD first_day TEXT; -- that the date may mean, as YYYY-MM-DD
ALTER TABLE photo ADD last_day TEXT;
CREATE INDEX photo_by_root ON photo (root_id);
CREATE INDEX photo_by_companion ON photo (companion) WHERE companion IS NOT NULL;
CREATE INDEX photo_by_day ON photo (first_day, last_day) WHERE first_day IS NOT NULL;

-- The keyword fields of a photo's files when they were last read: the base of a three-way merge.
CREATE TABLE photo_fields (
  photo_id INTEGER PRIMARY KEY, -- no reference: a rescan that is no decision must not keep an undo from removing the photo
  carried TEXT NOT NULL CHECK (json_valid(carried))
) STRICT;

ALTER TABLE photo_keyword ADD is_confirmed INTEGER NOT NULL DEFAULT 0 CHECK (is_confirmed IN (0, 1)); -- though it looks wrong
CREATE INDEX photo_keyword_by_state ON photo_keyword (keyword_id, state);
DROP INDEX photo_keyword_by_keyword;

-- Vocabularies -------------------------------------------------------------------------------------

ALTER TABLE keyword ADD uri TEXT;
ALTER TABLE keyword ADD language TEXT; -- of its name and synonyms
ALTER TABLE keyword ADD scope_note TEXT;
ALTER TABLE keyword ADD is_term INTEGER NOT NULL DEFAULT 0 CHECK (is_term IN (0, 1)); -- of an imported vocabulary
ALTER TABLE keyword ADD is_heading INTEGER NOT NULL DEFAULT 0 CHECK (is_heading IN (0, 1)); -- only groups others
ALTER TABLE keyword ADD never_suggest INTEGER CHECK (never_suggest IN (0, 1)); -- null: as its parent and the sensitive terms say
CREATE UNIQUE INDEX keyword_by_uri ON keyword (uri) WHERE uri IS NOT NULL;
CREATE INDEX term_by_name ON keyword (name) WHERE is_term;

CREATE TABLE translation (
  keyword_id INTEGER NOT NULL REFERENCES keyword,
  language TEXT NOT NULL,
  role TEXT NOT NULL CHECK (role IN ('name', 'synonym', 'note')),
  text TEXT NOT NULL,
  PRIMARY KEY (keyword_id, language, role, text)
) STRICT, WITHOUT ROWID;

-- A keyword's path goes through one parent. These are its others.
CREATE TABLE other_parent (
  keyword_id INTEGER NOT NULL REFERENCES keyword,
  parent_id INTEGER NOT NULL REFERENCES keyword CHECK (parent_id <> keyword_id),
  PRIMARY KEY (keyword_id, parent_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX other_parent_by_parent ON other_parent (parent_id);

-- What files may still call a keyword that was renamed, moved or merged.
CREATE TABLE former_path (
  path TEXT PRIMARY KEY,
  keyword_id INTEGER NOT NULL REFERENCES keyword
) STRICT, WITHOUT ROWID;
CREATE INDEX former_path_by_keyword ON former_path (keyword_id);

CREATE TABLE sensitive_term (
  term TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- Not journalled: these follow the world or other tables, and may outlast their photo ----------------

-- A change to a file, noted before it is made, and kept until it has been taken back.
CREATE TABLE file_write (
  id INTEGER PRIMARY KEY,
  decision_id INTEGER NOT NULL REFERENCES decision,
  photo_id INTEGER NOT NULL,
  file TEXT NOT NULL, -- where the photo was last seen, which undoing a rescan or a relink does not change
  role TEXT NOT NULL,
  is_new INTEGER NOT NULL CHECK (is_new IN (0, 1)),
  fields_before TEXT NOT NULL CHECK (json_valid(fields_before)),
  fields_after TEXT NOT NULL CHECK (json_valid(fields_after))
) STRICT;
CREATE INDEX file_write_by_decision ON file_write (decision_id);
CREATE INDEX file_write_by_photo ON file_write (photo_id);

CREATE TABLE write_failure (photo_id INTEGER PRIMARY KEY, reason TEXT NOT NULL) STRICT;

-- The last rescan did not find its file.
CREATE TABLE missing_photo (photo_id INTEGER PRIMARY KEY) STRICT;

CREATE TABLE exported_row (identifier TEXT PRIMARY KEY, digest TEXT NOT NULL) STRICT, WITHOUT ROWID;

-- What ties the caches beside the library to this state of it.
CREATE TABLE cache_state (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  vocabulary_changes INTEGER NOT NULL,
  index_token TEXT
) STRICT;
INSERT INTO cache_state VALUES (1, 0, NULL);

CREATE TRIGGER count_keyword_insert AFTER INSERT ON keyword BEGIN UPDATE cache_state SET vocabulary_changes = vocabulary_changes + 1; END;
CREATE TRIGGER count_keyword_update AFTER UPDATE ON keyword BEGIN UPDATE cache_state SET vocabulary_changes = vocabulary_changes + 1; END;
CREATE TRIGGER count_keyword_delete AFTER DELETE ON keyword BEGIN UPDATE cache_state SET vocabulary_changes = vocabulary_changes + 1; END;
CREATE TRIGGER count_synonym_insert AFTER INSERT ON synonym BEGIN UPDATE cache_state SET vocabulary_changes = vocabulary_changes + 1; END;
CREATE TRIGGER count_synonym_delete AFTER DELETE ON synonym BEGIN UPDATE cache_state SET vocabulary_changes = vocabulary_changes + 1; END;
CREATE TRIGGER count_translation_insert AFTER INSERT ON translation BEGIN UPDATE cache_state SET vocabulary_changes = vocabulary_changes + 1; END;
CREATE TRIGGER count_translation_delete AFTER DELETE ON translation BEGIN UPDATE cache_state SET vocabulary_changes = vocabulary_changes + 1; END;
CREATE TRIGGER count_sensitive_term_insert AFTER INSERT ON sensitive_term BEGIN UPDATE cache_state SET vocabulary_changes = vocabulary_changes + 1; END;
CREATE TRIGGER count_sensitive_term_delete AFTER DELETE ON sensitive_term BEGIN UPDATE cache_state SET vocabulary_changes = vocabulary_changes + 1; END;

CREATE TRIGGER photo_added AFTER INSERT ON photo BEGIN
  INSERT INTO changed_photo VALUES (new.id);
END;
CREATE TRIGGER photo_removed AFTER DELETE ON photo BEGIN
  UPDATE content SET changed_at = (SELECT value FROM change_counter) WHERE id = old.content_id;
END;
CREATE TRIGGER root_moved AFTER UPDATE ON root WHEN old.path <> new.path BEGIN
  UPDATE content SET changed_at = (SELECT value FROM change_counter) WHERE id IN (SELECT content_id FROM photo WHERE root_id = new.id);
END;

-- Search -------------------------------------------------------------------------------------------

-- By photo id. Trigrams find parts of words, and words of scripts that have no spaces.
CREATE VIRTUAL TABLE photo_search USING fts5 (words, tokenize = 'trigram remove_diacritics 1');

CREATE VIEW photo_words (id, words) AS
  SELECT id, concat_ws(char(10), path, identifier, title, caption, date, (
    SELECT substr(group_concat(concat_ws(char(10), title, heading, caption, alt, tags, text), char(10)), 1, 4000)
    FROM appearance WHERE photo_id = photo.id
  )) FROM photo;
INSERT INTO photo_search (rowid, words) SELECT id, words FROM photo_words;

CREATE TRIGGER index_words INSTEAD OF INSERT ON photo_words BEGIN
  DELETE FROM photo_search WHERE rowid = new.id;
  INSERT INTO photo_search (rowid, words) SELECT id, words FROM photo_words WHERE id = new.id;
END;
CREATE TRIGGER index_new_photo AFTER INSERT ON photo BEGIN
  INSERT INTO photo_words (id) VALUES (new.id);
END;
CREATE TRIGGER index_changed_photo AFTER UPDATE ON photo
WHEN (old.path, old.identifier, old.title, old.caption, old.date) IS NOT (new.path, new.identifier, new.title, new.caption, new.date) BEGIN
  INSERT INTO photo_words (id) VALUES (new.id);
END;
CREATE TRIGGER index_removed_photo AFTER DELETE ON photo BEGIN
  INSERT INTO photo_words (id) VALUES (old.id);
END;
CREATE TRIGGER index_new_texts AFTER INSERT ON appearance
WHEN coalesce(new.title, new.heading, new.caption, new.alt, new.tags, new.text) IS NOT NULL BEGIN
  INSERT INTO photo_words (id) VALUES (new.photo_id);
END;
CREATE TRIGGER index_removed_texts AFTER DELETE ON appearance BEGIN
  INSERT INTO photo_words (id) VALUES (old.photo_id);
END;
