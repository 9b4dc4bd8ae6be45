/* Ways of naming a file that are followed here, but that some consumer cannot follow. Which
 * consumer cannot is data. */
#ifndef CANILOAD_ROBOT_FORM_H
#define CANILOAD_ROBOT_FORM_H

#include "robot/locate.h"

typedef enum {
    FORM_PLAIN_PATH,      /* it has no scheme */
    FORM_MODEL_URI,       /* model:// */
    FORM_PERCENT_ESCAPE,  /* the file is there only once the escapes are decoded */
    FORM_SPACE_IN_FOLDER, /* a URI with a scheme has a space before the file's own name */
    FORM_NON_ASCII_URI,   /* a URI with a scheme has a character beyond ASCII */
    FORM_UTF16,           /* the description is saved so */
    FORM_RELATIVE_FILE,   /* file:// and a path from the description's folder */
    FORM_COUNT
} Form;

typedef unsigned Forms; /* a bit for each */
#define FORM_BIT(form) (1U << (form))

/* The id by which data, rules and reports know it. */
const char *form_id(Form form);

/* Those that the URI itself has. */
Forms forms_of(const char *uri, const Location *location);

#endif
