#include "load/build/sweep.h"

#include "load/state/memory.h"

struct edge {
    double x, top, bottom;
    int32_t weight; ///< Negative at a rectangle's right edge.
};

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

static bool is_too_deep(struct load *load, struct edge *edges, size_t count) {
    double *ys = NEW(load, count, double);
    struct rows *tree = NEW(load, 2 * count, struct rows);
    if (!ys || !tree) {
        return false;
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
    for (size_t i = 0; i < count; i++) {
        add_to_rows(tree, ys, 0, last, &edges[i]);
        if (tree->deepest > 0 && (size_t)tree->deepest > load->options.limits.overlap) {
            return true;
        }
    }
    return false;
}

void tti_sweep_add(struct load *load, struct sweep *sweep, struct extent area, int32_t weight) {
    sweep->total_weight += (uint64_t)weight;
    (void)(PUSH(load, sweep->edges, (struct edge){area.left, area.top, area.bottom, weight}) &&
           PUSH(load, sweep->edges, (struct edge){area.right, area.top, area.bottom, -weight}));
}

void tti_sweep_finish(struct load *load, struct sweep *sweep, const char *cause) {
    if (sweep->total_weight > load->options.limits.overlap &&
        is_too_deep(load, sweep->edges.items, sweep->edges.count)) {
        (void)PAST_LIMIT(load, overlap, cause);
    }
    heap_free(&load->heap, sweep->edges.items);
}
