#include "robot/xml_tree.h"

#include "base/str.h"

const char *xml_tree_open(XmlTree *tree, Arena *arena, const char *name, const char **attributes,
                          size_t line) {
    if (++tree->depth > XML_MOST_DEPTH) {
        return arena_printf(arena, "elements nest deeper than the limit of %d levels",
                            XML_MOST_DEPTH);
    }
    if (++tree->elements > XML_MOST_ELEMENTS) {
        return arena_printf(arena, "it has more than the limit of %d elements", XML_MOST_ELEMENTS);
    }
    XmlElement *element = ARENA_NEW(arena, XmlElement);
    *element = (XmlElement){
        .name = name, .attributes = attributes, .text = "", .line = line, .parent = tree->open};
    *(tree->closed ? &tree->closed->next : tree->open ? &tree->open->child : &tree->root) = element;
    tree->open = element;
    tree->closed = NULL;
    return NULL;
}

void xml_tree_close(XmlTree *tree) {
    tree->closed = tree->open;
    tree->open = tree->open->parent;
    tree->depth--;
}

const XmlElement *xml_child(const XmlElement *element, const char *name) {
    const XmlElement *child = element ? element->child : NULL;
    while (child && !str_eq(child->name, name)) {
        child = child->next;
    }
    return child;
}

const char *xml_child_text(const XmlElement *element, const char *name) {
    const XmlElement *child = xml_child(element, name);
    return child ? child->text : NULL;
}

const char *xml_attribute(const XmlElement *element, const char *name) {
    for (const char **pair = element ? element->attributes : NULL; pair && *pair; pair += 2) {
        if (str_eq(pair[0], name)) {
            return pair[1];
        }
    }
    return NULL;
}

const XmlElement *xml_following(const XmlElement *element) {
    if (element && element->child) {
        return element->child;
    }
    while (element && !element->next) {
        element = element->parent;
    }
    return element ? element->next : NULL;
}
