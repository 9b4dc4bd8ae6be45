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
