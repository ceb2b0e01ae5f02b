// A quad is one picture put down once: a tile in a cell, a tile object, a sprite or a layer's image. It can also be
// a shape.
#ifndef TWOTRI_REFERENCE_QUAD_H
#define TWOTRI_REFERENCE_QUAD_H

#include "grid.h"

/// What is drawn with a layer, from the back.
enum band { BAND_LAYER, BAND_LOOSE_TILES, BAND_BY_FOOT, BAND_ABOVE_LAYER };

/// Quads of a layer are painted in the order of these fields.
struct order {
    enum band band;
    double foot, z;
    bool sprite; ///< A sprite or tile object, which is blended and filtered apart from the layer's pass.
    bool queued; ///< From the view's sprite queue, so not a tile object.
    double sequence;
};

struct picture {
    const uint8_t *texels;
    size_t stride;
    int32_t width, height; ///< After the flips.
    twotri_tile flips;
};

struct quad {
    struct picture picture;
    twotri_rect rect; ///< What the picture fills, measured from the pivot before the turn.
    twotri_point pivot;
    double cosine, sine;
    struct box bounds;
    bool aligned;            ///< 1:1 on the whole pixels of its layer.
    bool repeat_x, repeat_y; ///< Needs `aligned`.
    bool interpolate;
    const twotri_sprite *shape; ///< If not NULL there is no picture, and `rect` is where its unit square goes.
    twotri_point pen;
    double tint[4];
    twotri_color flash;
    twotri_blend blend;
    struct order order;
};

/// Straight alpha, from 0 to 255. All zero where there is nothing to paint.
struct texel {
    double color[4];
};

/// A point of the picture that is being painted.
struct sample {
    double color[4]; ///< Premultiplied, from 0 to 1.
    int blends;      ///< Passes and sprites that were blended here since the last opaque texel.
    int last_pass;   ///< The last pass that `blends` counts.
};

/// An empty `source` is the whole image.
struct picture tti_ref_picture(const twotri_image *image, twotri_area source, twotri_tile flips);
struct quad tti_ref_quad(struct picture picture, twotri_rect rect, twotri_point pivot, double rotation);
/// What a sprite's picture of that size fills, before the turn.
twotri_rect tti_ref_sprite_rect(const twotri_sprite *sprite, twotri_point size);
/// Moves a quad by whole pixels.
void tti_ref_move(struct quad *quad, double x, double y);
void tti_ref_tint(double tint[4], twotri_color color);
/// Compares two quads, for qsort.
int tti_ref_compare_order(const void *a, const void *b);

/// The place in the flipped picture, in texels, of a point of the layer.
twotri_point tti_ref_locate(const struct quad *quad, twotri_point point);
/// The texel that holds a place, or the mixture of four if the quad is interpolated.
struct texel tti_ref_texel(const struct quad *quad, twotri_point place);
/// The premultiplied colour that the quad makes of a texel.
void tti_ref_shade(const struct quad *quad, struct texel texel, double color[4]);
/// Those three in turn, at a point of the layer. False if the quad paints nothing there.
bool tti_ref_picture_color(const struct quad *quad, double x, double y, double color[4]);
/// Counts what painting that colour of the quad adds to the sample's rounding.
void tti_ref_count_blend(struct sample *sample, const struct quad *quad, const double color[4], int pass);

#endif
