#include "verdict/reading.h"

#include "db/lookup.h"

static void read_report(Reading *out, Engine *engine, const Behaviour *behaviour) {
    out->indexed = LOOKUP_ROW(engine->db, "report_by_release", "id", behaviour->component,
                              out->release, behaviour->report) != NULL;
    if (out->indexed) {
        out->truth = behaviour->report_holds ? TRUTH_YES : TRUTH_NO;
    } else {
        out->reason = "no report covers it";
    }
}

static void read_source(Reading *out, Engine *engine, const Behaviour *behaviour) {
    Row row =
        LOOKUP_ROW(engine->db, "decision_by_release", "holds, scope_hash, line, reason, reviewed",
                   behaviour->component, out->release, behaviour->anchor_hash);
    if (!row) {
        out->reason = "it was indexed before this question was added; run 'caniload import'";
        return;
    }
    out->indexed = true;
    if (!row[0]) {
        out->reason = row[3] ? row[3] : "its source does not tell";
        return;
    }
    out->truth = cell_is_true(row[0]) ? TRUTH_YES : TRUTH_NO;
    out->scope_hash = row[1];
    out->line = cell_number(row[2]);
    out->reviewed = cell_is_true(row[4]);
}

const Reading *reading_of(Engine *engine, const Behaviour *behaviour, const char *release) {
    Reading *reading = map_get_pair(&engine->readings, release, behaviour->id);
    if (!reading) {
        reading = ARENA_NEW(engine->arena, Reading);
        *reading = (Reading){.truth = TRUTH_UNKNOWN, .release = release};
        (behaviour->anchor_hash ? read_source : read_report)(reading, engine, behaviour);
        map_put_pair(engine->arena, &engine->readings, release, behaviour->id, reading);
    }
    return reading;
}

const SourcePlace *reading_place(Engine *engine, const Behaviour *behaviour,
                                 const Reading *reading) {
    Row row = DB_ROW(
        engine->db,
        "SELECT name, path, first_line, last_line, fingerprint, ref, commit_id, url"
        " FROM scope, scope_state AS s, release AS r WHERE scope.component = ?1 AND hash = ?2"
        " AND s.component = ?1 AND s.scope_hash = ?2 AND s.version = ?3 AND path IS NOT NULL"
        " AND r.component = ?1 AND r.version = ?3",
        behaviour->component, reading->scope_hash, reading->release);
    if (!row) {
        return NULL;
    }
    SourcePlace *place = ARENA_NEW(engine->arena, SourcePlace);
    *place = (SourcePlace){row[0], row[1], cell_number(row[2]), cell_number(row[3]), row[4], row[5],
                           row[6], NULL};
    place->permalink =
        arena_printf(engine->arena, "%s/blob/%s/%s#L%ld", row[7], place->commit, place->path,
                     reading->line > 0 ? reading->line : place->first_line);
    return place;
}
