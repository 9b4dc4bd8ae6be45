#ifndef CANILOAD_BASE_ATTRIBUTES_H
#define CANILOAD_BASE_ATTRIBUTES_H

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#define NEVER_NULL __attribute__((returns_nonnull))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
