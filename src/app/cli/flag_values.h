// Reads a flag's value into `field`, its member of the options. Each returns false for a malformed value.
#ifndef TWOTRI_APP_FLAG_VALUES_H
#define TWOTRI_APP_FLAG_VALUES_H

#include <twotri.h>

/// 0 by 0 if the flag was not given.
struct size {
    int32_t width, height;
};

struct names {
    const char **items;
    size_t count;
};

struct value_kind {
    bool (*read)(const char *text, void *field);
    const char *expectation; ///< Ends the sentence "--flag takes ...".
};

extern const struct value_kind value_text, value_name, value_count, value_pixels, value_whole, value_number, value_zoom,
    value_size, value_center, value_filter, value_method, value_color;

#endif
