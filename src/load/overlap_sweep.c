// The deepest point of many rectangles, by a sweep from left to right.
#include "load/overlap.h"

static int by_number(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/// A rectangle that ends goes before one that starts there.
static int by_x(const void *a, const void *b) {
    const struct edge *first = a;
    const struct edge *second = b;
    return first->x != second->x ? by_number(&first->x, &second->x) : first->weight - second->weight;
}

/// A node of a tree over the rows: what was added to all of its rows, and the deepest of them with that included.
struct rows {
    int32_t added, deepest;
};

/// Node `at` spans `ys[low]` to `ys[high]`. Its left child follows it, and its right child follows that one's nodes.
static void add_to_rows(struct rows *at, const double *ys, size_t low, size_t high, const struct edge *edge) {
    if (edge->bottom <= ys[low] || edge->top >= ys[high]) {
        return;
    }
    if (edge->top <= ys[low] && edge->bottom >= ys[high]) {
        at->added += edge->weight;
        at->deepest += edge->weight;
        return;
    }
    size_t middle = (low + high) / 2;
    struct rows *left = at + 1;
    struct rows *right = at + 2 * (middle - low);
    add_to_rows(left, ys, low, middle, edge);
    add_to_rows(right, ys, middle, high, edge);
    at->deepest = at->added + (left->deepest > right->deepest ? left->deepest : right->deepest);
}

void twotri_overlap_sweep(struct load *load, struct edge *edges, size_t count) {
    double *ys = NEW(load, count, double);
    struct rows *tree = NEW(load, 2 * count, struct rows);
    if (!ys || !tree || !count) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        ys[i] = edges[i].weight > 0 ? edges[i].top : edges[i].bottom;
    }
    qsort(ys, count, sizeof *ys, by_number);
    size_t last = 0;
    for (size_t i = 1; i < count; i++) {
        last += ys[i] != ys[last];
        ys[last] = ys[i];
    }
    qsort(edges, count, sizeof *edges, by_x);
    for (size_t i = 0; i < count && !load->failed; i++) {
        add_to_rows(tree, ys, 0, last, &edges[i]);
        if (tree->deepest > 0 && (size_t)tree->deepest > load->options.limits.overlap) {
            (void)PAST_LIMIT(load, overlap, "too many tiles cover one point");
        }
    }
}
