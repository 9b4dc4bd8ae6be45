INSERT INTO vocabulary SELECT key, value FROM item, json_each(doc) WHERE kind = 'vocabulary';
