/* Features and intents, and finding them by what people type. */
#ifndef CANILOAD_VERDICT_FEATURE_H
#define CANILOAD_VERDICT_FEATURE_H

#include "verdict/engine.h"

/* The columns of the table `feature`. */
typedef struct {
    const char *id;
    const char *group;
    const char *family;
    const char *title;
    const char *situation;
    const char *spec;
    const char *blender;
    const char *extension;
    const char *uses; /* JSON */
    bool silent;
    const char *remedy;
    const char *leads_to; /* these two are for advice.h */
    const char *repairs;
    const char *field;
    bool own;            /* it is one of data/findings */
    const char *summary; /* only for those */
} Feature;

typedef VEC(const Feature *) Features;

typedef struct {
    const Feature *feature;
    const char *note;
} Way;

typedef struct {
    const char *id;
    const char *title;
    VEC(Way) ways;
} Intent;

/* What a name stands for: features, or else an intent. */
typedef struct {
    Features features;
    const Intent *intent;
    const char *uncovered; /* the extension that was named, where the features are those for any
                              unknown one */
} Match;

/* NULL if there is none with that id. */
const Feature *feature_get(Engine *engine, const char *id);
/* One of data/findings, which `check` makes by itself. */
NEVER_NULL const Feature *feature_of_check(Engine *engine, const char *id);
/* In display order. */
Features features_all(Engine *engine);
/* Those, and then the ones of data/findings. */
Features features_and_findings(Engine *engine);
/* Its own features, then those of other groups that it also lists. The error for an unknown group
 * lists the others. */
bool features_of_group(Features *out, Engine *engine, const char *group, Error *error);
/* The largest first. */
Strings feature_groups(Engine *engine);
/* The others of its family or extension. */
Features feature_relatives(Engine *engine, const Feature *feature);

typedef VEC(const Intent *) Intents;

/* By id. */
Intents intents_all(Engine *engine);
/* All that it is called. */
Strings intent_names(Engine *engine, const Intent *intent);

bool feature_find(Match *out, Engine *engine, const char *typed);
/* The same, with an error that has suggestions. */
bool feature_match(Match *out, Engine *engine, const char *typed, Error *error);

#endif
