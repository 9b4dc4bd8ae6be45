-- Prepares for the scripts of load/, which then run in name order. temp.file has a row for each
-- curated file, and src/compile/functions.h lists the functions that are defined.

-- One row for each object of a file that holds an array, or for the file's one object.
CREATE TEMP TABLE item (position INTEGER PRIMARY KEY, kind, folder, name, doc);
INSERT INTO item (kind, folder, name, doc)
  SELECT file.kind, file.folder, file.name, each.value
  FROM file, json_each(CASE json_type(file.text) WHEN 'array' THEN file.text
                       ELSE '[' || file.text || ']' END) AS each
  ORDER BY file.position, each.key;
CREATE INDEX temp.item_by_kind ON item (kind);

-- A primary key would refuse a repeated id too, but without saying which.
CREATE TEMP VIEW repeated_id AS
  SELECT kind || ': ' || id || ' is defined more than once' FROM (
    SELECT kind, iif(kind = 'scopes', name || '/', '') || json_extract(doc, '$.id') AS id FROM item
      UNION ALL SELECT kind, folder || '/' || value FROM item, json_each(doc, '$.features')
              WHERE kind = 'rules')
  WHERE id IS NOT NULL GROUP BY kind, id HAVING count(*) > 1;
