SELECT consumer || '''s rule for ' || feature || ': the case ' || id ||
       ' needs a remedy, or {"none": true}'
FROM rule_case WHERE outcome <> 'works' AND remedy IS NULL AND NOT no_remedy
