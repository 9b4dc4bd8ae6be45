-- What `caniload db export` adds to its copy: tables that the verdict engine fills, and the views.
-- The views are the interface. They keep their names and columns; tables may change.

CREATE TABLE verdict (
  stack    TEXT NOT NULL,  -- a curated or probed stack
  consumer TEXT NOT NULL REFERENCES consumer,  -- consumer id
  feature  TEXT NOT NULL REFERENCES feature,   -- feature id
  outcome  TEXT NOT NULL,  -- works, partial, ignored, wrong, fails, crashes or unknown
  severity TEXT,           -- error, warning or note
  evidence TEXT NOT NULL,  -- R, P, S or U
  case_id  TEXT,           -- the rule's case that gave it
  summary  TEXT NOT NULL,  -- what the user gets
  remedy   TEXT,           -- what to do
  notes    TEXT,           -- why the evidence is no stronger
  nearest  TEXT,           -- for U, the evidence on the releases that it is carried from: 'R on 14.1.22'
  PRIMARY KEY (stack, consumer, feature)
) STRICT, WITHOUT ROWID;

CREATE TABLE resolved_setting (
  stack  TEXT NOT NULL,  -- a curated or probed stack
  name   TEXT NOT NULL,  -- a component id or a build option
  value  TEXT NOT NULL,  -- its version or value
  origin TEXT NOT NULL,  -- where that came from
  PRIMARY KEY (stack, name)
) STRICT, WITHOUT ROWID;

-- One row for each feature, consumer and named stack: what `query` answers.
CREATE VIEW support AS
  SELECT stack, consumer, feature, title, topic AS feature_group, outcome, severity, evidence,
         case_id, summary, verdict.remedy, notes, nearest
  FROM verdict JOIN feature ON feature.id = verdict.feature;

-- The versions and build options of each named stack.
CREATE VIEW stack_versions AS
  SELECT stack, name AS component, value AS version, origin FROM resolved_setting;

CREATE VIEW features AS
  SELECT id AS feature, title, topic AS feature_group, family, extension, situation, spec, blender,
         remedy
  FROM feature;

-- One row for each behaviour and indexed release. `holds` is NULL where source cannot tell.
CREATE VIEW behaviour_by_release AS
  SELECT b.id AS behaviour, b.component, r.version, r.kind, r.line AS release_line, r.date, d.holds,
         EXISTS (SELECT 1 FROM review WHERE review.component = b.component AND review.scope = scope.id
                   AND review.fingerprint = s.fingerprint) AS reviewed,
         b.summary, scope.name AS scope, s.path, d.line,
         r.url || '/blob/' || r.commit_id || '/' || s.path || '#L' || ifnull(d.line, s.first_line)
           AS permalink
  FROM behaviour AS b
  JOIN decision AS d ON d.component = b.component AND d.anchor_hash = b.anchor_hash
  JOIN release AS r ON r.component = d.component AND r.version = d.version
  LEFT JOIN scope ON scope.component = d.component AND scope.hash = d.scope_hash
  LEFT JOIN scope_state AS s
    ON s.component = d.component AND s.scope_hash = d.scope_hash AND s.version = d.version;

-- One row for each current fixture and the run that it went through.
CREATE VIEW observations AS
  SELECT run.stack, run.consumer, fixture.feature, fixture.id AS fixture, o.level AS evidence,
         o.outcome, o.detail, run.renderer, o.log, frame.png
  FROM observation AS o
  JOIN fixture ON fixture.hash = o.fixture_hash
  JOIN run ON run.id = o.run
  LEFT JOIN frame ON frame.hash = o.frame;
