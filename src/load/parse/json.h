// JSON to the tree, through Jansson.
#ifndef TWOTRI_LOAD_PARSE_JSON_H
#define TWOTRI_LOAD_PARSE_JSON_H

#include "load/parse/tree.h"
#include "load/state/load.h"

/// The text starts on the line of `load->place`.
const struct node *tti_json_parse(struct load *load, struct arena *arena, const char *text, size_t size);

/// Parses the items of a NODE_LIST_TEXT one at a time. The item that `visit` gets lasts until it returns, unless
/// `keep`.
void tti_json_each(struct load *load, const struct node *list, bool keep,
                   void (*visit)(void *user, const struct node *item), void *user);

#endif
