-- The user's row wins.
CREATE TEMP VIEW stack_pin AS
  SELECT * FROM user.stack_pin UNION ALL
  SELECT * FROM main.stack_pin WHERE (stack, component) NOT IN (
    SELECT stack, component FROM user.stack_pin);
