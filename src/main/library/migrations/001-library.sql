-- Times are milliseconds since 1970. Ids marked AUTOINCREMENT are never used twice.
-- No foreign key cascades: undo removes rows one by one, and must notice one that is still needed.

-- Goes up with every write, so that each process knows when its caches are stale.
CREATE TABLE change_counter (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  value INTEGER NOT NULL
) STRICT;
INSERT INTO change_counter VALUES (1, 0);

CREATE TABLE setting (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Decisions ----------------------------------------------------------------------------------------

CREATE TABLE decision (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  summary TEXT NOT NULL,
  made_by TEXT NOT NULL,
  made_at INTEGER NOT NULL,
  undone_at INTEGER
) STRICT;

-- One row for each row that a standing decision changed.
CREATE TABLE journal (
  id INTEGER PRIMARY KEY,
  decision_id INTEGER NOT NULL REFERENCES decision,
  table_name TEXT NOT NULL,
  row_key TEXT, -- JSON: the row's primary key now; null if it was deleted
  row_before TEXT, -- JSON: its columns before; null if it was inserted
  CHECK (row_key IS NOT NULL OR row_before IS NOT NULL)
) STRICT;
CREATE INDEX journal_by_decision ON journal (decision_id);

-- Long work that has not finished. Whoever holds the lease is doing it; without one it was interrupted.
CREATE TABLE job (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  request TEXT NOT NULL UNIQUE CHECK (json_valid(request)),
  decision_id INTEGER NOT NULL REFERENCES decision,
  process_id INTEGER NOT NULL,
  leased_until INTEGER NOT NULL
) STRICT;

-- Photos -------------------------------------------------------------------------------------------

-- What identical files share. It is derived from their bytes, so undo leaves it for the next import.
CREATE TABLE content (
  id INTEGER PRIMARY KEY,
  hash TEXT NOT NULL UNIQUE CHECK (length(hash) = 64),
  width INTEGER NOT NULL CHECK (width > 0),
  height INTEGER NOT NULL CHECK (height > 0),
  changed_at INTEGER NOT NULL DEFAULT 0 -- the change counter when it last changed as an example
) STRICT;
CREATE INDEX content_by_change ON content (changed_at);

CREATE TABLE vector (
  content_id INTEGER NOT NULL REFERENCES content,
  kind TEXT NOT NULL,
  version INTEGER NOT NULL,
  data BLOB NOT NULL CHECK (length(data) > 0 AND length(data) % 4 = 0), -- little-endian float32, or bytes
  PRIMARY KEY (content_id, kind, version)
) STRICT;

CREATE TABLE root (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  path TEXT NOT NULL UNIQUE CHECK (path <> ''),
  -- Collected pictures are originals kept in the library's folder, to which their root is relative.
  kind TEXT NOT NULL DEFAULT 'folder' CHECK (kind IN ('folder', 'collected'))
) STRICT;

CREATE TABLE photo (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  root_id INTEGER NOT NULL REFERENCES root,
  path TEXT NOT NULL CHECK (path <> ''), -- under the root, with forward slashes
  content_id INTEGER NOT NULL REFERENCES content,
  size INTEGER NOT NULL CHECK (size >= 0),
  modified_at INTEGER NOT NULL,
  identifier TEXT CHECK (identifier <> ''), -- in the archive's catalogue
  keywords_read TEXT CHECK (json_type(keywords_read) = 'array'), -- last found in the file; null if never read
  UNIQUE (root_id, path)
) STRICT;
CREATE INDEX photo_by_content ON photo (content_id);

-- Keywords -----------------------------------------------------------------------------------------

CREATE TABLE keyword (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  parent_id INTEGER REFERENCES keyword CHECK (parent_id <> id),
  name TEXT NOT NULL CHECK (name <> '' AND name = trim(name) AND instr(name, '|') = 0),
  sense TEXT CHECK (substr(name, -length(sense) - 3) = ' (' || sense || ')'), -- "animal" in "tiger (animal)"
  kind TEXT CHECK (kind IN ('subjects', 'people', 'places', 'events', 'dates')), -- null: its parent's
  is_candidate INTEGER NOT NULL DEFAULT 0 CHECK (is_candidate IN (0, 1)) -- not to be exported until accepted
) STRICT;
CREATE UNIQUE INDEX keyword_by_name ON keyword (ifnull(parent_id, 0), name);
CREATE INDEX keyword_by_parent ON keyword (parent_id);

CREATE TABLE synonym (
  keyword_id INTEGER NOT NULL REFERENCES keyword,
  name TEXT NOT NULL CHECK (trim(name) <> ''),
  PRIMARY KEY (keyword_id, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE photo_keyword (
  photo_id INTEGER NOT NULL REFERENCES photo,
  keyword_id INTEGER NOT NULL REFERENCES keyword,
  state TEXT NOT NULL CHECK (state IN ('accepted', 'rejected')),
  origin TEXT NOT NULL CHECK (origin IN ('file', 'table', 'person', 'topic', 'suggestion')),
  topic_id INTEGER REFERENCES topic,
  method TEXT,
  confidence REAL CHECK (confidence BETWEEN 0 AND 1),
  decided_by TEXT NOT NULL,
  decided_at INTEGER NOT NULL,
  PRIMARY KEY (photo_id, keyword_id),
  CHECK ((origin = 'topic') = (topic_id IS NOT NULL)),
  CHECK ((origin = 'suggestion') = (method IS NOT NULL AND confidence IS NOT NULL))
) STRICT, WITHOUT ROWID;
CREATE INDEX photo_keyword_by_keyword ON photo_keyword (keyword_id);
CREATE INDEX photo_keyword_by_topic ON photo_keyword (topic_id) WHERE topic_id IS NOT NULL;

-- Corpora and topics -------------------------------------------------------------------------------

CREATE TABLE corpus (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL UNIQUE CHECK (trim(name) <> ''),
  source TEXT UNIQUE -- the folder or file that it was read from
) STRICT;

CREATE TABLE appearance (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  corpus_id INTEGER NOT NULL REFERENCES corpus,
  photo_id INTEGER NOT NULL REFERENCES photo,
  title TEXT,
  heading TEXT,
  caption TEXT,
  alt TEXT,
  text TEXT,
  tags TEXT, -- the source's own keywords, one a line
  address TEXT,
  page TEXT,
  author TEXT,
  licence TEXT,
  query TEXT,
  rank INTEGER,
  date TEXT,
  collected_at INTEGER, -- null unless it came from the web or a saved page
  by_watch INTEGER NOT NULL DEFAULT 0 CHECK (by_watch IN (0, 1))
) STRICT;
CREATE INDEX appearance_by_address ON appearance (address) WHERE address IS NOT NULL;
CREATE INDEX appearance_by_corpus ON appearance (corpus_id, photo_id);
CREATE INDEX appearance_by_photo ON appearance (photo_id);

-- The latest run on a corpus, or on a keyword's photos, with what is needed to repeat it and to draw it.
CREATE TABLE discovery (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  corpus_id INTEGER REFERENCES corpus,
  keyword_id INTEGER REFERENCES keyword,
  method TEXT NOT NULL,
  seed INTEGER NOT NULL,
  settings TEXT NOT NULL CHECK (json_valid(settings)),
  graph TEXT NOT NULL CHECK (json_valid(graph)),
  made_at INTEGER NOT NULL,
  CHECK ((corpus_id IS NULL) <> (keyword_id IS NULL))
) STRICT;
-- Xu's heuristic does not cluster, so its proposals stand beside those that do.
CREATE UNIQUE INDEX discovery_by_subject ON discovery (ifnull(corpus_id, 0), ifnull(keyword_id, 0), method = 'xu');

CREATE TABLE discovery_photo (
  discovery_id INTEGER NOT NULL REFERENCES discovery,
  photo_id INTEGER NOT NULL REFERENCES photo,
  cluster INTEGER, -- in the run's graph
  moved_by_hand INTEGER NOT NULL DEFAULT 0 CHECK (moved_by_hand IN (0, 1)),
  PRIMARY KEY (discovery_id, photo_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX discovery_photo_by_photo ON discovery_photo (photo_id);

CREATE TABLE topic (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  discovery_id INTEGER NOT NULL REFERENCES discovery,
  parent_id INTEGER REFERENCES topic CHECK (parent_id <> id),
  name TEXT CHECK (trim(name) <> ''), -- null until someone names a group that has no words
  state TEXT NOT NULL DEFAULT 'proposed'
    CHECK (state IN ('proposed', 'deferred', 'approved', 'rejected', 'replaced')),
  -- To the training set: unlike anything in it, more of the target, or a sense that replaces the target.
  relation TEXT NOT NULL DEFAULT 'new' CHECK (relation IN ('new', 'more', 'split')),
  target_id INTEGER REFERENCES keyword,
  CHECK ((relation = 'new') = (target_id IS NULL)),
  CHECK (state <> 'approved' OR name IS NOT NULL)
) STRICT;
CREATE INDEX topic_by_discovery ON topic (discovery_id);
CREATE INDEX topic_by_parent ON topic (parent_id);

-- What people did to a topic. One with a note keeps its photos when discovery runs again.
CREATE TABLE topic_note (
  id INTEGER PRIMARY KEY,
  topic_id INTEGER NOT NULL REFERENCES topic,
  text TEXT NOT NULL,
  made_by TEXT NOT NULL,
  made_at INTEGER NOT NULL
) STRICT;
CREATE INDEX topic_note_by_topic ON topic_note (topic_id);

-- A topic has its sub-topics' photos too.
CREATE TABLE topic_photo (
  topic_id INTEGER NOT NULL REFERENCES topic,
  photo_id INTEGER NOT NULL REFERENCES photo,
  position INTEGER NOT NULL, -- the most typical first
  PRIMARY KEY (topic_id, photo_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX topic_photo_by_photo ON topic_photo (photo_id);

-- A topic's χ² words. On approval the ticked ones become keywords; the rest stay as evidence.
CREATE TABLE topic_keyword (
  topic_id INTEGER NOT NULL REFERENCES topic,
  keyword TEXT NOT NULL CHECK (trim(keyword) <> ''),
  chi2 REAL NOT NULL CHECK (chi2 >= 0),
  share REAL NOT NULL CHECK (share BETWEEN 0 AND 1), -- of the topic's photos, those whose texts have it
  ticked INTEGER NOT NULL CHECK (ticked IN (0, 1)),
  edited INTEGER NOT NULL DEFAULT 0 CHECK (edited IN (0, 1)),
  dropped INTEGER NOT NULL DEFAULT 0 CHECK (dropped IN (0, 1)),
  maps_to TEXT, -- the path of the term that stands for it
  as_synonym INTEGER NOT NULL DEFAULT 0 CHECK (as_synonym IN (0, 1)),
  PRIMARY KEY (topic_id, keyword)
) STRICT, WITHOUT ROWID;

-- Wang §4.4: an approved topic is a subset of the training set, represented by its mean vector.
CREATE TABLE topic_mean (
  topic_id INTEGER NOT NULL REFERENCES topic,
  kind TEXT NOT NULL,
  version INTEGER NOT NULL,
  data BLOB NOT NULL CHECK (length(data) > 0 AND length(data) % 4 = 0),
  PRIMARY KEY (topic_id, kind, version)
) STRICT;

-- Sources ------------------------------------------------------------------------------------------

-- What a corpus has had from the web, and need not fetch again.
CREATE TABLE seen_address (
  corpus_id INTEGER NOT NULL REFERENCES corpus,
  address TEXT NOT NULL,
  validators TEXT CHECK (validators IS NULL OR json_valid(validators)), -- for a conditional request; null until it is had
  tries INTEGER NOT NULL DEFAULT 0, -- that failed
  PRIMARY KEY (corpus_id, address)
) STRICT, WITHOUT ROWID;

CREATE TABLE watch (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL, -- "address", or a service
  target TEXT NOT NULL CHECK (trim(target) <> ''),
  corpus_id INTEGER NOT NULL REFERENCES corpus,
  every_hours INTEGER NOT NULL CHECK (every_hours > 0),
  is_paused INTEGER NOT NULL DEFAULT 0 CHECK (is_paused IN (0, 1)),
  UNIQUE (kind, target, corpus_id)
) STRICT;

-- Who is checking a watch, and how the last check went. It outlasts its watch, which an undo may bring back.
CREATE TABLE watch_check (
  watch_id INTEGER PRIMARY KEY,
  process_id INTEGER NOT NULL,
  leased_until INTEGER NOT NULL,
  outcome TEXT CHECK (outcome IS NULL OR json_valid(outcome))
) STRICT;

-- Marks each example that changes, so that a cached training set reloads those alone ----------------

CREATE VIEW changed_photo (id) AS SELECT NULL;
CREATE TRIGGER mark_changed_photo INSTEAD OF INSERT ON changed_photo BEGIN
  UPDATE content SET changed_at = (SELECT value FROM change_counter)
  WHERE id = (SELECT content_id FROM photo WHERE id = new.id);
END;

CREATE TRIGGER keyword_given AFTER INSERT ON photo_keyword BEGIN
  INSERT INTO changed_photo VALUES (new.photo_id);
END;
CREATE TRIGGER keyword_changed AFTER UPDATE ON photo_keyword BEGIN
  INSERT INTO changed_photo VALUES (old.photo_id), (new.photo_id);
END;
CREATE TRIGGER keyword_taken AFTER DELETE ON photo_keyword BEGIN
  INSERT INTO changed_photo VALUES (old.photo_id);
END;
CREATE TRIGGER texts_given AFTER INSERT ON appearance BEGIN
  INSERT INTO changed_photo VALUES (new.photo_id);
END;
CREATE TRIGGER texts_taken AFTER DELETE ON appearance BEGIN
  INSERT INTO changed_photo VALUES (old.photo_id);
END;
CREATE TRIGGER photo_changed AFTER UPDATE ON photo BEGIN
  UPDATE content SET changed_at = (SELECT value FROM change_counter) WHERE id IN (old.content_id, new.content_id);
END;
CREATE TRIGGER vector_made AFTER INSERT ON vector BEGIN
  UPDATE content SET changed_at = (SELECT value FROM change_counter) WHERE id = new.content_id;
END;
