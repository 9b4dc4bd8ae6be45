#include "report/site/strips.h"

#include "report/site/page.h"
#include "report/table/wording.h"
#include "report/timeline.h"

static void put_strip(Buf *page, const LineHistory *line) {
    markup(page, "<dt>%s %s</dt>\n<dd><ol>\n", line->component, line->line);
    for (size_t i = 0; i < line->spans.count; i++) {
        const Span *span = &line->spans.at[i];
        markup(page,
               "<li class=\"%s\" style=\"--releases:%zu\" title=\"%s\"><b>%s</b> "
               "<small>%s</small></li>\n",
               page_tone(span->verdict), span->releases.count, span->verdict->summary,
               verdict_word(span->verdict), span_title(page->arena, span));
    }
    markup(page, "</ol></dd>\n");
}

/* Says in words what the strip has only room to name. */
static void put_changes(Buf *page, Engine *engine, const LineHistory *line) {
    for (size_t i = 1; i < line->spans.count; i++) {
        const Span *span = &line->spans.at[i];
        Strings pulls = span_pull_requests(engine, line, i);
        markup(page, "<dd class=\"change\"><b>From %s:</b> %s",
               release_title(page->arena, span->releases.at[0]), span->verdict->summary);
        page_pull_requests(page, &pulls);
        markup(page, "</dd>\n");
    }
}

void strips_put(Buf *page, Engine *engine, const Verdict *verdict) {
    if (!verdict_applies(verdict) || verdict->rule->components.count == 0) {
        return;
    }
    History history = history_of(engine, verdict);
    markup(page, "<h3>Release by release</h3>\n<p class=\"minor\">%s, with the others as on %s.</p>\n",
           history.count > 0 ? "Each library in turn"
                             : "The answer is the same in every indexed release of each library",
           verdict->stack->name);
    buf_puts(page, history.count > 0 ? "<dl class=\"strips\">\n" : "");
    for (size_t i = 0; i < history.count; i++) {
        put_strip(page, &history.at[i]);
        put_changes(page, engine, &history.at[i]);
    }
    buf_puts(page, history.count > 0 ? "</dl>\n" : "");
}
