-- Wherever a remedy is shown, so is what its "leads_to" comes to on the other targets.
SELECT DISTINCT advice.consumer || '''s rule for ' || advice.feature || ': the remedy of the case ' || advice.id ||
       ' says "' || phrase.value || '", which harms ' || harmed.consumer || '; add ' || feature.id || ' to its leads_to'
FROM feature, json_each(brought_by) AS phrase
JOIN rule_case AS advice ON instr(advice.remedy, phrase.value)
JOIN rule_case AS harmed ON harmed.feature = feature.id AND harmed.position >= 0 AND harmed.severity IS NOT NULL
WHERE feature.id <> advice.feature AND feature.id NOT IN (SELECT ifnull(value, '') FROM json_each(advice.leads_to))
