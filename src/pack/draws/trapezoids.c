#include "pack/draws/trapezoids.h"

enum {
    MOST_ROWS = 256,    ///< Trapezoids start afresh at multiples of this, so that a scan can start there.
    MOST_DRIFT = 16,    ///< Pixels that a side may move across its rows. The box round it is all shaded.
    MOST_WIDTH = 1024,  ///< With the drift, a box is then narrower than
    UNIT_PIXELS = 2048, ///< the side of the unit square.
};

/// Lines often end exactly on pixels' middles. Moved by this much, they do so well clear of any rounding.
#define NUDGE (-1.0 / 300)

struct scanner {
    struct heap *heap;
    struct shape_scan *scan;
    struct box view, part;
    struct xy rows; ///< The first to scan, and the end.
    bool even_odd;
};

static bool add_edge(const struct scanner *scanner, twotri_point from, twotri_point to) {
    twotri_point top = from.y < to.y ? from : to, bottom = from.y < to.y ? to : from;
    int64_t first = max64(ceil64(top.y + NUDGE - 0.5), 0), end = ceil64(bottom.y + NUDGE - 0.5);
    if (max64(first, scanner->rows.x) >= min64(end, scanner->rows.y)) {
        return true;
    }
    double slope = (bottom.x - top.x) / (bottom.y - top.y);
    struct shape_edge edge = {first, end, top.x + NUDGE + ((double)first + 0.5 - NUDGE - top.y) * slope, slope,
                              from.y < to.y ? 1 : -1};
    struct shape_scan *scan = scanner->scan;
    return ARRAY_PUSH(scanner->heap, scan->by_first_row, (struct sort_item){{first}, scan->edges.count}) &&
           ARRAY_PUSH(scanner->heap, scan->edges, edge);
}

/// The rectangle round a segment, with square ends. All wind the same way, so their union is where the winding is not
/// 0.
static bool add_stroke(const struct scanner *scanner, twotri_point from, twotri_point to, double width) {
    double length = hypot(to.x - from.x, to.y - from.y);
    twotri_point along =
        length > 0 ? (twotri_point){(to.x - from.x) / length, (to.y - from.y) / length} : (twotri_point){1, 0};
    double x = along.x * width / 2, y = along.y * width / 2;
    const twotri_point corners[] = {{from.x - x + y, from.y - y - x},
                                    {to.x + x + y, to.y + y - x},
                                    {to.x + x - y, to.y + y + x},
                                    {from.x - x - y, from.y - y + x}};
    return add_edge(scanner, corners[0], corners[1]) && add_edge(scanner, corners[1], corners[2]) &&
           add_edge(scanner, corners[2], corners[3]) && add_edge(scanner, corners[3], corners[0]);
}

static bool add_edges(const struct scanner *scanner, const twotri_sprite *shape, struct affine to_view, double width) {
    size_t count = shape->point_count, segments = width == 0 || shape->closed || count == 1 ? count : count - 1;
    twotri_point from = affine_apply(to_view, shape->points[0].x, shape->points[0].y);
    for (size_t i = 1; i <= segments; i++) {
        twotri_point to = affine_apply(to_view, shape->points[i % count].x, shape->points[i % count].y);
        if (!(width == 0 ? add_edge(scanner, from, to) : add_stroke(scanner, from, to, width))) {
            return false;
        }
        from = to;
    }
    return true;
}

static double edge_x(const struct shape_edge *edge, int64_t row) {
    return edge->x + (double)(row - edge->first_row) * edge->slope;
}

static const struct shape_edge *crossing_edge(const struct shape_scan *scan, size_t index) {
    return &scan->edges.items[scan->crossing.items[index].index];
}

