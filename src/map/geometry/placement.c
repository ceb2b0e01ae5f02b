#include "map/geometry/placement.h"

#include "base/flips.h"

struct affine tti_place_tile(const struct grid *grid, const twotri_tileset *tileset, twotri_area size,
                             twotri_tile tile) {
    return place_in_cell(&tileset->desc, size, (twotri_point){(double)grid->width, (double)grid->height}, tile,
                         grid->orientation == TWOTRI_HEXAGONAL);
}

struct box tti_tile_reach(const struct grid *grid, const twotri_tileset *tileset, twotri_area size, twotri_tile flips) {
    struct box reach = {0};
    const twotri_tile turns[] = OUTLINE_FLIPS;
    for (size_t i = 0; i < sizeof turns / sizeof *turns; i++) {
        if ((flips & turns[i]) == turns[i]) {
            reach =
                box_union(reach, affine_bounds(tti_place_tile(grid, tileset, size, turns[i]), size.width, size.height));
        }
    }
    return reach;
}

struct affine tti_place_object(const twotri_map *map, const twotri_tileset *tileset, twotri_area size,
                               const twotri_object *object) {
    twotri_point frame = {object->width == 0 ? size.width : object->width,
                          object->height == 0 ? size.height : object->height};
    twotri_alignment alignment = tileset->desc.object_alignment;
    if (alignment == TWOTRI_ALIGN_DEFAULT) {
        alignment = map->desc.orientation == TWOTRI_ISOMETRIC ? TWOTRI_ALIGN_BOTTOM : TWOTRI_ALIGN_BOTTOM_LEFT;
    }
    int halves_across = ((int)alignment - TWOTRI_ALIGN_TOP_LEFT) % 3;
    int halves_down = ((int)alignment - TWOTRI_ALIGN_TOP_LEFT) / 3;
    struct affine aligned = affine_moved(place_in_frame(&tileset->desc, size, frame, object->tile, false),
                                         -frame.x * halves_across / 2, frame.y * (2 - halves_down) / 2);
    return affine_then(aligned, affine_turning(object->rotation));
}

struct affine tti_object_axes(const twotri_map *map) {
    double width = (double)map->grid.width, height = (double)map->grid.height;
    if (map->grid.orientation == TWOTRI_ISOMETRIC) {
        return (struct affine){width / (2 * height), -width / (2 * height), 0.5, 0.5, 0, 0};
    }
    return (struct affine){1, (double)map->grid.skew.x / height, (double)map->grid.skew.y / width, 1, 0, 0};
}

twotri_point tti_object_anchor(const twotri_map *map, twotri_point position) {
    const struct grid *grid = &map->grid;
    double width = (double)grid->width, height = (double)grid->height;
    if (grid->orientation == TWOTRI_ISOMETRIC) {
        double top_corner = (double)floor_div(grid->extent.y * grid->width, 2);
        return (twotri_point){(position.x - position.y) * width / (2 * height) + top_corner,
                              (position.x + position.y) / 2};
    }
    return (twotri_point){position.x + position.y * (double)grid->skew.x / height,
                          position.y + position.x * (double)grid->skew.y / width};
}

struct affine tti_place_sprite(const twotri_sprite *sprite, twotri_area size) {
    size = sprite->point_count ? (twotri_area){0} : size;
    twotri_tile flips = sprite->point_count ? 0
                                            : sprite->tile ^ (sprite->flip_x ? TWOTRI_FLIP_X : 0) ^
                                                  (sprite->flip_y ? TWOTRI_FLIP_Y : 0);
    bool swapped = flips & TWOTRI_FLIP_DIAGONAL;
    struct affine centered = affine_moved(affine_scaling(1, 1), -size.width / 2.0, -size.height / 2.0);
    struct affine from_origin = affine_moved(affine_then(centered, flipping(flips, false)),
                                             (swapped ? size.height : size.width) / 2.0 - sprite->origin.x,
                                             (swapped ? size.width : size.height) / 2.0 - sprite->origin.y);
    twotri_point scale =
        sprite->has_scale ? sprite->scale : (twotri_point){or_one(sprite->scale.x), or_one(sprite->scale.y)};
    struct affine scaled = affine_then(from_origin, affine_scaling(scale.x, scale.y));
    return affine_then(scaled, affine_turning(sprite->rotation));
}

struct subimage tti_layer_subimage(const struct layer *layer) {
    struct subimage subimage = {layer->desc.image, layer->desc.source};
    if (subimage.image) {
        tti_image_check_source(subimage.image, &subimage.source, NULL);
    }
    return subimage;
}
