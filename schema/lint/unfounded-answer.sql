-- No answer rests on nothing, and `works` cites each component that could lose the feature.
WITH cited AS (
  SELECT feature, consumer, component, min(case_position) AS position
  FROM case_condition JOIN behaviour ON behaviour.id = behaviour
  WHERE case_position >= 0 GROUP BY feature, consumer, component
)
SELECT k.consumer || '''s rule for ' || k.feature || ': the case ' || k.id ||
       ' cites no behaviour and no report'
FROM rule_case AS k
WHERE k.outcome <> 'unknown' AND k.report IS NULL AND k.position >= 0
  AND NOT EXISTS (SELECT 1 FROM cited AS c
                  WHERE c.feature = k.feature AND c.consumer = k.consumer AND c.position <= k.position)
UNION ALL
SELECT k.consumer || '''s rule for ' || k.feature || ': the case ' || k.id ||
       ' works, but cites nothing of ' || value
FROM rule_case AS k, json_each(k.through)
WHERE k.outcome = 'works' AND k.report IS NULL
  AND NOT EXISTS (SELECT 1 FROM cited AS c
                  WHERE c.feature = k.feature AND c.consumer = k.consumer AND c.position <= k.position
                    AND c.component = value)
UNION ALL
SELECT DISTINCT consumer || '''s rule for ' || feature || ' cites ' || id || ', which is no part of ' || consumer
FROM case_condition JOIN behaviour ON id = behaviour
WHERE (consumer, component) NOT IN (SELECT consumer, component FROM consumer_component)
