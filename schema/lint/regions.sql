-- The regions of a family leave out no feature, and no point is in two of them.
SELECT feature || ' has a region that holds no point' FROM detector
WHERE grid IS NOT NULL AND feature NOT IN (SELECT feature FROM feature_point)
UNION ALL
SELECT group_concat(feature, ' and ') || ' both hold ' || point FROM feature_point JOIN detector USING (feature)
GROUP BY family, point HAVING count(*) > 1
