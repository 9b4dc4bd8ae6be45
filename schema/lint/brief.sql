-- A compact table strings briefs together, with semicolons and full stops between them.
SELECT consumer || '''s rule for ' || feature || ': the brief of the case ' || id ||
       ' must be at most 48 characters, with no semicolon and no full stop at its end'
FROM rule_case WHERE length(brief) > 48 OR brief LIKE '%;%' OR brief LIKE '%.'
