-- A row that bears an extension's name must not leave out what goes wrong with some of it.
SELECT 'the features of ' || extension || ' are in several fields: ' || group_concat(DISTINCT feature_field.title)
FROM feature JOIN feature_field ON feature = id
WHERE extension IS NOT NULL GROUP BY extension HAVING count(DISTINCT feature_field.title) > 1
