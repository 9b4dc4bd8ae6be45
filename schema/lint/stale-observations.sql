SELECT DISTINCT 'the fixture ' || fixture || ' has changed since the run ' || run || '; probe it again'
FROM observation WHERE fixture_hash NOT IN (SELECT hash FROM fixture)
UNION ALL
SELECT 'no observation uses the frame ' || hash FROM frame
WHERE hash NOT IN (SELECT frame FROM observation WHERE frame IS NOT NULL)
  AND hash NOT IN (SELECT frame FROM repaired WHERE frame IS NOT NULL)
