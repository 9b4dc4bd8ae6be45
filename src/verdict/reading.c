#include "verdict/reading.h"

static void read_report(Reading *out, Engine *engine, const Behaviour *behaviour) {
    out->indexed = DB_ROW(engine->db,
                          "SELECT 1 FROM report, json_each(versions) WHERE key = ? AND value = ? "
                          "AND report.id = ?",
                          behaviour->component, out->release, behaviour->report) != NULL;
    if (out->indexed) {
        out->truth = behaviour->report_holds ? TRUTH_YES : TRUTH_NO;
    } else {
        out->reason = "no report covers it";
    }
}

static void read_source(Reading *out, Engine *engine, const Behaviour *behaviour) {
    Row row = DB_ROW(
        engine->db,
        "SELECT holds, scope_hash, line, reason, EXISTS (SELECT 1 FROM scope JOIN review ON "
        "review.component = ?1 AND review.scope = scope.id WHERE scope.component = ?1 AND hash = "
        "d.scope_hash AND fingerprint = (SELECT fingerprint FROM scope_state AS s WHERE "
        "s.component = ?1 AND s.scope_hash = d.scope_hash AND s.version = ?2)) AS reviewed FROM "
        "decision AS d WHERE component = ?1 AND version = ?2 AND anchor_hash = ?3",
        behaviour->component, out->release, behaviour->anchor_hash);
    if (!row) {
        out->reason = "it was indexed before this question was added; run 'caniload import'";
        return;
    }
    out->indexed = true;
    if (!row_text(row, "holds")) {
        out->reason =
            row_text(row, "reason") ? row_text(row, "reason") : "its source does not tell";
        return;
    }
    out->truth = row_flag(row, "holds") ? TRUTH_YES : TRUTH_NO;
    out->scope_hash = row_text(row, "scope_hash");
    out->line = row_integer(row, "line");
    out->reviewed = row_flag(row, "reviewed");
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
    *place = (SourcePlace){row_text(row, "name"),          row_text(row, "path"),
                           row_integer(row, "first_line"), row_integer(row, "last_line"),
                           row_text(row, "fingerprint"),   row_text(row, "ref"),
                           row_text(row, "commit_id"),     NULL};
    place->permalink =
        arena_printf(engine->arena, "%s/blob/%s/%s#L%ld", row_text(row, "url"), place->commit,
                     place->path, reading->line > 0 ? reading->line : place->first_line);
    return place;
}
