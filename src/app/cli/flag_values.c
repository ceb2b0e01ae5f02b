#include "flag_values.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// Both scanners return where the number ends, or NULL if there is none in range.
static const char *scan_whole(const char *text, int32_t least, int32_t *value) {
    char *end = NULL;
    long long whole = strtoll(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || whole < least || whole > INT32_MAX) {
        return NULL;
    }
    *value = (int32_t)whole;
    return end;
}

static const char *scan_number(const char *text, double *value) {
    char *end = NULL;
    *value = strtod(text, &end);
    return end != text && isfinite(*value) ? end : NULL;
}

static bool is_end(const char *rest) {
    return rest && !*rest;
}

static bool read_text(const char *text, void *field) {
    *(const char **)field = text;
    return *text;
}

// The list has room for every argument. A layer's name may be empty.
static bool read_name(const char *text, void *field) {
    struct names *names = field;
    names->items[names->count++] = text;
    return true;
}

static bool read_count(const char *text, void *field) {
    return is_end(scan_whole(text, 1, field));
}

static bool read_whole(const char *text, void *field) {
    return is_end(scan_whole(text, 0, field));
}

static bool read_number(const char *text, void *field) {
    return is_end(scan_number(text, field));
}

static bool read_zoom(const char *text, void *field) {
    const double *zoom = field;
    return read_number(text, field) && *zoom >= TWOTRI_MIN_ZOOM && *zoom <= TWOTRI_MAX_ZOOM;
}

static bool read_size(const char *text, void *field) {
    struct size *size = field;
    const char *rest = scan_whole(text, 1, &size->width);
    return rest && (*rest == 'x' || *rest == 'X') && is_end(scan_whole(rest + 1, 1, &size->height));
}

static bool read_center(const char *text, void *field) {
    twotri_point *point = field;
    const char *rest = scan_number(text, &point->x);
    return rest && *rest == ',' && is_end(scan_number(rest + 1, &point->y));
}

static bool read_filter(const char *text, void *field) {
    bool smooth = strcmp(text, "smooth") == 0;
    *(twotri_filter *)field = smooth ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
    return smooth || strcmp(text, "nearest") == 0;
}

static bool read_method(const char *text, void *field) {
    bool lookup = strcmp(text, "lookup") == 0;
    bool pages = strcmp(text, "pages") == 0;
    *(twotri_method *)field = lookup ? TWOTRI_METHOD_LOOKUP : pages ? TWOTRI_METHOD_PAGES : TWOTRI_METHOD_AUTO;
    return lookup || pages || strcmp(text, "auto") == 0;
}

// The # may be left out, since a shell takes it for a comment unless it is quoted.
static bool read_color(const char *text, void *field) {
    text += *text == '#';
    unsigned long rgb = strtoul(text, NULL, 16);
    *(twotri_color *)field = (twotri_color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
    return strlen(text) == 6 && strspn(text, "0123456789abcdefABCDEF") == 6;
}

const struct value_kind value_text = {read_text, "a name"};
const struct value_kind value_name = {read_name, "a name"};
const struct value_kind value_count = {read_count, "a whole number from 1 up"};
const struct value_kind value_pixels = {read_whole, "a whole number of pixels"};
const struct value_kind value_whole = {read_whole, "a whole number from 0 up"};
const struct value_kind value_number = {read_number, "a number, such as 1.5"};
const struct value_kind value_zoom = {read_zoom, "a number from 0.000016 to 1024, such as 0.5"};
const struct value_kind value_size = {read_size, "a width and a height from 1 up, such as 640x480"};
const struct value_kind value_center = {read_center, "two numbers, such as 512,384.5"};
const struct value_kind value_filter = {read_filter, "nearest or smooth"};
const struct value_kind value_method = {read_method, "auto, lookup or pages"};
const struct value_kind value_color = {read_color, "a colour, such as '#203040' (a shell needs the quotes)"};
