// Cutting some pixels into patches that one draw call can reach. One is nearly always enough. A patch is halved until
// its sums fit 32 bits and its units fit a texture, so neither limits what can be drawn.
#ifndef TWOTRI_PACK_PATCH_H
#define TWOTRI_PACK_PATCH_H

#include "pack/draws/frame.h"
#include "pack/draws/projection.h"

/// How pixels read a pass.
struct sampling {
    struct packed_pass *packed; ///< NULL for sprites that read none.
    struct content content;
    struct projection projection;
    int64_t before, after; ///< How many points a pixel reads on each side of its own.
    int taps;              ///< For pages: how many texels a pixel reads along each axis.
    twotri_point box;      ///< The size in points of what a pixel averages.
    bool reads_backdrop;   ///< Some of its sprites may. A pass's own blend mode counts without this.
    bool everywhere;       ///< Its pixels are drawn even where the pass is empty.
};

struct patch {
    struct box pixels;
    struct box reads; ///< The units that it reads,
    struct box range; ///< and those that the window must hold: where the pass is, or one period of it. May be empty.
    struct xy period; ///< In units, along an axis where it reads more than that; else 0.
};

struct patch_cursor {
    const struct frame *frame;
    const struct sampling *sampling;
    struct box pending[48]; ///< Enough to halve both sides of any viewport down to a pixel.
    size_t count;
};

struct patch_cursor tti_patches_in(const struct frame *frame, const struct sampling *sampling, struct box pixels);
bool tti_patches_next(struct patch_cursor *cursor, struct patch *patch);

/// The units that some of a patch's pixels read, with all of a period along an axis that has one.
struct box tti_patch_units(const struct sampling *sampling, const struct patch *patch, struct box pixels);
/// The units of some bins. Pages have a transparent rim round those, for the smooth filter's taps.
struct box tti_units_with_rim(const struct sampling *sampling, struct box bins);

static inline struct box within_periods(struct box units, struct xy period) {
    return (struct box){period.x ? 0 : units.x0, period.y ? 0 : units.y0, period.x ? period.x : units.x1,
                        period.y ? period.y : units.y1};
}

/// How many times 2 divides a number.
static inline int64_t twos_in(int64_t value) {
    return value % 2 ? 0 : 1 + twos_in(value / 2);
}

/// The points in one unit.
static inline struct xy sampling_unit(const struct sampling *sampling) {
    return sampling->packed && content_is_index(sampling->content) ? sampling->packed->pass.layout.bin
                                                                   : (struct xy){1, 1};
}

#endif
