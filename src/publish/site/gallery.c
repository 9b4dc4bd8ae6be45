#include "publish/site/gallery.h"

#include "base/digest.h"
#include "base/str.h"
#include "publish/site/page.h"
#include "publish/table/wording.h"
#include "stack/consumer.h"

/* The runs of one consumer that came to the same picture and outcome. */
typedef struct {
    const Observation *observation; /* the first */
    bool reference;
    Strings stacks;
    Strings versions;
} Figure;
typedef VEC(Figure) Figures;

static bool look_alike(const Observation *a, const Observation *b) {
    return str_eq(a->fixture, b->fixture) && str_eq(a->run->consumer, b->run->consumer) &&
           str_eq(a->frame, b->frame) && a->outcome == b->outcome && a->level == b->level;
}

static void add_figures(Figures *figures, Engine *engine, const Feature *feature,
                        const char *consumer, bool reference) {
    Observations observations = observations_of(engine, feature->id, consumer);
    for (size_t i = 0; i < observations.count; i++) {
        const Observation *observation = observations.at[i];
        size_t at = 0;
        while (at < figures->count && !look_alike(figures->at[at].observation, observation)) {
            at++;
        }
        if (at == figures->count) {
            VEC_PUSH(engine->arena, figures, (Figure){observation, reference, {0}, {0}});
        }
        const Stack *stack = observation->run->stack;
        strings_add_once(engine->arena, &figures->at[at].stacks, stack->name);
        strings_sort(&figures->at[at].stacks);
        VEC_PUSH(engine->arena, &figures->at[at].versions,
                 arena_printf(engine->arena, "%s: %s.", stack->name,
                              stack_describe(engine->db, stack, NULL)));
    }
}

/* The file is named by its bytes, so that no text from a database becomes a path. */
static const char *add_frame(Site *site, const char *hash) {
    Buf png = frame_png(site->engine, hash);
    if (png.size == 0) {
        return NULL;
    }
    Digest digest = digest_of(png.data, png.size);
    const char *path = arena_printf(site->arena, "frames/%s.png", digest.hex);
    VEC_PUSH(site->arena, &site->files, (OutputFile){path, png.data, png.size});
    return path;
}

static void put_figure(Buf *page, Site *site, const Figure *figure) {
    const Observation *observation = figure->observation;
    const char *consumer = consumer_get(site->engine->db, observation->run->consumer).title;
    const char *stacks = strings_join(site->arena, &figure->stacks, ", ");
    const char *outcome = outcome_name(observation->outcome);
    const char *path = observation->frame ? add_frame(site, observation->frame) : NULL;
    /* A reference frame that failed its own test is not what was authored. */
    bool authored = figure->reference && observation->outcome == OUTCOME_WORKS;
    markup(page, "<figure class=\"%s\">", authored ? "reference" : "real");
    if (path) {
        markup(page, "<img src=\"../%s\" alt=\"The test file as %s drew it on %s\">", path,
               consumer, stacks);
    } else {
        markup(page, "<div class=\"blank\">No picture</div>");
    }
    markup(page, "\n<figcaption><b>%s</b> ", authored ? "As authored" : consumer);
    if (authored) {
        markup(page, "<small>The reference renderer, %s</small></figcaption></figure>\n",
               stack_describe(site->engine->db, observation->run->stack, NULL));
        return;
    }
    if (observation->outcome == OUTCOME_UNKNOWN) {
        markup(page, "<span class=\"chip unknown\">not settled</span>");
    } else {
        const char *tag = evidence_name(observation->level);
        markup(page, "<span class=\"chip %s\"><b>%s</b> <span class=\"tag %s\">%s</span></span>",
               outcome, outcome, tag, tag);
    }
    markup(page,
           " <span class=\"where\" title=\"%s\">%s</span> <small>%s</small></figcaption>"
           "</figure>\n",
           strings_join(site->arena, &figure->versions, " "), stacks, observation->detail);
}

static void put_fixture(Buf *page, Site *site, const Figures *figures, const char *fixture) {
    const char *note = fixture_note(site->engine, fixture);
    markup(page, "<p class=\"minor\">Test file <code>%s</code>. %s</p>\n<div class=\"gallery\">\n",
           fixture, note ? note : "");
    for (size_t i = 0; i < figures->count; i++) {
        if (str_eq(figures->at[i].observation->fixture, fixture)) {
            put_figure(page, site, &figures->at[i]);
        }
    }
    markup(page, "</div>\n");
}

static void put_renderers(Buf *page, const Figures *figures) {
    Strings renderers = {0};
    for (size_t i = 0; i < figures->count; i++) {
        const Observation *observation = figures->at[i].observation;
        const char *renderer =
            observation->frame ? run_renderer(page->arena, observation->run) : NULL;
        if (renderer) {
            strings_add_once(page->arena, &renderers, renderer);
        }
    }
    if (renderers.count > 0) {
        markup(page,
               "<p class=\"minor\">Drawn with %s. Each program lights the scene in its own way, so "
               "a frame is "
               "judged against its control: "
               "the same file without the feature.</p>\n",
               strings_join(page->arena, &renderers, "; and with "));
    }
}

void gallery_put(Buf *page, Site *site, const Feature *feature, const Strings *consumers) {
    Strings all = consumer_ids(site->engine->db);
    Figures figures = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (consumer_get(site->engine->db, all.at[i]).reference) {
            add_figures(&figures, site->engine, feature, all.at[i], true);
        }
    }
    for (size_t i = 0; i < all.count; i++) {
        if (strings_contain(consumers, all.at[i]) &&
            !consumer_get(site->engine->db, all.at[i]).reference) {
            add_figures(&figures, site->engine, feature, all.at[i], false);
        }
    }
    if (figures.count == 0) {
        return;
    }
    Strings fixtures = {0};
    for (size_t i = 0; i < figures.count; i++) {
        strings_add_once(site->arena, &fixtures, figures.at[i].observation->fixture);
    }
    markup(page, "<section id=\"frames\">\n<h2>What was drawn</h2>\n");
    for (size_t i = 0; i < fixtures.count; i++) {
        put_fixture(page, site, &figures, fixtures.at[i]);
    }
    put_renderers(page, &figures);
    markup(page, "</section>\n");
}
