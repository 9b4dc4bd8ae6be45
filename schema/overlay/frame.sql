CREATE TEMP VIEW frame AS
  SELECT * FROM user.frame UNION ALL
  SELECT * FROM main.frame WHERE hash NOT IN (SELECT hash FROM user.frame);
