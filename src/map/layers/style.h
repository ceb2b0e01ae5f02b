// Styles, and how they pass down from groups to the groups and layers in them.
#ifndef TWOTRI_MAP_STYLE_H
#define TWOTRI_MAP_STYLE_H

#include "base/list.h"
#include "base/style.h"

/// A group's or a layer's place in the tree of groups.
struct style_node {
    struct total_style total; ///< Its own style with all those above.
    uint64_t revision;        ///< The map's, when this was last described, or a group above it was.
    twotri_style own;
    struct style_node *parent;
    struct link *children;
    struct link sibling;
};

/// Gives a node its own style and its parent, which may be NULL, and updates all below it.
/// Fails, changing nothing, if that puts a number out of range. A new node is all zero.
bool tti_style_set(struct style_node *node, struct style_node *parent, const twotri_style *own, uint64_t revision,
                   twotri_error *error);

#endif
