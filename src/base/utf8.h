// Decoding UTF-8 that may be broken. Header-only and free of the library, so that the program can use it too.
#ifndef TWOTRI_BASE_UTF8_H
#define TWOTRI_BASE_UTF8_H

#include <stdint.h>

enum { UTF8_BROKEN = -1, UTF8_REPLACEMENT = 0xFFFD };

/// Returns the character at `*text` and steps past it. What starts a character and does not finish it, or a byte that
/// starts none, gives UTF8_BROKEN.
static inline int32_t utf8_next(const char **text) {
    int lead = (unsigned char)*(*text)++;
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xC2 || lead > 0xF4) {
        return UTF8_BROKEN;
    }
    int trailing = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    int32_t character = lead & (0x3F >> trailing);
    // The second byte's range rules out overlong forms, surrogates and what lies past U+10FFFF.
    int low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    int high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    for (; trailing > 0; trailing--, low = 0x80, high = 0xBF) {
        int byte = (unsigned char)**text;
        if (byte < low || byte > high) {
            return UTF8_BROKEN;
        }
        character = character << 6 | (byte & 0x3F);
        ++*text;
    }
    return character;
}

#endif
