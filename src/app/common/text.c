#include "text.h"

#include <stdlib.h>
#include <string.h>

int32_t text_next(const char **text) {
    const char *start = *text;
    int32_t code = utf8_next(text);
    *text = code == UTF8_BROKEN ? start + 1 : *text;
    return code;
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

const char *text_file_ending(const char *path) {
    const char *dot = strrchr(text_file_name(path), '.');
    return dot ? dot : path + strlen(path);
}
