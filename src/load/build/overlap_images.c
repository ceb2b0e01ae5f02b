#include "load/build/overlap_images.h"

#include "base/numbers.h"
#include "load/build/sweep.h"

/// Its size, unturned and centred on its position: exact enough for the limit on overlap.
static struct extent object_extent(const twotri_map *map, int layer, const twotri_object *object) {
    uint32_t id = 0;
    twotri_tile_desc tile;
    const twotri_tileset *tileset = twotri_map_find_tile(map, object->tile, &id);
    twotri_tileset_get_tile(tileset, id, &tile);
    twotri_point at = twotri_map_object_point(map, layer, (twotri_point){object->x, object->y});
    double across = (object->width != 0 ? fabs(object->width) : tile.source.width) / 2.0;
    double down = (object->height != 0 ? fabs(object->height) : tile.source.height) / 2.0;
    return (struct extent){at.x - across, at.y - down, at.x + across, at.y + down};
}

static struct extent image_extent(const twotri_map *map, int layer) {
    const twotri_layer_desc *desc = twotri_map_layer(map, layer);
    if (desc->clip.width > 0) {
        twotri_area clip = desc->clip;
        return (struct extent){clip.x, clip.y, (double)clip.x + clip.width, (double)clip.y + clip.height};
    }
    const twotri_image_desc *image = twotri_image_describe(desc->image);
    twotri_point at = twotri_map_layer_shift(map, layer, &(twotri_view){.no_parallax = true});
    double width = (desc->source.width ? desc->source.width : image->width) * fabs(or_one(desc->scale.x));
    double height = (desc->source.height ? desc->source.height : image->height) * fabs(or_one(desc->scale.y));
    return (struct extent){desc->wrap_x ? -INFINITY : at.x, desc->wrap_y ? -INFINITY : at.y,
                           desc->wrap_x ? INFINITY : at.x + width, desc->wrap_y ? INFINITY : at.y + height};
}

bool tti_overlap_check_images(struct load *load, const twotri_map *map) {
    struct sweep sweep = {0};
    for (int layer = 0; layer < (int)twotri_map_layer_count(map) && !load->failed; layer++) {
        if (twotri_map_layer(map, layer)->image) {
            tti_sweep_add(load, &sweep, image_extent(map, layer), 1);
        }
        for (size_t i = 0; i < twotri_map_object_count(map, layer) && !load->failed; i++) {
            const twotri_object *object = twotri_map_object(map, layer, i);
            if (object->tile & TWOTRI_TILE_ID_MASK) {
                tti_sweep_add(load, &sweep, object_extent(map, layer, object), 1);
            }
        }
    }
    tti_sweep_finish(load, &sweep, "too many tile objects and images cover one point");
    return !load->failed;
}
