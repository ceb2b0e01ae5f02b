// What Jansson gets of a JSON text. It takes no allocator and no limit for one call, and spends 40 bytes and 200 ns on
// each number. So one pass first holds the text to the limits, and sets its lists of cells and tiles aside.
#ifndef TWOTRI_LOAD_PARSE_JSON_OUTLINE_H
#define TWOTRI_LOAD_PARSE_JSON_OUTLINE_H

#include "load/state/load.h"

/// All zero is the start.
struct json_outline {
    ARRAY(char) text; ///< Each large list is `[N]` here, on as many lines as before.
    ARRAY(const char *) lists;
};

bool tti_json_names_large_list(const char *key, size_t length);
/// The lists go into `arena`.
bool tti_json_outline(struct load *load, struct arena *arena, const char *text, size_t size,
                      struct json_outline *outline);
/// The text of list N, between its brackets; empty if there is no such list.
const char *tti_json_outline_list(const struct json_outline *outline, double number);
void tti_json_outline_free(struct load *load, struct json_outline *outline);

#endif
