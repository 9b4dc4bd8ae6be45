-- Code that no indexed release has cannot have been read there.
SELECT r.component || '/' || r.scope || ' lists ' || r.fingerprint || ' as reviewed, but no release has it'
FROM review AS r JOIN scope AS s ON s.component = r.component AND s.id = r.scope
WHERE NOT EXISTS (SELECT 1 FROM scope_state AS t
                  WHERE t.component = r.component AND t.scope_hash = s.hash AND t.fingerprint = r.fingerprint)
