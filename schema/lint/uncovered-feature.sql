SELECT feature.id || ' has no rule for ' || consumer.id FROM feature, consumer
WHERE consumer.complete AND (feature.id, consumer.id) NOT IN (
  SELECT feature, consumer FROM rule_case UNION SELECT feature, consumer FROM not_applicable)
UNION ALL
SELECT id || ' has no detector' FROM feature WHERE id NOT IN (SELECT feature FROM detector)
