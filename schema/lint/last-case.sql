-- The last case always applies, and no other does.
SELECT consumer || '''s rule for ' || feature || ': the case ' || id ||
       iif(conditional, ' is last, and must have no condition', ' has no condition, and hides those after it')
FROM (
  SELECT feature, consumer, id,
         position = max(position) OVER (PARTITION BY feature, consumer) AS is_last,
         (feature, consumer, position) IN (SELECT feature, consumer, case_position FROM case_condition)
           AS conditional
  FROM rule_case)
WHERE is_last = conditional
