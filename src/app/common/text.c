#include "text.h"

#include <stdlib.h>
#include <string.h>

int32_t text_next(const char **text) {
    static const int32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8) {
        return TEXT_BROKEN;
    }
    int more = bytes[0] < 0xE0 ? 1 : bytes[0] < 0xF0 ? 2 : 3;
    int32_t code = bytes[0] & (0x3F >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return TEXT_BROKEN;
        }
        code = code << 6 | (bytes[i] & 0x3F);
    }
    if (code < smallest[more] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) {
        return TEXT_BROKEN;
    }
    *text += more;
    return code;
}

// towlower() would depend on which locales are installed.
static int32_t lower_case(int32_t code) {
    // From `first` to `last`, every `step`th character is a capital whose small letter lies `distance` further on.
    static const struct {
        int32_t first, last, step, distance;
    } capitals[] = {
        {'A', 'Z', 1, 32},     {0xC0, 0xD6, 1, 32},   {0xD8, 0xDE, 1, 32},   {0x100, 0x12E, 2, 1},
        {0x132, 0x136, 2, 1},  {0x139, 0x147, 2, 1},  {0x14A, 0x176, 2, 1},  {0x179, 0x17D, 2, 1},
        {0x391, 0x3AB, 1, 32}, {0x400, 0x40F, 1, 80}, {0x410, 0x42F, 1, 32},
    };
    for (unsigned i = 0; i < sizeof capitals / sizeof *capitals; i++) {
        if (code >= capitals[i].first && code <= capitals[i].last &&
            (code - capitals[i].first) % capitals[i].step == 0) {
            return code + capitals[i].distance;
        }
    }
    return code;
}

bool text_equal_ignoring_case(const char *a, const char *b) {
    while (*a && *b) {
        bool same_byte = *a == *b;
        int32_t code = lower_case(text_next(&a));
        if (code != lower_case(text_next(&b)) || (code == TEXT_BROKEN && !same_byte)) {
            return false;
        }
    }
    return *a == *b;
}

char *text_copy(const char *text) {
    char *copy = text ? malloc(strlen(text) + 1) : NULL;
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

const char *text_file_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\') {
        name--;
    }
    return name;
}
