// Where a sprite stands, and how deep that is among tiles and objects. Picking and drawing share it.
#ifndef TWOTRI_MAP_FOOT_H
#define TWOTRI_MAP_FOOT_H

#include "map/geometry/placement.h"

/// A foot's depth is its dot product with this: its y, or on slanted rows a number that is the same all along a row.
static inline struct xy depth_axis(const struct grid *grid) {
    int64_t sign = grid->width * grid->height > grid->skew.x * grid->skew.y ? 1 : -1;
    return grid->skew.y ? (struct xy){-sign * grid->skew.y, sign * grid->width} : (struct xy){0, 1};
}

/// What is deeper is drawn later.
static inline double foot_depth(const twotri_map *map, twotri_point foot) {
    struct xy axis = depth_axis(&map->grid);
    return foot.x * (double)axis.x + foot.y * (double)axis.y;
}

static inline double object_depth(const twotri_map *map, const twotri_object *object) {
    // Along a row only rounding could change the depth, and objects that tie must keep their order.
    double x = map->grid.orientation == TWOTRI_ISOMETRIC ? object->x : 0;
    return foot_depth(map, tti_object_anchor(map, (twotri_point){x, object->y}));
}

static inline twotri_point sprite_ground(const twotri_view *view, const twotri_sprite *sprite) {
    bool snaps = view->snap && sprite->place != TWOTRI_SPRITE_ON_SCREEN;
    return snaps ? (twotri_point){round_half_up(sprite->x), round_half_up(sprite->y)}
                 : (twotri_point){sprite->x, sprite->y};
}

/// How far above the ground the picture is drawn.
static inline double sprite_lift(const twotri_map *map, const twotri_view *view, const twotri_sprite *sprite) {
    double lift = sprite->place == TWOTRI_SPRITE_ON_SCREEN ? 0 : sprite->z * map->desc.elevation_step;
    return view->snap ? -round_half_up(-lift) : lift;
}

static inline double sprite_depth(const twotri_map *map, twotri_point ground, const twotri_sprite *sprite) {
    return foot_depth(map, (twotri_point){ground.x, ground.y + sprite->foot_offset});
}

#endif
