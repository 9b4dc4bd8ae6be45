#include "stack/dormant.h"

#include "base/str.h"
#include "stack/consumer.h"

static const Setting *find_dormant(const Stack *stack, const char *name) {
    for (size_t i = 0; i < stack->dormant.count; i++) {
        if (str_eq(stack->dormant.at[i].name, name)) {
            return &stack->dormant.at[i];
        }
    }
    return NULL;
}

void dormant_set_aside(Db *db, Stack *stack, const Strings *asked) {
    Rows guests = DB_ROWS(db, "SELECT id, requires FROM consumer WHERE joins IS NOT NULL");
    Strings had = stack_consumers(db, stack);
    size_t others = had.count;
    for (size_t i = 0; i < guests.count; i++) {
        others -= strings_contain(&had, row_text(guests.at[i], "id"));
    }
    for (size_t i = 0; others > 0 && i < guests.count; i++) {
        for (size_t j = 0; j < stack->settings.count; j++) {
            Setting setting = stack->settings.at[j];
            if (str_eq(setting.name, row_text(guests.at[i], "requires")) &&
                !strings_contain(asked, row_text(guests.at[i], "id"))) {
                VEC_PUSH(db_arena(db), &stack->dormant, setting);
                stack_remove(stack, setting.name);
            }
        }
    }
}

Strings dormant_guests(Db *db, const Stack *stack, const char *host) {
    Rows rows =
        DB_ROWS(db,
                "SELECT id, requires FROM consumer WHERE json_extract(joins, '$.consumer') = ?"
                " ORDER BY position",
                host);
    Strings guests = {0};
    for (size_t i = 0; i < rows.count; i++) {
        const char *component = row_text(rows.at[i], "requires");
        if (stack_get(stack, component) || find_dormant(stack, component)) {
            VEC_PUSH(db_arena(db), &guests, row_text(rows.at[i], "id"));
        }
    }
    return guests;
}

void dormant_wake(Db *db, Stack *stack, const char *consumer) {
    const Setting *setting = find_dormant(stack, consumer_get(db, consumer).requires);
    if (setting && !stack_get(stack, setting->name)) {
        stack_put(db, stack, *setting);
    }
}
