-- What the programs look up by key (src/db/lookup.h). The build copies each view's rows into a
-- snapshot, so that an answer from the shipped data need not start SQLite.
--
-- A view is sorted by its columns from left to right, and is searched by its first ones, which must
-- be text. A list that is read whole starts with what gives its order.

-- Components, consumers and stacks

CREATE TEMP VIEW component_list AS SELECT position, id FROM component;

CREATE TEMP VIEW component_by_id AS SELECT id, line_parts, pull_requests FROM component;

CREATE TEMP VIEW setting_name_list AS
  SELECT 0 AS is_option, id AS name FROM component UNION ALL SELECT 1, name FROM build_option;

CREATE TEMP VIEW consumer_list AS SELECT position, id, requires FROM consumer;

CREATE TEMP VIEW consumer_by_id AS
  SELECT id, requires, reads, opens, renderer, searches FROM consumer;

CREATE TEMP VIEW consumer_by_requirement AS
  SELECT requires, position, id FROM consumer WHERE requires IS NOT NULL;

CREATE TEMP VIEW component_by_consumer AS SELECT * FROM consumer_component;

CREATE TEMP VIEW refusal_by_form AS
  SELECT consumer.id AS consumer, json_extract(value, '$.form') AS form,
         json_extract(value, '$.unless') AS unless, json_extract(value, '$.summary') AS summary,
         json_extract(value, '$.remedy') AS remedy
  FROM consumer, json_each(refuses);

CREATE TEMP VIEW stack_by_id AS SELECT id, title, consumer FROM stack;

CREATE TEMP VIEW stack_by_kind AS SELECT kind, -position AS latest_first, id FROM stack;

CREATE TEMP VIEW stack_by_consumer AS SELECT consumer, id FROM stack WHERE consumer IS NOT NULL;

CREATE TEMP VIEW current_stack_list AS SELECT position, id FROM stack WHERE current;

CREATE TEMP VIEW setting_by_stack AS
  SELECT stack, name, value, ifnull(origin, 'listed for ' || stack) AS origin FROM stack_setting;

CREATE TEMP VIEW pin_by_stack AS SELECT * FROM stack_pin;

-- Packages

CREATE TEMP VIEW package_by_manager AS
  SELECT manager, pattern, replace(pattern, '_', '-') AS hyphenated, component, rank,
         manager = 'ros' AND vendor_releases IS NOT NULL AS vendor
  FROM package_name LEFT JOIN ros_repository USING (component);

CREATE TEMP VIEW ros_repository_by_component AS SELECT component, name FROM ros_repository;

CREATE TEMP VIEW version_file_by_component AS SELECT * FROM version_file;

CREATE TEMP VIEW dependency_by_option AS SELECT * FROM option_dependency;

-- Only the options that a package's dependencies give away.
CREATE TEMP VIEW option_by_component AS
  SELECT component, name FROM build_option WHERE name IN (SELECT option FROM option_dependency);

-- What a tag says comes before what is only reported.
CREATE TEMP VIEW vendor_release_by_distro AS
  SELECT component, distro, 0 AS reported, package_version, version, 'tag ' || origin AS origin
  FROM package_version UNION ALL
  SELECT component, distro, 1, package_version, version, source FROM reported_package_version;

-- Features and rules

CREATE TEMP VIEW feature_list AS
  SELECT position, id, topic, uses, extension, json_remove(parameters, '$.feature') AS detector
  FROM feature LEFT JOIN detector ON detector.feature = id;

CREATE TEMP VIEW feature_by_id AS
  SELECT id, topic, family, title, situation, spec, blender, extension, uses, silent, remedy,
         leads_to, field
  FROM feature;

CREATE TEMP VIEW feature_by_name AS
  SELECT key, position, id FROM feature_name JOIN feature ON id = feature;

CREATE TEMP VIEW extension_by_name AS SELECT lower(name) AS key, name FROM extension;

CREATE TEMP VIEW general_by_feature AS SELECT * FROM feature_refines;

CREATE TEMP VIEW way_by_intent_name AS
  SELECT key, position, id, title, feature, note
  FROM intent_name JOIN intent ON id = intent_name.intent JOIN intent_way ON intent_way.intent = id;

CREATE TEMP VIEW case_by_rule AS
  SELECT feature, consumer, position, id, outcome, severity, summary, remedy, leads_to, symptoms,
         logs, stages, effects, intermittent, report
  FROM rule_case;

CREATE TEMP VIEW condition_by_rule AS SELECT * FROM case_condition;

CREATE TEMP VIEW exemption_by_rule AS SELECT * FROM not_applicable;

CREATE TEMP VIEW behaviour_by_id AS
  SELECT id, component, summary, prs, anchor_hash, report, report_holds FROM behaviour;

-- Source

CREATE TEMP VIEW release_by_version AS SELECT component, version, commit_id, date FROM release;

CREATE TEMP VIEW release_by_line AS SELECT component, line, version FROM release;

CREATE TEMP VIEW release_by_kind AS
  SELECT component, kind, line, date, version, commit_id FROM release;

CREATE TEMP VIEW decision_by_release AS
  SELECT component, version, anchor_hash, holds, scope_hash, line, reason,
         EXISTS (SELECT 1 FROM scope
                 JOIN review ON review.component = scope.component AND review.scope = scope.id
                 WHERE scope.component = d.component AND hash = d.scope_hash AND fingerprint =
                   (SELECT fingerprint FROM scope_state AS s WHERE s.component = d.component
                    AND s.scope_hash = d.scope_hash AND s.version = d.version)) AS reviewed
  FROM decision AS d;

-- Reports

CREATE TEMP VIEW report_by_id AS SELECT id, title FROM report;

CREATE TEMP VIEW report_by_release AS
  SELECT key AS component, value AS version, report.id FROM report, json_each(versions);

-- The releases that stand in for an index, where a component has no source to read.
CREATE TEMP VIEW reported_release_by_component AS
  SELECT DISTINCT key AS component, value AS version FROM report, json_each(versions)
  WHERE key IN (SELECT id FROM component WHERE repositories IS NULL);

CREATE TEMP VIEW claim_by_rule AS
  SELECT feature, consumer, report, position, title, source, stack, outcome, tag, text, correction
  FROM claim JOIN report ON id = report WHERE feature IS NOT NULL AND consumer IS NOT NULL;

-- Probes

CREATE TEMP VIEW fixture_by_feature AS SELECT feature, id, hash FROM fixture;

CREATE TEMP VIEW observation_by_fixture AS
  SELECT fixture_hash, consumer, run, level, outcome, detail, frame
  FROM observation JOIN run ON id = run;

CREATE TEMP VIEW run_by_id AS SELECT id, consumer, renderer, origin, stack FROM run;

CREATE TEMP VIEW run_by_stack AS SELECT lower(stack) AS key, id, stack, origin FROM run;

CREATE TEMP VIEW setting_by_run AS SELECT * FROM run_setting;
