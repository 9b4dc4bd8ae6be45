#ifndef CANILOAD_BASE_ATTRIBUTES_H
#define CANILOAD_BASE_ATTRIBUTES_H

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#define NEVER_NULL __attribute__((returns_nonnull))
/* Keeps a small, busy caller from saving registers that only this function needs. */
#define OUT_OF_LINE __attribute__((noinline))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
