-- Lays the attached user's database over the shipped one. SQLite looks a plain name up among the
-- temporary objects first, so each view here stands in for the evidence table of its name.

-- A release comes whole from one side. A shipped tag always wins; of two tips, the later one does.
CREATE TEMP VIEW user_release AS
  SELECT * FROM user.release AS own WHERE NOT EXISTS (
    SELECT 1 FROM main.release AS shipped
    WHERE shipped.component = own.component AND shipped.version = own.version
      AND (shipped.kind = 'tag' OR shipped.commit_id = own.commit_id OR shipped.date > own.date));

CREATE TEMP VIEW release AS
  SELECT * FROM user_release UNION ALL
  SELECT * FROM main.release AS t WHERE NOT EXISTS (
    SELECT 1 FROM user_release AS u WHERE u.component = t.component AND u.version = t.version);

CREATE TEMP VIEW scope_state AS
  SELECT * FROM user.scope_state AS t WHERE EXISTS (
    SELECT 1 FROM user_release AS u WHERE u.component = t.component AND u.version = t.version)
  UNION ALL
  SELECT * FROM main.scope_state AS t WHERE NOT EXISTS (
    SELECT 1 FROM user_release AS u WHERE u.component = t.component AND u.version = t.version);

CREATE TEMP VIEW decision AS
  SELECT * FROM user.decision AS t WHERE EXISTS (
    SELECT 1 FROM user_release AS u WHERE u.component = t.component AND u.version = t.version)
  UNION ALL
  SELECT * FROM main.decision AS t WHERE NOT EXISTS (
    SELECT 1 FROM user_release AS u WHERE u.component = t.component AND u.version = t.version);

-- In the rest, the user's row wins.
CREATE TEMP VIEW package_version AS
  SELECT * FROM user.package_version UNION ALL
  SELECT * FROM main.package_version WHERE (package, distro, package_version) NOT IN (
    SELECT package, distro, package_version FROM user.package_version);

CREATE TEMP VIEW stack_pin AS
  SELECT * FROM user.stack_pin UNION ALL
  SELECT * FROM main.stack_pin WHERE (stack, component) NOT IN (
    SELECT stack, component FROM user.stack_pin);

CREATE TEMP VIEW extension AS
  SELECT * FROM user.extension UNION ALL
  SELECT * FROM main.extension WHERE name NOT IN (SELECT name FROM user.extension);

CREATE TEMP VIEW run AS
  SELECT * FROM user.run UNION ALL
  SELECT * FROM main.run WHERE id NOT IN (SELECT id FROM user.run);

CREATE TEMP VIEW run_setting AS
  SELECT * FROM user.run_setting UNION ALL
  SELECT * FROM main.run_setting WHERE run NOT IN (SELECT id FROM user.run);

CREATE TEMP VIEW observation AS
  SELECT * FROM user.observation UNION ALL
  SELECT * FROM main.observation AS t WHERE NOT EXISTS (
    SELECT 1 FROM user.observation AS u WHERE u.fixture_hash = t.fixture_hash AND u.run = t.run);

CREATE TEMP VIEW frame AS
  SELECT * FROM user.frame UNION ALL
  SELECT * FROM main.frame WHERE hash NOT IN (SELECT hash FROM user.frame);
