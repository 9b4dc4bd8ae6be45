SELECT consumer.id || ' refuses a form unless ' || json_extract(value, '$.unless') ||
       ', which is no behaviour'
FROM consumer, json_each(refuses)
WHERE json_extract(value, '$.unless') NOT IN (SELECT id FROM behaviour)
