/* For the property test and the fuzzer that hold the short cut through plain XML against expat. */
#ifndef CANILOAD_TESTS_XML_AGREEMENT_H
#define CANILOAD_TESTS_XML_AGREEMENT_H

#include "base/str.h"
#include "robot/xml.h"

static inline bool xml_elements_agree(const XmlElement *a, const XmlElement *b) {
    size_t i = 0;
    while (a->attributes[i] && str_eq(a->attributes[i], b->attributes[i])) {
        i++;
    }
    return !a->attributes[i] && !b->attributes[i] && str_eq(a->name, b->name) &&
           str_eq(a->text, b->text) && a->line == b->line && !a->child == !b->child &&
           !a->next == !b->next;
}

static inline bool xml_readers_agree(Arena *arena, const char *bytes, size_t size) {
    const XmlElement *a = NULL;
    const XmlElement *b = NULL;
    Error error;
    bool read = xml_parse(&a, arena, bytes, size, &error);
    if (read != xml_parse_with_expat(&b, arena, bytes, size, &error)) {
        return false;
    }
    while (read && a && b && xml_elements_agree(a, b)) {
        a = xml_following(a);
        b = xml_following(b);
    }
    return !read || (!a && !b);
}

#endif
