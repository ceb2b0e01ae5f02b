// Reading the members of a node, with errors that name them.
//
// `node` may be NULL. A member that is missing or null gives the fallback; one of the wrong type fails the load.
#ifndef TWOTRI_LOAD_PARSE_NODE_H
#define TWOTRI_LOAD_PARSE_NODE_H

#include "load/parse/tree.h"
#include "load/state/load.h"

const struct node *tti_node_find(const struct node *node, const char *name);
size_t tti_node_child_count(const struct node *node);
/// The first of the child elements `xml_name`, or of the objects in the member `json_name`.
const struct node *tti_node_first(struct load *load, const struct node *node, const char *xml_name,
                                  const char *json_name);
const struct node *tti_node_next(const struct node *item);
/// The length of the list that starts with `item`.
size_t tti_node_length(const struct node *item);
/// Walks a list until it ends or the load fails.
// NOLINTBEGIN(bugprone-macro-parentheses): `item` is declared
#define FOR_EACH(item, load, first)                                                                                    \
    for (const struct node *item = (first); (item) && !(load)->failed; (item) = tti_node_next(item))
// NOLINTEND(bugprone-macro-parentheses)

/// Never NULL; the fallback is "". A JSON number or flag is spelled out.
const char *tti_node_text(struct load *load, const struct node *node, const char *name);
double tti_node_real(struct load *load, const struct node *node, const char *name, double fallback);
/// Clamped to the range from 0 to 1.
double tti_node_fraction(struct load *load, const struct node *node, const char *name, double fallback);
int64_t tti_node_integer(struct load *load, const struct node *node, const char *name, int64_t fallback, int64_t min,
                         int64_t max);
/// If `min` is above 0, the member is required and must be whole. Otherwise it defaults to 0, and a fraction gives a
/// warning: as in Tiled, JSON's is rounded and XML's becomes 0.
int32_t tti_node_int32(struct load *load, const struct node *node, const char *name, int32_t min, int32_t max);
bool tti_node_flag(struct load *load, const struct node *node, const char *name, bool fallback);
/// The index of the member's text among `choices`, or `count` if it is none of them. A missing member gives 0.
size_t tti_node_choice(struct load *load, const struct node *node, const char *name, const char *const *choices,
                       size_t count);
/// Reads a JSON array of `count` numbers. If it is missing, `values` stay as they are.
void tti_node_reals(struct load *load, const struct node *node, const char *name, double *values, size_t count);

#endif
