/* A small HTTP server on loopback, in a process of its own that ends with the test. */
#ifndef CANILOAD_TESTS_SERVER_H
#define CANILOAD_TESTS_SERVER_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    SERVE_WHOLE,
    SERVE_STALL, /* half of the body, and then silence */
    SERVE_CUT,   /* half of the body, and then the connection is closed */
} Delivery;

typedef struct {
    const char *prefix; /* of the path; the first route that fits answers, and otherwise 404 does */
    const char *method; /* optional */
    int times;          /* after this many answers it no longer fits; 0 for no limit */
    int status;         /* 0 for 200 */
    const char *headers;  /* optional; each ends in \r\n */
    const char *body;     /* optional */
    size_t body_size;     /* optional, for a body that holds a NUL */
    const char *etag;     /* optional, with its quotes; a request that has it gets 304 */
    const char *redirect; /* optional: 301 to the same path with this in place of the prefix */
    const char *git; /* optional: a repository, served by git's smart HTTP under any such path */
    Delivery delivery;
} Route;

/* `routes` ends with an empty one. Gives "http://127.0.0.1:PORT". It also answers as a proxy does,
 * from the same routes. */
const char *server_start(const Route *routes);
/* The heads of all the requests that this test's servers have had. */
const char *server_log(void);
/* How often `text` occurs there. */
size_t server_log_count(const char *text);

#endif
