#include "base/decimal.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* 10^19 and 5^27 are the largest such powers that fit in 64 bits. */
enum { MOST_DIGITS = 19, MOST_PLACES = 27 };

typedef struct {
    uint64_t value;
    size_t significant;
} Digits;

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/* NULL if there is none. */
static const char *take_digits(Digits *digits, const char *text) {
    const char *at = text;
    while (digits->significant == 0 && *at == '0') {
        at++;
    }
    const char *first = at;
    uint64_t value = digits->value;
    for (; is_digit(*at); at++) {
        value = value * 10 + (uint64_t)(*at - '0');
    }
    *digits = (Digits){value, digits->significant + (size_t)(at - first)};
    return at > text ? at : NULL;
}

/* value / 10^places, rounded once. */
static bool divide(double *out, uint64_t value, size_t places) {
    if (places == 0 || value == 0) {
        *out = (double)value;
        return true;
    }
#ifdef __SIZEOF_INT128__
    uint64_t fives = 1;
    for (size_t i = 0; i < places; i++) {
        fives *= 5;
    }
    int raised = __builtin_clzll(value) + 63;
    int lowered = __builtin_clzll(fives);
    __uint128_t dividend = (__uint128_t)value << raised;
    uint64_t divisor = fives << lowered;
    /* The quotient has ten bits more than a double, and its last can stand for any remainder. */
    uint64_t quotient = (uint64_t)(dividend / divisor);
    quotient |= (__uint128_t)quotient * divisor != dividend;
    *out = ldexp((double)quotient, lowered - raised - (int)places);
    return true;
#else
    return false;
#endif
}

const char *decimal_read(double *out, const char *text) {
    bool negative = text[0] == '-';
    Digits digits = {0};
    size_t places = 0;
    const char *at = take_digits(&digits, text + negative);
    if (at && *at == '.') {
        const char *fraction = at + 1;
        at = take_digits(&digits, fraction);
        places = at ? (size_t)(at - fraction) : 0;
    }
    if (at && (*at == 'e' || *at == 'E')) {
        Digits exponent = {0};
        at = at[1] == '-' ? take_digits(&exponent, at + 2) : NULL;
        places += exponent.significant > 2 ? MOST_PLACES + 1 : (size_t)exponent.value;
    }
    /* To strtod, 0x starts a number in hexadecimal. */
    if (!at || *at == 'x' || *at == 'X' || digits.significant > MOST_DIGITS ||
        places > MOST_PLACES || !divide(out, digits.value, places)) {
        return NULL;
    }
    *out = negative ? -*out : *out;
    return at;
}
