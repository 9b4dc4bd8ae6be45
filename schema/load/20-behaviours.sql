INSERT INTO scope
  SELECT name, json_extract(doc, '$.id'), digest(json_extract(doc, '$.locations')),
         coalesce(json_extract(doc, '$.locations[0].function'),
                  json_extract(doc, '$.locations[0].macro'), json_extract(doc, '$.locations[0].path')),
         json_extract(doc, '$.locations'), json_extract(doc, '$.under')
  FROM item WHERE kind = 'scopes';

INSERT INTO review
  SELECT name, json_extract(doc, '$.id'), key, value
  FROM item, json_each(doc, '$.reviewed') WHERE kind = 'scopes';

INSERT INTO behaviour
  SELECT json_extract(doc, '$.id'), folder, json_extract(doc, '$.summary'), json_extract(doc, '$.prs'),
         json_extract(doc, '$.anchors'), NULL,
         json_extract(doc, '$.report.id'), json_extract(doc, '$.report.holds')
  FROM item WHERE kind = 'behaviours';

-- The hash covers everything that the indexer reads to decide the behaviour.
UPDATE behaviour SET anchor_hash = digest(anchors || (
  SELECT ifnull(group_concat(part, ''), '') FROM (
    SELECT scope.locations || ifnull(scope.under, '') AS part
    FROM json_each(behaviour.anchors) AS anchor
    JOIN scope ON scope.component = behaviour.component
              AND scope.id = json_extract(anchor.value, '$.scope')
    ORDER BY anchor.key)));
