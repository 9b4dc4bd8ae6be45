-- A feature's name is looked up first, so an intent of that name could never be reached.
SELECT DISTINCT 'the intent ' || intent || ' and the feature ' || feature || ' are both called ' || i.name
FROM intent_name AS i JOIN feature_name USING (key)
