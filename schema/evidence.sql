-- What the importers and probes establish. The shipped database and the user's database both have
-- these tables; data/generated holds the shipped rows as text. They refer to the catalogue by id or
-- by hash and have no foreign key into it, so that a user's rows outlive any one catalogue.

CREATE TABLE release (
  component TEXT NOT NULL,  -- component id
  version   TEXT NOT NULL,  -- '7.3.1' for a tag; '@' and the ref's name for a tip or a ref
  kind      TEXT NOT NULL CHECK (kind IN ('tag', 'tip', 'ref')),  -- tip: the head of a line's branch
  line      TEXT NOT NULL,  -- release line, such as '7' or '15.2'; '' for a ref
  url       TEXT NOT NULL,  -- the component's repository that holds it
  ref       TEXT NOT NULL,  -- short name of the tag or branch
  commit_id TEXT NOT NULL,  -- what the ref is pinned to
  date      TEXT NOT NULL,  -- committer time, as 2026-08-18T09:30:00Z
  PRIMARY KEY (component, version)
) STRICT, WITHOUT ROWID;

-- Where a watched scope stands in a release. Every scope that was looked for has a row.
CREATE TABLE scope_state (
  component   TEXT NOT NULL,  -- with version, the release
  scope_hash  TEXT NOT NULL,  -- scope.hash
  version     TEXT NOT NULL,  -- release.version
  path        TEXT,           -- NULL, like the rest, where the scope was not found
  first_line  INTEGER,        -- counted from 1
  last_line   INTEGER,        -- inclusive
  fingerprint TEXT,           -- hash of the scope's tokens
  PRIMARY KEY (component, scope_hash, version),
  FOREIGN KEY (component, version) REFERENCES release ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- What a behaviour's anchors say of a release.
CREATE TABLE decision (
  component   TEXT NOT NULL,  -- with version, the release
  anchor_hash TEXT NOT NULL,  -- behaviour.anchor_hash
  version     TEXT NOT NULL,  -- release.version
  holds       INTEGER CHECK (holds IN (0, 1)),  -- NULL: cannot tell
  scope_hash  TEXT,           -- the scope that decided
  line        INTEGER,        -- the line of the deciding match or witness
  reason      TEXT,           -- why it cannot be told
  PRIMARY KEY (component, anchor_hash, version),
  FOREIGN KEY (component, version) REFERENCES release ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE package_version (
  package         TEXT NOT NULL,  -- ROS package name, such as gz_common_vendor
  distro          TEXT NOT NULL,  -- ROS distribution
  package_version TEXT NOT NULL,  -- without the Debian revision
  component       TEXT NOT NULL,  -- the library that it builds
  version         TEXT NOT NULL,  -- that library's version
  origin          TEXT NOT NULL,  -- the tag that was read
  PRIMARY KEY (package, distro, package_version)
) STRICT, WITHOUT ROWID;

-- The versions that a ROS distribution lists. They go over the curated ones of the stack.
CREATE TABLE stack_pin (
  stack     TEXT NOT NULL,  -- stack id
  component TEXT NOT NULL,  -- component id
  version   TEXT NOT NULL,  -- library version
  origin    TEXT NOT NULL,  -- the package and version that it was taken from
  PRIMARY KEY (stack, component)
) STRICT, WITHOUT ROWID;

CREATE TABLE extension (
  name   TEXT NOT NULL PRIMARY KEY,  -- as in extensionsUsed
  status TEXT NOT NULL               -- the part of the Khronos registry that lists it
) STRICT, WITHOUT ROWID;

-- One consumer of one installed stack that fixtures were run through.
CREATE TABLE run (
  id       TEXT NOT NULL PRIMARY KEY,  -- the same for the same consumer, versions and options
  stack    TEXT NOT NULL,  -- the name by which --stack finds these versions
  consumer TEXT NOT NULL,  -- consumer id
  renderer TEXT,           -- as the graphics driver names itself; NULL if nothing was drawn
  origin   TEXT NOT NULL   -- where the libraries came from: packages, or a source build and its commit
) STRICT, WITHOUT ROWID;

CREATE TABLE run_setting (
  run   TEXT NOT NULL REFERENCES run ON DELETE CASCADE,  -- run id
  name  TEXT NOT NULL,  -- a component id, or a build option such as assimp.draco
  value TEXT NOT NULL,  -- the version really loaded, or the option's value
  PRIMARY KEY (run, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE observation (
  fixture_hash TEXT NOT NULL,  -- fixture.hash
  run          TEXT NOT NULL REFERENCES run ON DELETE CASCADE,  -- run id
  fixture      TEXT NOT NULL,  -- the fixture's id when it was run
  level        TEXT NOT NULL CHECK (level IN ('P', 'R')),  -- judged on what was built, or on pixels
  outcome      TEXT CHECK (outcome IN ('works', 'partial', 'ignored', 'wrong', 'fails', 'crashes')),
                               -- NULL where the run settles nothing
  detail       TEXT NOT NULL,  -- what was measured, in a sentence
  log          TEXT,           -- the consumer's messages, a line each
  built        TEXT,           -- JSON: what the consumer built
  frame        TEXT,           -- frame.hash
  PRIMARY KEY (fixture_hash, run)
) STRICT, WITHOUT ROWID;

CREATE TABLE frame (
  hash TEXT NOT NULL PRIMARY KEY,  -- of the bytes
  png  BLOB NOT NULL               -- the picture
) STRICT;
