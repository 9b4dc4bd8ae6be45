INSERT INTO report
  SELECT json_extract(doc, '$.id'), json_extract(doc, '$.title'), json_extract(doc, '$.source'),
         json_extract(doc, '$.date'), json_extract(doc, '$.stack'), json_extract(doc, '$.versions')
  FROM item WHERE kind = 'reports';

INSERT INTO claim
  SELECT json_extract(doc, '$.id'), key, json_extract(value, '$.feature'),
         json_extract(value, '$.consumer'), json_extract(value, '$.outcome'),
         json_extract(value, '$.tag'), json_extract(value, '$.text'), json_extract(value, '$.correction')
  FROM item, json_each(doc, '$.claims') WHERE kind = 'reports';

INSERT INTO announcement
  SELECT ltrim(changed.value, '!'), release.value, list.key = 'from', changed.value NOT GLOB '!*',
         json_extract(doc, '$.id')
  FROM item, json_each(doc, '$.changes') AS change, json_each(change.value, '$.behaviours') AS changed,
       json_each(change.value) AS list, json_each(list.value) AS release
  WHERE kind = 'reports' AND list.key IN ('from', 'after');
