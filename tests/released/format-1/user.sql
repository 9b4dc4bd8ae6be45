-- A user's database of format 1, as a release wrote it. It never changes: every later release must
-- open it.
PRAGMA application_id = 1667329644;
PRAGMA user_version = 1;
CREATE TABLE release (
  component TEXT NOT NULL,
  version   TEXT NOT NULL,
  kind      TEXT NOT NULL CHECK (kind IN ('tag', 'tip', 'ref')),
  line      TEXT NOT NULL,
  url       TEXT NOT NULL,
  ref       TEXT NOT NULL,
  commit_id TEXT NOT NULL,
  date      TEXT NOT NULL,
  PRIMARY KEY (component, version)
) STRICT, WITHOUT ROWID;
CREATE TABLE scope_state (
  component   TEXT NOT NULL,
  scope_hash  TEXT NOT NULL,
  version     TEXT NOT NULL,
  path        TEXT,
  first_line  INTEGER,
  last_line   INTEGER,
  fingerprint TEXT,
  PRIMARY KEY (component, scope_hash, version),
  FOREIGN KEY (component, version) REFERENCES release ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE TABLE decision (
  component   TEXT NOT NULL,
  anchor_hash TEXT NOT NULL,
  version     TEXT NOT NULL,
  holds       INTEGER CHECK (holds IN (0, 1)),
  scope_hash  TEXT,
  line        INTEGER,
  reason      TEXT,
  PRIMARY KEY (component, anchor_hash, version),
  FOREIGN KEY (component, version) REFERENCES release ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE TABLE package_version (
  package         TEXT NOT NULL,
  distro          TEXT NOT NULL,
  package_version TEXT NOT NULL,
  component       TEXT NOT NULL,
  version         TEXT NOT NULL,
  origin          TEXT NOT NULL,
  PRIMARY KEY (package, distro, package_version)
) STRICT, WITHOUT ROWID;
CREATE TABLE stack_pin (
  stack     TEXT NOT NULL,
  component TEXT NOT NULL,
  version   TEXT NOT NULL,
  origin    TEXT NOT NULL,
  PRIMARY KEY (stack, component)
) STRICT, WITHOUT ROWID;
CREATE TABLE extension (
  name   TEXT NOT NULL PRIMARY KEY,
  status TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE run (
  id       TEXT NOT NULL PRIMARY KEY,
  stack    TEXT NOT NULL,
  consumer TEXT NOT NULL,
  renderer TEXT,
  origin   TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE run_setting (
  run   TEXT NOT NULL REFERENCES run ON DELETE CASCADE,
  name  TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (run, name)
) STRICT, WITHOUT ROWID;
CREATE TABLE observation (
  fixture_hash TEXT NOT NULL,
  run          TEXT NOT NULL REFERENCES run ON DELETE CASCADE,
  fixture      TEXT NOT NULL,
  level        TEXT NOT NULL CHECK (level IN ('P', 'R')),
  outcome      TEXT CHECK (outcome IN ('works', 'partial', 'ignored', 'wrong', 'fails', 'crashes')),
  detail       TEXT NOT NULL,
  log          TEXT,
  built        TEXT,
  frame        TEXT,
  PRIMARY KEY (fixture_hash, run)
) STRICT, WITHOUT ROWID;
CREATE TABLE frame (
  hash TEXT NOT NULL PRIMARY KEY,
  png  BLOB NOT NULL
) STRICT;
INSERT INTO release VALUES ('gz-common', '7.99.0', 'tag', '7', 'https://github.com/gazebosim/gz-common',
  'gz-common7_7.99.0', '0123456789012345678901234567890123456789', '2026-12-01T00:00:00Z');
INSERT INTO scope_state VALUES ('gz-common', 'aaaaaaaaaaaa', '7.99.0', 'a.cc', 1, 9, 'bbbbbbbbbbbb');
INSERT INTO decision VALUES ('gz-common', 'cccccccccccc', '7.99.0', 1, 'aaaaaaaaaaaa', 3, NULL);
INSERT INTO package_version VALUES ('gz_common_vendor', 'lyrical', '0.3.99', 'gz-common', '7.99.0', 'a tag');
INSERT INTO stack_pin VALUES ('rolling', 'gz-common', '7.99.0', 'gz_common_vendor 0.3.99');
INSERT INTO extension VALUES ('ACME_widgets', 'vendor');
INSERT INTO run VALUES ('dddddddddddd', 'my-laptop', 'gazebo', 'llvmpipe', 'packages');
INSERT INTO run_setting VALUES ('dddddddddddd', 'gz-common', '7.99.0');
INSERT INTO observation VALUES ('eeeeeeeeeeee', 'dddddddddddd', 'a-fixture', 'R', 'works', 'As expected.',
  NULL, '{}', 'ffffffffffff');
INSERT INTO frame VALUES ('ffffffffffff', x'89504e47');
