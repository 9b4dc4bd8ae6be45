SELECT consumer || '''s rule for ' || feature || ': the case ' || id ||
       iif(severity IS NULL, ' needs a severity', ' cannot be ' || outcome || ' with the severity ' || severity)
FROM rule_case
WHERE (severity IS NULL) <> (outcome IN ('works', 'unknown'))
   OR (outcome IN ('fails', 'crashes') AND severity <> 'error')
