-- The generated results are for exactly the current anchors and scopes, in every release.
SELECT DISTINCT component || ': ' || what || '; run ./dev regenerate source --pinned' FROM (
  SELECT id AS component, 'no release is indexed' AS what FROM component
  WHERE repositories IS NOT NULL AND id NOT IN (SELECT component FROM release)
  UNION ALL
  SELECT component, 'no result for the anchors of ' || b.id FROM behaviour AS b JOIN release AS r USING (component)
  WHERE b.anchors IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM decision AS d
    WHERE d.component = b.component AND d.anchor_hash = b.anchor_hash AND d.version = r.version)
  UNION ALL
  SELECT component, 'no result for the scope ' || s.id FROM scope AS s JOIN release AS r USING (component)
  WHERE NOT EXISTS (
    SELECT 1 FROM scope_state AS t
    WHERE t.component = s.component AND t.scope_hash = s.hash AND t.version = r.version)
  UNION ALL
  SELECT component, 'results are left from anchors that have changed' FROM decision
  WHERE (component, anchor_hash) NOT IN (
    SELECT component, anchor_hash FROM behaviour WHERE anchor_hash IS NOT NULL)
  UNION ALL
  SELECT component, 'results are left from scopes that have changed' FROM scope_state
  WHERE (component, scope_hash) NOT IN (SELECT component, hash FROM scope))
