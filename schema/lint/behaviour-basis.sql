SELECT id || ' needs either anchors or a report' FROM behaviour WHERE (anchors IS NULL) = (report IS NULL)
UNION ALL
SELECT id || ' must start with its folder''s name, ' || component FROM behaviour
WHERE substr(id, 1, length(component) + 1) <> component || '.'
UNION ALL
SELECT b.id || iif(b.report IS NULL, ' has anchors, but its component has no repository',
                   ' rests on a report, but its component has source to read')
FROM behaviour AS b JOIN component AS c ON c.id = b.component
WHERE (b.anchors IS NULL) <> (c.repositories IS NULL)
UNION ALL
SELECT b.id || ' rests on a report that names no version of ' || b.component
FROM behaviour AS b JOIN report AS r ON r.id = b.report
WHERE b.component NOT IN (SELECT key FROM json_each(r.versions))
