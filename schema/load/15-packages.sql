INSERT INTO package_name
  SELECT column1, value, json_extract(doc, '$.id'), key
  FROM item, (VALUES ('debian', '$.debian'), ('conda', '$.conda'), ('ros', '$.ros.packages')),
       json_each(doc, column2)
  WHERE kind = 'packages';

INSERT INTO ros_repository
  SELECT json_extract(doc, '$.id'), json_extract(doc, '$.ros.repository'),
         json_extract(doc, '$.ros.vendor_releases')
  FROM item WHERE kind = 'packages' AND json_type(doc, '$.ros') IS NOT NULL;

INSERT INTO version_file
  SELECT json_extract(doc, '$.id'), json_extract(value, '$.path'), json_extract(value, '$.macros')
  FROM item, json_each(doc, '$.files') WHERE kind = 'packages';

INSERT INTO option_dependency
  SELECT json_extract(option.value, '$.name'), pattern.value
  FROM item, json_each(doc, '$.options') AS option, json_each(option.value, '$.depends') AS pattern
  WHERE kind = 'packages';

INSERT INTO reported_package_version
  SELECT json_extract(doc, '$.id'), json_extract(value, '$.distro'),
         json_extract(value, '$.package_version'), json_extract(value, '$.version'),
         json_extract(value, '$.source')
  FROM item, json_each(doc, '$.reported') WHERE kind = 'packages';
