-- An expectation that a conforming renderer cannot meet is a broken fixture.
WITH held (id, excused, passes) AS (
  SELECT id, json_type(description, '$.fixture.no_reference') IS NOT NULL,
         EXISTS (SELECT 1 FROM observation JOIN run ON run.id = run
                 WHERE fixture_hash = hash AND consumer = 'threejs' AND outcome = 'works')
  FROM fixture
)
SELECT 'the fixture ' || id || ' has not passed on three.js; probe it, mend it, or say why in no_reference'
FROM held WHERE NOT passes AND NOT excused
UNION ALL
SELECT 'the fixture ' || id || ' passes on three.js, yet says that it has no reference'
FROM held WHERE passes AND excused
