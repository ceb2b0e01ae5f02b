#include "load/parse/value.h"

#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_DIGITS = 400, MAX_EXPONENT = 100000 };

/// Only the decimal point depends on the locale, so strtod gets the number without one: 1.25 as 125e-2.
bool tti_parse_real(const char **text, double *real) {
    char plain[MAX_DIGITS + 16];
    const char *at = *text;
    size_t length = 0;
    if (*at == '-' || *at == '+') {
        plain[length++] = *at++;
    }
    size_t sign_length = length;
    long exponent = 0;
    for (bool fraction = false; length < MAX_DIGITS && (is_digit(*at) || (*at == '.' && !fraction)); at++) {
        if (*at == '.') {
            fraction = true;
        } else {
            plain[length++] = *at;
            exponent -= fraction;
        }
    }
    if (length == sign_length || length == MAX_DIGITS) {
        return false;
    }
    if ((*at == 'e' || *at == 'E') && is_digit(at[at[1] == '-' || at[1] == '+' ? 2 : 1])) {
        char *end = NULL;
        long written = strtol(at + 1, &end, 10);
        exponent += written > MAX_EXPONENT ? MAX_EXPONENT : written < -MAX_EXPONENT ? -MAX_EXPONENT : written;
        at = end;
    }
    (void)snprintf(plain + length, sizeof plain - length, "e%ld", exponent);
    *real = strtod(plain, NULL);
    *text = at;
    return fabs(*real) <= DBL_MAX;
}

bool tti_value_real(const struct node *value, double *real) {
    if (value->kind == NODE_TEXT) {
        const char *text = skip_spaces(value->text);
        return tti_parse_real(&text, real) && !*skip_spaces(text);
    }
    if (value->kind != NODE_INTEGER && value->kind != NODE_REAL) {
        return false;
    }
    *real = value->kind == NODE_REAL ? value->real : (double)value->integer;
    return true;
}

bool tti_value_integer(const struct node *value, int64_t *integer) {
    if (value->kind == NODE_INTEGER) {
        *integer = value->integer;
        return true;
    }
    if (value->kind == NODE_TEXT) {
        char *end = NULL;
        errno = 0;
        *integer = strtoll(value->text, &end, 10);
        if (errno == 0 && end != value->text && !*skip_spaces(end)) {
            return true;
        }
    }
    double real = 0;
    if (!tti_value_real(value, &real) || real != floor(real) || fabs(real) > 0x1p53) {
        return false;
    }
    *integer = (int64_t)real;
    return true;
}

/// `word` is in lower case.
static bool spells(const char *text, const char *word) {
    for (; *word && (*text | 0x20) == *word; word++) {
        text++;
    }
    return !*text && !*word;
}

bool tti_value_flag(const struct node *value, bool *flag) {
    int64_t integer = 0;
    if (value->kind == NODE_BOOL) {
        integer = value->integer;
    } else if (value->kind == NODE_TEXT && (spells(value->text, "true") || spells(value->text, "false"))) {
        integer = spells(value->text, "true");
    } else if (!tti_value_integer(value, &integer)) {
        return false;
    }
    *flag = integer != 0;
    return true;
}

bool tti_parse_color(const char *text, twotri_color *color) {
    text += *text == '#';
    size_t length = strspn(text, "0123456789abcdefABCDEF");
    if (text[length] || (length != 3 && length != 6 && length != 8)) {
        return false;
    }
    unsigned long bits = strtoul(text, NULL, 16);
    if (length == 3) {
        bits = ((bits & 0xF00) << 8 | (bits & 0xF0) << 4 | (bits & 0xF)) * 0x11;
    }
    *color = (twotri_color){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits,
                            length == 8 ? (uint8_t)(bits >> 24) : 255};
    return true;
}
