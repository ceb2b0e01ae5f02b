#include "load/index_map.h"

#include "load/state/memory.h"

/// In the cache it goes by its image and how that is cut.
static struct tileset_plan *plan_atlas(struct load *load, struct map_plan *plan, const twotri_tileset_desc *desc,
                                       struct color_key key) {
    const struct file_name *file = tti_file_find(load, load->options.atlas);
    if (!file) {
        return NULL;
    }
    const char *name = tti_format(load, "%ldx%ld %ld %ld %s", (long)desc->tile_width, (long)desc->tile_height,
                                  (long)desc->margin, (long)desc->spacing, file->resolved);
    struct asset *asset = tti_assets_get(load, (struct asset_key){ASSET_EMBEDDED_TILESET, name, color_key_bits(key)});
    struct tileset_plan *tileset = tti_plan_new_tileset(load, plan, asset);
    if (tileset && !asset->tileset) {
        tileset->desc = *desc;
        tileset->sheet = tti_image_plan_open(load, load->options.atlas, key);
        tti_plan_finish_tileset(load, tileset);
    }
    return tileset;
}

void tti_read_index_map(struct load *load, struct file *file, struct map_plan *plan) {
    const twotri_load_options *options = &load->options;
    struct image_plan *index = tti_image_plan_adopt(load, file, (struct color_key){0});
    twotri_tileset_desc desc = {.name = "atlas",
                                .tile_width = options->tile_width,
                                .tile_height = options->tile_height ? options->tile_height : options->tile_width,
                                .margin = options->margin,
                                .spacing = options->spacing};
    if (!index || !options->atlas || desc.tile_width <= 0 || desc.tile_height <= 0) {
        (void)REFUSE(load, TWOTRI_ERROR_ARGUMENT,
                     "this is an image; as an index map it needs an atlas and a tile size");
        return;
    }
    struct color_key key = {options->has_color_key, options->color_key};
    struct tileset_plan *tileset = plan_atlas(load, plan, &desc, key);
    struct layer_plan *layer = tti_plan_add_layer(load, plan, &(twotri_layer_desc){.name = "tiles"});
    struct cells_plan *cells = NEW(load, 1, struct cells_plan);
    if (!tileset || !layer || !cells) {
        return;
    }
    tti_plan_use_tileset(load, plan, (struct tileset_use_plan){tileset, 1});
    *cells = (struct cells_plan){.area = {0, 0, index->width, index->height}, .image = index};
    layer->cells = cells;
    layer->cells_count = 1;
    tti_plan_reserve_cells(load, layer, cells->area);
    plan->desc = (twotri_map_desc){
        .width = index->width, .height = index->height, .cell_width = desc.tile_width, .cell_height = desc.tile_height};
}
