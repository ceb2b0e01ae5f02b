// Reads a flag's value into the options. `field` is the flag's own member. Each returns false for a malformed value.
#ifndef TWOTRI_APP_FLAG_VALUES_H
#define TWOTRI_APP_FLAG_VALUES_H

#include "options.h"

struct value_kind {
    bool (*read)(const char *text, void *field, struct options *options);
    const char *expectation; ///< Ends the sentence "--flag takes ...".
};

extern const struct value_kind value_text, value_name, value_count, value_pixels, value_number, value_zoom, value_size,
    value_center, value_filter, value_method, value_color;

#endif
