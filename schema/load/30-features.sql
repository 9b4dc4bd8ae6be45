INSERT INTO feature
  SELECT json_extract(doc, '$.id'), position, name, json_extract(doc, '$.family'),
         json_extract(doc, '$.title'), json_extract(doc, '$.situation'), json_extract(doc, '$.spec'),
         json_extract(doc, '$.blender'), json_extract(doc, '$.extension'),
         ifnull(json_extract(doc, '$.field'), json_extract(doc, '$.extension')), json_extract(doc, '$.uses'),
         ifnull(json_extract(doc, '$.silent'), 0), json_extract(doc, '$.remedy.text'),
         ifnull(json_extract(doc, '$.remedy.none'), 0), json_extract(doc, '$.remedy.leads_to')
  FROM item WHERE kind = 'features';

INSERT INTO feature_group
  SELECT topic, id FROM feature UNION
  SELECT value, json_extract(doc, '$.id') FROM item, json_each(doc, '$.also_in') WHERE kind = 'features';

INSERT INTO feature_refines
  SELECT json_extract(doc, '$.id'), value FROM item, json_each(doc, '$.refines') WHERE kind = 'features';

-- OR IGNORE passes over a missing family or extension, and two spellings of one name.
INSERT OR IGNORE INTO feature_name
  SELECT name_key(value), json_extract(doc, '$.id'), value
  FROM item, json_each(doc, '$.aliases') WHERE kind = 'features';
INSERT OR IGNORE INTO feature_name
  SELECT name_key(value), feature.id, value
  FROM feature, json_each(json_array(feature.id, title, family, extension));
-- An extension is also known without its KHR_ or EXT_.
INSERT OR IGNORE INTO feature_name
  SELECT name_key(substr(extension, 5)), id, substr(extension, 5) FROM feature;

INSERT INTO detector
  SELECT json_extract(doc, '$.feature'), doc FROM item WHERE kind = 'detectors';

INSERT INTO intent
  SELECT json_extract(doc, '$.id'), json_extract(doc, '$.title') FROM item WHERE kind = 'intents';

INSERT INTO intent_name
  SELECT name_key(name), intent, min(name) FROM (
    SELECT id AS intent, id AS name FROM intent UNION ALL
    SELECT json_extract(doc, '$.id'), value FROM item, json_each(doc, '$.aliases') WHERE kind = 'intents')
  GROUP BY name_key(name), intent;

INSERT INTO intent_way
  SELECT json_extract(doc, '$.id'), key, json_extract(value, '$.feature'), json_extract(value, '$.note')
  FROM item, json_each(doc, '$.ways') WHERE kind = 'intents';
