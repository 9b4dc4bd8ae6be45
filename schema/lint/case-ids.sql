SELECT consumer || '''s rule for ' || feature || ' has two cases named ' || id
FROM rule_case WHERE points IS NULL GROUP BY feature, consumer, id HAVING count(*) > 1
