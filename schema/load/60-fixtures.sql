-- A fixture's description holds the shared parts that it builds on, so that its hash covers them.
CREATE TEMP TABLE part AS
  SELECT json_extract(doc, '$.part') AS name, json_quote(json_extract(doc, '$.value')) AS value
  FROM item WHERE kind = 'fixtures' AND json_type(doc, '$.part') IS NOT NULL;
CREATE UNIQUE INDEX temp.part_by_name ON part (name);

-- In a family, a fixture is written out for each point of its "range". Where several points give the
-- same text, it stands at the first. Its id says how that point differs from the feature's first.
CREATE TEMP TABLE ranged AS
  SELECT feature_id AS feature, point, min(point.position),
         suffix(point, (SELECT point FROM feature_point WHERE feature = feature_id ORDER BY position)) AS suffix,
         fill(json_remove(one.value, '$.range'), point, json_extract(family_doc, '$.words')) AS filled
  FROM feature_doc, json_each(json_array(json(doc), json(family_doc))) AS owner, json_each(owner.value, '$.fixtures') AS one
  LEFT JOIN feature_point AS point ON point.feature = feature_id
  WHERE point IS NULL OR within(point, json_extract(one.value, '$.range'))
  GROUP BY feature_id, filled;
CREATE TEMP TABLE fixture_doc AS
  SELECT feature, point, json_patch(json_object('feature', feature, 'id', feature || ifnull(suffix, '')), filled) AS filled FROM ranged;
UPDATE fixture_doc SET filled = json_remove(filled, '$.id') WHERE json_extract(filled, '$.id') = feature;

-- What is said about a fixture changes neither its files nor its judgement.
WITH RECURSIVE own (id, feature, doc, bare, point) AS (
  SELECT ifnull(json_extract(filled, '$.id'), feature), feature, filled,
         json_remove(filled, '$.shows', '$.note', '$.invalid', '$.no_reference'), point
  FROM fixture_doc
), used (id, name, value) AS (
  SELECT own.id, part.name, part.value FROM own, part
  WHERE part.name IN ('base', 'places') OR instr(own.doc, '"@' || part.name || '"')
  UNION
  SELECT used.id, part.name, part.value FROM used, part WHERE instr(used.value, '"@' || part.name || '"')
), gathered (id, parts) AS (
  SELECT id, json_group_object(name, json(value)) FROM (SELECT * FROM used ORDER BY id, name) GROUP BY id
)
INSERT INTO fixture
  SELECT id, feature, digest(bare || parts), json_object('fixture', json(doc), 'parts', json(parts)), point
  FROM own JOIN gathered USING (id);
