/* Fields: the features that are cases of one thing in a glTF file, such as an extension. */
#ifndef CANILOAD_VERDICT_FIELD_H
#define CANILOAD_VERDICT_FIELD_H

#include "verdict/feature.h"

typedef struct {
    const char *title; /* glTF's own names are in backticks */
    Features features; /* in display order */
} Field;

Field field_of(Engine *engine, const Feature *feature);
/* Adds those that `typed` stands for, each once: the features of a field or an intent, or whatever
 * else feature_match finds. */
bool features_pick(Features *picked, Engine *engine, const char *typed, Error *error);
bool features_contain(const Features *features, const Feature *feature);

#endif
