INSERT INTO feature_field
  SELECT value, json_extract(doc, '$.title') FROM item, json_each(doc, '$.features') WHERE kind = 'fields';

-- The others join a listed feature of their extension, or else those with the same name in the file.
INSERT INTO feature_field
  SELECT id, coalesce(
      (SELECT min(listed.title) FROM feature_field AS listed JOIN feature AS other ON other.id = listed.feature
       WHERE other.extension = feature.extension),
      '`' || field || '`', title)
  FROM feature WHERE id NOT IN (SELECT feature FROM feature_field);
