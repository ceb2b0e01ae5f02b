// What Jansson gets of a JSON text. It takes no allocator and no limit for one call, and makes an object of
// each number. So one pass first holds the text to the limits, and sets its lists of cells and tiles aside.
#ifndef TWOTRI_LOAD_PARSE_JSON_OUTLINE_H
#define TWOTRI_LOAD_PARSE_JSON_OUTLINE_H

#include "load/state/memory.h"

/// All zero is the start. Its owner frees both arrays.
struct json_outline {
    text_buffer text;          ///< Each large list is `[N]` here, on as many lines as before.
    ARRAY(const char *) lists; ///< The text of each, between its brackets.
};

bool tti_json_names_large_list(const char *key, size_t length);
/// The lists go into `arena`.
bool tti_json_outline(struct load *load, struct arena *arena, const char *text, size_t size,
                      struct json_outline *outline);

#endif
