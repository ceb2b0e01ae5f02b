#include "map/layers/style.h"

#include "base/fail.h"
#include "base/numbers.h"

#define MAX_LAG 1024.0

/// False if a number is out of range.
static bool inherit(struct style_node *node) {
    node->total = style_add(node->parent ? node->parent->total : style_plain(), &node->own);
    return point_within(node->total.offset, FARTHEST_PIXEL) && point_within(node->total.lag, MAX_LAG);
}

/// Steps through `top` and all below it, parents first. It does not recurse, since groups may nest to any depth.
static struct style_node *next_below(const struct style_node *top, const struct style_node *node) {
    struct link *next = node->children;
    for (; !next && node != top; node = node->parent) {
        next = node->sibling.next;
    }
    return next ? LINKED_ITEM(next, struct style_node, sibling) : NULL;
}

static bool pass_down(struct style_node *top, struct style_node *parent, twotri_style own) {
    top->parent = parent;
    top->own = own;
    bool valid = true;
    for (struct style_node *node = top; valid && node; node = next_below(top, node)) {
        valid = inherit(node);
    }
    return valid;
}

bool tti_style_set(struct style_node *node, struct style_node *parent, const twotri_style *own, uint64_t revision,
                   twotri_error *error) {
    if (!is_fraction(own->transparency)) {
        return FAIL_ARGUMENT(error, "a transparency must be from 0 to 1");
    }
    struct style_node before = *node;
    if (!pass_down(node, parent, *own)) {
        pass_down(node, before.parent, before.own);
        return FAIL_ARGUMENT(error, "an offset must be within 2^48 pixels, and a parallax lag within %.0f", MAX_LAG);
    }
    list_remove(&node->sibling);
    if (parent) {
        list_push(&parent->children, &node->sibling);
    }
    for (struct style_node *below = node; below; below = next_below(node, below)) {
        below->revision = revision;
    }
    return true;
}
