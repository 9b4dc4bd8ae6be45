/* What a detector can ask about a thing beyond its JSON. docs/contributing/detectors.md lists the
 * facts. */
#ifndef CANILOAD_DETECT_FACT_H
#define CANILOAD_DETECT_FACT_H

#include "gltf/parts.h"
#include "robot/use.h"

typedef struct {
    enum {
        FACT_ABSENT,
        FACT_UNREADABLE, /* it has a value, in data that cannot be read */
        FACT_TRUTH,
        FACT_NUMBER,
        FACT_TEXT,
        FACT_STRUCTURE, /* an array, an object or null */
    } type;
    union {
        bool truth;
        double number;
        const char *text;
        const cJSON *structure;
    };
} FactValue;

typedef struct {
    GltfThing thing;
    const MeshUse *use;
} UseThing;

typedef struct {
    GltfKind kind;
    const char *name;
    FactValue (*of)(const GltfThing *thing);
} Fact;

/* Each ends in a fact with no name. All the facts of one kind are in one table. */
extern const Fact facts_of_scene[];
extern const Fact facts_of_geometry[];
extern const Fact facts_of_material[];
extern const Fact facts_of_image[];

static inline FactValue fact_absent(void) {
    return (FactValue){.type = FACT_ABSENT};
}

static inline FactValue fact_unreadable(void) {
    return (FactValue){.type = FACT_UNREADABLE};
}

static inline FactValue fact_truth(bool truth) {
    return (FactValue){.type = FACT_TRUTH, .truth = truth};
}

static inline FactValue fact_number(double number) {
    return (FactValue){.type = FACT_NUMBER, .number = number};
}

/* NULL is absent. */
static inline FactValue fact_text(const char *text) {
    return (FactValue){.type = text ? FACT_TEXT : FACT_ABSENT, .text = text};
}

#endif
