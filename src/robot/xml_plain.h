/* A short cut through the XML that nearly every description is written in, several times as fast as
 * expat: elements, attributes, text and comments, with no reference, CDATA or DOCTYPE. */
#ifndef CANILOAD_ROBOT_XML_PLAIN_H
#define CANILOAD_ROBOT_XML_PLAIN_H

#include "robot/xml.h"

/* The tree that expat would give, or NULL for anything else, right or wrong: expat alone judges
 * faults. The bytes must be valid UTF-8, and start on line `line`. */
const XmlElement *xml_plain_read(Arena *arena, const char *bytes, size_t size, size_t line);

#endif
