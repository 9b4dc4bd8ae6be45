CREATE TEMP TABLE consumer_doc AS
  SELECT json_extract(doc, '$.id') AS consumer, doc FROM item WHERE kind = 'consumers';

CREATE TEMP TABLE rule (feature, consumer, doc, PRIMARY KEY (feature, consumer));
INSERT INTO rule
  SELECT value, folder, doc FROM item, json_each(doc, '$.features') WHERE kind = 'rules';
INSERT OR IGNORE INTO rule
  SELECT feature.id, consumer, json_object('cases', json_array(json_extract(doc, '$.fallback')))
  FROM consumer_doc, feature WHERE json_type(doc, '$.fallback') IS NOT NULL;

INSERT INTO not_applicable
  SELECT feature, consumer, json_extract(doc, '$.not_applicable') AS reason
  FROM rule WHERE reason IS NOT NULL;
DELETE FROM rule WHERE (feature, consumer) IN (SELECT feature, consumer FROM not_applicable);

CREATE TEMP TABLE case_doc AS
  SELECT feature, consumer, key AS position, value AS doc FROM rule, json_each(rule.doc, '$.cases')
  UNION ALL
  SELECT feature, consumer, key - json_array_length(c.doc, '$.preamble'), value
  FROM rule JOIN consumer_doc AS c USING (consumer), json_each(c.doc, '$.preamble');

INSERT INTO rule_case
  SELECT k.feature, k.consumer, k.position, json_extract(k.doc, '$.id'),
         json_extract(k.doc, '$.outcome'), json_extract(k.doc, '$.severity'),
         json_extract(k.doc, '$.summary'), json_extract(k.doc, '$.remedy.text'),
         ifnull(json_extract(k.doc, '$.remedy.none'), 0), json_extract(k.doc, '$.remedy.leads_to'),
         json_extract(k.doc, '$.symptoms'), json_extract(k.doc, '$.logs'),
         ifnull(json_extract(k.doc, '$.stages'), iif(k.position >= 0, json_extract(rule.doc, '$.stages'), NULL)),
         json_extract(k.doc, '$.effects'), ifnull(json_extract(k.doc, '$.intermittent'), 0),
         json_extract(k.doc, '$.report'),
         coalesce(json_extract(rule.doc, '$.through'), json_extract(c.doc, '$.through'), '[]')
  FROM case_doc AS k JOIN rule USING (feature, consumer)
  LEFT JOIN consumer_doc AS c USING (consumer);

UPDATE rule_case SET remedy = feature.remedy, no_remedy = feature.no_remedy, leads_to = feature.leads_to
  FROM feature
  WHERE feature.id = rule_case.feature AND rule_case.outcome <> 'works'
    AND rule_case.remedy IS NULL AND NOT rule_case.no_remedy;

INSERT INTO case_condition
  SELECT feature, consumer, position, key,
         iif(instr(value, '='), NULL, ltrim(value, '!')),
         iif(instr(value, '='), substr(value, 1, instr(value, '=') - 1), NULL),
         value NOT LIKE '!%' AND value NOT LIKE '%=no'
  FROM case_doc, json_each(doc, '$.when');
