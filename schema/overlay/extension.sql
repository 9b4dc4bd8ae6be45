-- The user's row wins.
CREATE TEMP VIEW extension AS
  SELECT * FROM user.extension UNION ALL
  SELECT * FROM main.extension WHERE name NOT IN (SELECT name FROM user.extension);
