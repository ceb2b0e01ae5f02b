// Culling to the quad: each strip is cut to the stretch of it that the turned viewport covers.
#include "peers/quads.h"

#include <math.h>

/// The box round the part of the outline that lies between two heights; its left is past its right if none does.
static struct box slice(const twotri_point outline[4], double top, double bottom) {
    struct box box = {INFINITY, top, -INFINITY, bottom};
    for (int i = 0; i < 4; i++) {
        twotri_point a = outline[i];
        twotri_point b = outline[(i + 1) % 4];
        // A level edge adds nothing to what the edges at its ends give.
        if (a.y == b.y || (a.y < top && b.y < top) || (a.y > bottom && b.y > bottom)) {
            continue;
        }
        for (int end = 0; end < 2; end++) {
            double y = fmin(fmax(end ? a.y : b.y, top), bottom);
            double x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
            box.left = fmin(box.left, x);
            box.right = fmax(box.right, x);
        }
    }
    return box;
}

static size_t first_past(const struct quads *quads, const struct strip *strip, double x) {
    size_t low = strip->first;
    for (size_t high = low + strip->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (quads->items[middle].x > x) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

static struct span cull_strip(const struct quads *quads, const struct strip *strip, const twotri_point outline[4]) {
    struct box seen = slice(outline, strip->feet.top + quads->reach.top, strip->feet.bottom + quads->reach.bottom);
    if (seen.left > seen.right) {
        return (struct span){0};
    }
    if (!strip->rightwards) {
        return (struct span){strip->first, strip->count};
    }
    size_t first = first_past(quads, strip, seen.left - quads->reach.right);
    return (struct span){first, first_past(quads, strip, seen.right - quads->reach.left) - first};
}

size_t quads_cull(const struct quads *quads, const struct quad_layer *layer, const twotri_view *view,
                  struct span *spans) {
    twotri_point outline[4] = {{0, 0}, {view->width, 0}, {view->width, view->height}, {0, view->height}};
    for (int i = 0; i < 4; i++) {
        outline[i] = twotri_view_screen_to_map(view, outline[i]);
    }
    size_t count = 0;
    for (size_t i = 0; i < layer->strip_count; i++) {
        struct span span = cull_strip(quads, &quads->strips[layer->first_strip + i], outline);
        if (count && spans[count - 1].first + spans[count - 1].count == span.first) {
            spans[count - 1].count += span.count;
        } else if (span.count) {
            spans[count++] = span;
        }
    }
    return count;
}
