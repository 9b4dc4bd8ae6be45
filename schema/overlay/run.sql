-- The user's row wins.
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