/// Lists from the left the edges that cross a row. `next` counts those of `by_first_row` that have begun.
static bool find_crossing(const struct scanner *scanner, int64_t row, size_t *next) {
    struct shape_scan *scan = scanner->scan;
    for (; *next < scan->by_first_row.count && scan->by_first_row.items[*next].keys[0] <= row; ++*next) {
        if (!ARRAY_PUSH(scanner->heap, scan->crossing, scan->by_first_row.items[*next])) {
            return false;
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < scan->crossing.count; i++) {
        const struct shape_edge *edge = crossing_edge(scan, i);
        if (edge->end_row > row) {
            scan->crossing.items[kept++] =
                (struct sort_item){{sort_key(edge_x(edge, row)), sort_key(edge->slope)}, scan->crossing.items[i].index};
        }
    }
    scan->crossing.count = kept;
    return tti_sort(scanner->heap, &scan->crossing);
}

/// The first row after `row` at which an edge ends, crosses its neighbour or has drifted far; or else `end`.
static int64_t next_change(const struct shape_scan *scan, int64_t row, int64_t end) {
    for (size_t i = 0; i < scan->crossing.count; i++) {
        const struct shape_edge *edge = crossing_edge(scan, i), *left = crossing_edge(scan, i ? i - 1 : 0);
        double rows = edge->slope != 0 ? MOST_DRIFT / fabs(edge->slope) : MOST_ROWS;
        if (left->slope > edge->slope) {
            rows = fmin(rows, (edge_x(edge, row) - edge_x(left, row)) / (left->slope - edge->slope));
        }
        end = min64(min64(end, edge->end_row), row + 1 + floor64(rows));
    }
    return end;
}

/// The distance inwards from a side, where `sign` is 1 for the left side; or a constant if it misses the box.
static void measure_from(const struct shape_edge *side, double sign, struct box box, double *across, double *down,
                         double *start) {
    double top = edge_x(side, box.y0), bottom = edge_x(side, box.y1 - 1);
    bool misses = sign > 0 ? fmax(top, bottom) < (double)box.x0 + 0.5 : fmin(top, bottom) > (double)box.x1 - 0.5;
    double slope = box_height(box) > 1 ? side->slope : 0;
    *across = misses ? 0 : sign / UNIT_PIXELS;
    *down = -*across * slope;
    *start = misses ? 0.5 : -*across * top - *down * ((double)box.y0 + 0.5);
}

static bool add_trapezoids(const struct scanner *scanner, const struct shape_edge *left, const struct shape_edge *right,
                           int64_t row, int64_t end) {
    int64_t x0 = max64(ceil64(fmin(edge_x(left, row), edge_x(left, end - 1)) - 0.5), scanner->view.x0);
    int64_t x1 = min64(ceil64(fmax(edge_x(right, row), edge_x(right, end - 1)) - 0.5), scanner->view.x1);
    for (int64_t x = x0; x < x1; x += MOST_WIDTH) {
        struct trapezoid trapezoid = {.pixels = {x, row, min64(x + MOST_WIDTH, x1), end}};
        struct affine *a = &trapezoid.to_unit_square;
        measure_from(left, 1, trapezoid.pixels, &a->xu, &a->xv, &a->x);
        measure_from(right, -1, trapezoid.pixels, &a->yu, &a->yv, &a->y);
        if (!box_is_empty(box_intersection(trapezoid.pixels, scanner->part)) &&
            !ARRAY_PUSH(scanner->heap, scanner->scan->trapezoids, trapezoid)) {
            return false;
        }
    }
    return true;
}

static bool fill_rows(const struct scanner *scanner, int64_t row, int64_t end) {
    const struct shape_edge *left = NULL;
    int winding = 0;
    for (size_t i = 0; i < scanner->scan->crossing.count; i++) {
        const struct shape_edge *edge = crossing_edge(scanner->scan, i);
        left = winding ? left : edge;
        winding = scanner->even_odd ? !winding : winding + edge->winding;
        if (!winding && !add_trapezoids(scanner, left, edge, row, end)) {
            return false;
        }
    }
    return true;
}

bool tti_scan_shape(struct heap *heap, struct shape_scan *scan, const twotri_sprite *shape, struct affine to_view,
                    double line_width, struct box view, struct box part) {
    struct box bands = box_scaled(box_divided(part, 1, MOST_ROWS), 1, MOST_ROWS);
    const struct scanner scanner = {heap, scan, view, part, {bands.y0, min64(bands.y1, view.y1)}, line_width == 0};
    scan->edges.count = scan->by_first_row.count = scan->crossing.count = scan->trapezoids.count = 0;
    if (!add_edges(&scanner, shape, to_view, line_width) || !tti_sort(heap, &scan->by_first_row)) {
        return false;
    }
    size_t next = 0;
    for (int64_t row = scanner.rows.x; row < part.y1 && (next < scan->by_first_row.count || scan->crossing.count);) {
        if (!find_crossing(&scanner, row, &next)) {
            return false;
        }
        int64_t end = min64(row - row % MOST_ROWS + MOST_ROWS, scanner.rows.y);
        end = next < scan->by_first_row.count ? min64(end, scan->by_first_row.items[next].keys[0]) : end;
        end = next_change(scan, row, end);
        if (!fill_rows(&scanner, row, end)) {
            return false;
        }
        row = end;
    }
    return true;
}

void tti_shape_scan_free(struct heap *heap, struct shape_scan *scan) {
    heap_free(heap, scan->edges.items);
    heap_free(heap, scan->by_first_row.items);
    heap_free(heap, scan->crossing.items);
    heap_free(heap, scan->trapezoids.items);
}
