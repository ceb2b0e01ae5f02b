#include "map/layers/bounds.h"

#include "map/geometry/placement.h"
#include "map/tile_ids.h"

#define ENDLESS ((int64_t)1 << 60)

static double larger(double a, double b) {
    return a > b ? a : b;
}

struct tile_sizes tti_layer_tile_sizes(const twotri_map *map, const struct layer *layer) {
    struct tile_sizes sizes = {0};
    size_t first = tti_tilesets_up_to(map, layer->usage.id_range.first);
    size_t end = tti_tilesets_up_to(map, layer->usage.id_range.last);
    for (size_t i = first ? first - 1 : 0; i < end; i++) {
        const twotri_tileset *tileset = map->tilesets.items[i].tileset;
        double offset = abs(tileset->desc.offset_x) + abs(tileset->desc.offset_y);
        sizes.longest_side = larger(sizes.longest_side, tileset->longest_side);
        sizes.offset = larger(sizes.offset, offset);
        sizes.relative_offset = larger(sizes.relative_offset, offset / larger(tileset->shortest_side, 1));
    }
    return sizes;
}

int64_t tti_tile_radius(struct tile_sizes sizes, double size, bool own_size) {
    const double diagonal = 1.5; // of a square, rounded up
    const int64_t rounding = 3;  // of the anchor, of the radius, and by a view that snaps
    double side = larger(size, own_size ? sizes.longest_side : 0);
    double radius = diagonal * side + larger(sizes.offset, size * sizes.relative_offset);
    return (radius < (double)ENDLESS ? (int64_t)radius : ENDLESS) + rounding;
}

struct box tti_layer_rough_reach(const twotri_map *map, const struct layer *layer) {
    const struct grid *grid = &layer->grid;
    int64_t radius = tti_tile_radius(tti_layer_tile_sizes(map, layer), (double)max64(grid->width, grid->height), true);
    return layer_widen_reach(layer, map->desc.elevation_step, box_grown((struct box){0}, radius));
}

static struct box cell_bounds(const twotri_map *map, const struct layer *layer) {
    if (box_is_empty(layer->chunks.bounds)) {
        return (struct box){0};
    }
    // A repeat of a staggered layer may be shifted the other way, hence the extra cell.
    struct box anchors = tti_grid_anchors(&layer->grid, box_grown(layer->chunks.bounds, 1));
    struct box reach = tti_layer_rough_reach(map, layer);
    return (struct box){anchors.x0 + reach.x0, anchors.y0 + reach.y0, anchors.x1 + reach.x1, anchors.y1 + reach.y1};
}

static struct box object_bounds(const twotri_map *map, const struct layer *layer) {
    const struct object_list *list = &layer->objects;
    if (!list->drawn_count) {
        return (struct box){0};
    }
    double size = 0;
    for (int i = 0; i < SIZE_CLASSES; i++) {
        size = larger(size, list->classes[i].count ? list->classes[i].largest_size : 0);
    }
    return box_grown(list->anchors, tti_tile_radius(tti_layer_tile_sizes(map, layer), size, list->has_unsized));
}

static struct box image_bounds(const struct layer *layer) {
    struct subimage picture = tti_layer_subimage(layer);
    return picture.image ? affine_bounds(place_image(layer), picture.source.width, picture.source.height)
                         : (struct box){0};
}

struct box tti_layer_bounds(const twotri_map *map, const struct layer *layer) {
    const twotri_layer_desc *desc = &layer->desc;
    if (desc->kind == TWOTRI_OBJECT_LAYER) {
        return object_bounds(map, layer);
    }
    struct box once = desc->kind == TWOTRI_TILE_LAYER ? cell_bounds(map, layer) : image_bounds(layer);
    if (box_is_empty(once)) {
        return once;
    }
    // On a slanted grid, repeats along one axis of the cells move along both axes of the pixels.
    bool slanted = desc->kind == TWOTRI_TILE_LAYER &&
                   (layer->grid.orientation == TWOTRI_ISOMETRIC || layer->grid.orientation == TWOTRI_OBLIQUE);
    bool across = desc->wrap_x || (slanted && desc->wrap_y);
    bool down = desc->wrap_y || (slanted && desc->wrap_x);
    return (struct box){across ? -ENDLESS : once.x0, down ? -ENDLESS : once.y0, across ? ENDLESS : once.x1,
                        down ? ENDLESS : once.y1};
}
