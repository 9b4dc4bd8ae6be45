/* Builds a document's tree as its tags are read. */
#ifndef CANILOAD_ROBOT_XML_TREE_H
#define CANILOAD_ROBOT_XML_TREE_H

#include "robot/xml.h"

/* A zeroed one is empty. */
typedef struct {
    XmlElement *root;
    XmlElement *open;
    XmlElement *closed; /* the last child of `open` so far */
    size_t depth;
    size_t elements;
} XmlTree;

/* The element keeps the texts that it is given. Gives NULL, or the limit that it would pass. */
const char *xml_tree_open(XmlTree *tree, Arena *arena, const char *name, const char **attributes,
                          size_t line);
void xml_tree_close(XmlTree *tree);

#endif
