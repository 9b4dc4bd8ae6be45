-- A fixture's description holds the shared parts that it builds on, so that its hash covers them.
CREATE TEMP TABLE part AS
  SELECT json_extract(doc, '$.part') AS name, json_quote(json_extract(doc, '$.value')) AS value
  FROM item WHERE kind = 'fixtures' AND json_type(doc, '$.part') IS NOT NULL;
CREATE UNIQUE INDEX temp.part_by_name ON part (name);

-- What is said about a fixture changes neither its files nor its judgement.
WITH RECURSIVE own (id, feature, doc, bare) AS (
  SELECT ifnull(json_extract(doc, '$.id'), json_extract(doc, '$.feature')),
         json_extract(doc, '$.feature'), doc, json_remove(doc, '$.note', '$.invalid', '$.no_reference')
  FROM item WHERE kind = 'fixtures' AND json_type(doc, '$.feature') IS NOT NULL
), used (id, name, value) AS (
  SELECT own.id, part.name, part.value FROM own, part
  WHERE part.name IN ('base', 'places') OR instr(own.doc, '"@' || part.name || '"')
  UNION
  SELECT used.id, part.name, part.value FROM used, part WHERE instr(used.value, '"@' || part.name || '"')
), gathered (id, parts) AS (
  SELECT id, json_group_object(name, json(value)) FROM (SELECT * FROM used ORDER BY id, name) GROUP BY id
)
INSERT INTO fixture
  SELECT id, feature, digest(bare || parts), json_object('fixture', json(doc), 'parts', json(parts))
  FROM own JOIN gathered USING (id);
