#include "publish/site/strips.h"

#include "base/str.h"
#include "publish/site/page.h"
#include "publish/table/wording.h"
#include "report/timeline.h"

/* Two spans can have one outcome and different answers, so each answer gets a number. */
static size_t number_of(Arena *arena, Strings *summaries, const char *summary) {
    strings_add_once(arena, summaries, summary);
    size_t at = 0;
    while (!str_eq(summaries->at[at], summary)) {
        at++;
    }
    return at + 1;
}

static void put_strip(Buf *page, Engine *engine, const LineHistory *line, Strings *summaries) {
    markup(page, "<dt>%s %s</dt>\n<dd><ol>\n", line->component, line->line);
    for (size_t i = 0; i < line->spans.count; i++) {
        const Span *span = &line->spans.at[i];
        const Verdict *verdict = span->verdict;
        Strings pulls = span_pull_requests(engine, line, i);
        markup(page,
               "<li class=\"%s\" style=\"--releases:%zu\" title=\"%s\"><b>%s</b><sup>%zu</sup> "
               "<small>%s",
               page_tone(verdict), span->releases.count, verdict->summary, verdict_word(verdict),
               number_of(page->arena, summaries, verdict->summary), span_title(page->arena, span));
        page_pull_requests(page, &pulls);
        markup(page, "</small></li>\n");
    }
    markup(page, "</ol></dd>\n");
}

void strips_put(Buf *page, Engine *engine, const Verdict *verdict) {
    if (!verdict_applies(verdict) || verdict->rule->components.count == 0) {
        return;
    }
    History history = history_of(engine, verdict);
    markup(page,
           "<h3>Release by release</h3>\n<p class=\"minor\">%s, with the others as on %s.</p>\n",
           history.count > 0 ? "Each library in turn"
                             : "The answer is the same in every indexed release of each library",
           verdict->stack->name);
    if (history.count == 0) {
        return;
    }
    Strings summaries = {0};
    markup(page, "<dl class=\"strips\">\n");
    for (size_t i = 0; i < history.count; i++) {
        put_strip(page, engine, &history.at[i], &summaries);
    }
    markup(page, "</dl>\n<ol class=\"minor\">\n");
    for (size_t i = 0; i < summaries.count; i++) {
        markup(page, "<li>%s</li>\n", summaries.at[i]);
    }
    markup(page, "</ol>\n");
}
