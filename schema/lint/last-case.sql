-- Only the last case may always apply.
SELECT consumer || '''s rule for ' || feature || ': the case ' || id || ' has no condition, and hides those after it'
FROM rule_case AS k
WHERE points IS NULL
  AND (feature, consumer, position) NOT IN (SELECT feature, consumer, case_position FROM case_condition)
  AND EXISTS (SELECT 1 FROM rule_case WHERE feature = k.feature AND consumer = k.consumer
              AND position > k.position AND id <> 'changed')
