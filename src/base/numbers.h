// Whole-number arithmetic that rounds down, and boxes of cells, pixels or bins.
#ifndef TWOTRI_BASE_NUMBERS_H
#define TWOTRI_BASE_NUMBERS_H

#include <math.h>
#include <twotri.h>

/// The farthest position in map pixels: past the last cell of the largest grid, and still whole in a double.
#define FARTHEST_PIXEL 281474976710656.0

static inline int64_t min64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

/// `divisor` is positive.
static inline int64_t floor_div(int64_t value, int64_t divisor) {
    return value / divisor - (value % divisor < 0);
}

static inline int64_t ceil_div(int64_t value, int64_t divisor) {
    return -floor_div(-value, divisor);
}

static inline int64_t floor_mod(int64_t value, int64_t divisor) {
    return value - floor_div(value, divisor) * divisor;
}

/// Rounds down, and saturates far inside int64_t so that a few sums stay safe.
static inline int64_t floor64(double value) {
    const double limit = 0x1p60;
    return (int64_t)floor(value > -limit ? (value < limit ? value : limit) : -limit);
}

static inline int64_t ceil64(double value) {
    return -floor64(-value);
}

static inline double round_half_up(double value) {
    return floor(value + 0.5);
}

/// False for NaN too.
static inline bool within(double value, double limit) {
    return fabs(value) <= limit;
}

static inline bool point_within(twotri_point point, double limit) {
    return within(point.x, limit) && within(point.y, limit);
}

static inline bool is_fraction(double value) {
    return value >= 0 && value <= 1;
}

static inline double or_one(double value) {
    return value == 0 ? 1 : value;
}

struct xy {
    int64_t x, y;
};

static inline size_t hash_xy(struct xy point) {
    uint64_t hash = (uint64_t)point.x * 0x9E3779B97F4A7C15U + (uint64_t)point.y * 0xC2B2AE3D27D4EB4FU;
    return (size_t)((hash ^ hash >> 32) * 0xD6E8FEB86659FD93U >> 32);
}

/// From (x0, y0) up to but not including (x1, y1).
struct box {
    int64_t x0, y0, x1, y1;
};

static inline struct box box_of_area(twotri_area area) {
    return (struct box){area.x, area.y, (int64_t)area.x + area.width, (int64_t)area.y + area.height};
}

/// The box must fit 32 bits.
static inline twotri_area area_of_box(struct box box) {
    return (twotri_area){(int32_t)box.x0, (int32_t)box.y0, (int32_t)(box.x1 - box.x0), (int32_t)(box.y1 - box.y0)};
}

static inline struct box box_at(int64_t x, int64_t y) {
    return (struct box){x, y, x + 1, y + 1};
}

static inline int64_t box_width(struct box box) {
    return box.x1 - box.x0;
}

static inline int64_t box_height(struct box box) {
    return box.y1 - box.y0;
}

static inline bool box_is_empty(struct box box) {
    return box.x1 <= box.x0 || box.y1 <= box.y0;
}

/// A double, because a world's area does not fit 64 bits.
static inline double box_area(struct box box) {
    return box_is_empty(box) ? 0 : (double)box_width(box) * (double)box_height(box);
}

static inline struct box box_intersection(struct box a, struct box b) {
    return (struct box){max64(a.x0, b.x0), max64(a.y0, b.y0), min64(a.x1, b.x1), min64(a.y1, b.y1)};
}

static inline struct box box_union(struct box a, struct box b) {
    if (box_is_empty(a) || box_is_empty(b)) {
        return box_is_empty(a) ? b : a;
    }
    return (struct box){min64(a.x0, b.x0), min64(a.y0, b.y0), max64(a.x1, b.x1), max64(a.y1, b.y1)};
}

static inline bool box_contains(struct box outer, struct box inner) {
    return inner.x0 >= outer.x0 && inner.y0 >= outer.y0 && inner.x1 <= outer.x1 && inner.y1 <= outer.y1;
}

static inline struct box box_moved(struct box box, int64_t x, int64_t y) {
    return (struct box){box.x0 + x, box.y0 + y, box.x1 + x, box.y1 + y};
}

static inline struct box box_grown(struct box box, int64_t margin) {
    return (struct box){box.x0 - margin, box.y0 - margin, box.x1 + margin, box.y1 + margin};
}

static inline struct box box_scaled(struct box box, int64_t width, int64_t height) {
    return (struct box){box.x0 * width, box.y0 * height, box.x1 * width, box.y1 * height};
}

/// Cuts across the longer side.
static inline void box_halve(struct box box, struct box halves[2]) {
    halves[0] = halves[1] = box;
    if (box_width(box) > box_height(box)) {
        halves[0].x1 = halves[1].x0 = box.x0 + box_width(box) / 2;
    } else {
        halves[0].y1 = halves[1].y0 = box.y0 + box_height(box) / 2;
    }
}

/// The squares of a `width` by `height` grid that the box touches.
static inline struct box box_divided(struct box box, int64_t width, int64_t height) {
    if (box_is_empty(box)) {
        return (struct box){0};
    }
    return (struct box){floor_div(box.x0, width), floor_div(box.y0, height), ceil_div(box.x1, width),
                        ceil_div(box.y1, height)};
}

#endif
