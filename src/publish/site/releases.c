#include "publish/site/releases.h"

#include "base/str.h"
#include "publish/site/page.h"
#include "publish/site/tally.h"
#include "publish/table/wording.h"
#include "report/timeline.h"
#include "verdict/course.h"

static void put_turn(Buf *page, const Turn *turn) {
    markup(page, release_is_ref(turn->release) ? "<b>%s's %s</b>" : "<b>%s %s</b>", turn->component,
           release_title(page->arena, turn->release));
    page_pull_requests(page, &turn->pull_requests);
}

/* That nothing loaded before is less of a beginning than a change to this feature, and that the
 * answer before is not known is none at all. */
typedef enum { ONSET_NONE, ONSET_AT_LEAST, ONSET_OF_ALL, ONSET_OF_FEATURE } OnsetKind;

static OnsetKind kind_of(const Turn *onset) {
    if (onset->before->outcome == OUTCOME_UNKNOWN) {
        return ONSET_AT_LEAST;
    }
    bool nothing_loaded =
        verdict_is_blanket(onset->before) && onset->before->outcome == OUTCOME_FAILS;
    return nothing_loaded ? ONSET_OF_ALL : ONSET_OF_FEATURE;
}

/* As markup; NULL if the releases do not tell. */
static const char *since_of(Engine *engine, const Verdict *verdict, const Verdicts *neighbours) {
    Turns onsets;
    if (!course_onsets(&onsets, engine, verdict, neighbours)) {
        return NULL;
    }
    OnsetKind best = ONSET_NONE;
    for (size_t i = 0; i < onsets.count; i++) {
        best = kind_of(&onsets.at[i]) > best ? kind_of(&onsets.at[i]) : best;
    }
    if (best == ONSET_NONE) {
        return "Since the oldest release that is indexed, at least";
    }
    Buf text = buf_new(engine->arena);
    const char *lead = best == ONSET_AT_LEAST ? "At least since " : "Since ";
    for (size_t i = 0; i < onsets.count; i++) {
        if (kind_of(&onsets.at[i]) == best) {
            markup(&text, "%s", text.size > 0 ? " with " : lead);
            put_turn(&text, &onsets.at[i]);
        }
    }
    buf_puts(&text, best == ONSET_OF_ALL ? ", the first in which any feature loads" : "");
    return text.data;
}

/* As markup; NULL if there is none. */
static const char *fix_of(Engine *engine, const Verdict *verdict) {
    Turn fix = course_fix(engine, verdict);
    if (!fix.component) {
        return NULL;
    }
    Buf text = buf_new(engine->arena);
    markup(&text, "%s", release_is_ref(fix.release) ? "Fixed, but not released, in " : "Fixed in ");
    put_turn(&text, &fix);
    return text.data;
}

static void put_sentences(Buf *page, const Tally *tally, bool name_stacks) {
    for (size_t i = 0; i < tally->texts.count; i++) {
        buf_puts(page, tally->texts.at[i]);
        if (name_stacks) {
            markup(page, ", for %s", tally_names(page->arena, tally, i));
        }
        markup(page, ". ");
    }
}

void releases_put_since(Buf *page, Engine *engine, const Verdicts *alike,
                        const Verdicts *neighbours) {
    Tally onsets = {0};
    Tally fixes = {0};
    size_t fixed = 0;
    for (size_t i = 0; i < alike->count; i++) {
        const Verdict *verdict = alike->at[i];
        const char *since = page_is_fault(verdict) ? since_of(engine, verdict, neighbours) : NULL;
        if (!since) {
            continue;
        }
        tally_add(engine->arena, &onsets, since, verdict->stack->name);
        const char *fix = fix_of(engine, verdict);
        if (fix) {
            tally_add(engine->arena, &fixes, fix, verdict->stack->name);
            fixed++;
        }
    }
    if (onsets.texts.count > 0) {
        markup(page, "<p class=\"since\">");
        put_sentences(page, &onsets, onsets.texts.count > 1);
        put_sentences(page, &fixes, fixes.texts.count > 1 || fixed < alike->count);
        markup(page, "</p>\n");
    }
}

static void put_stretch(Buf *page, const Stretch *stretch) {
    const Verdict *verdict = stretch->span.verdict;
    markup(page, "<li><span class=\"range\">%s</span> ", span_title(page->arena, &stretch->span));
    page_chip(page, verdict->outcome);
    markup(page, " <span>%s", page_summary(verdict));
    page_pull_requests(page, &stretch->pull_requests);
    if (stretch->beside.count > 0) {
        markup(page, " <small>Known with the other libraries as on %s.</small>",
               strings_list(page->arena, &stretch->beside, "or"));
    }
    markup(page, "</span></li>\n");
}

void releases_put(Buf *page, Engine *engine, const Verdict *verdict, const Verdicts *neighbours) {
    if (!verdict_applies(verdict) || verdict->rule->components.count == 0) {
        return;
    }
    Courses courses = courses_of(engine, verdict, neighbours);
    if (courses.count == 0 && verdict->outcome == OUTCOME_UNKNOWN) {
        return;
    }
    markup(page,
           "<h3>Release by release</h3>\n<p class=\"minor\">%s, with the others as on %s.</p>\n",
           courses.count > 0 ? "Each library in turn"
                             : "The answer is the same in every indexed release of each library",
           verdict->stack->name);
    for (size_t i = 0; i < courses.count; i++) {
        markup(page, "<h4>%s</h4>\n<ol class=\"releases\">\n", courses.at[i].component);
        for (size_t j = 0; j < courses.at[i].stretches.count; j++) {
            put_stretch(page, &courses.at[i].stretches.at[j]);
        }
        markup(page, "</ol>\n");
    }
}
