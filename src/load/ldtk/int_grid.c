#include "load/ldtk/int_grid.h"

#include "load/ldtk/tileset.h"
#include "load/parse/value.h"
#include "load/state/memory.h"

/// A collection with a tile for each value, whose class is the value's identifier.
static void add_color_tiles(struct ldtk_reader *reader, struct ldtk_layer_definition *definition,
                            const twotri_layer_desc *layer) {
    struct load *load = reader->load;
    size_t count = tti_node_length(definition->values);
    struct tileset_plan *tileset = tti_plan_new_tileset(
        load, reader->plan, tti_assets_get(load, (struct asset_key){.kind = ASSET_EMBEDDED_TILESET}));
    struct tile_plan *tiles = NEW(load, count, struct tile_plan);
    uint32_t *ids = NEW(load, count, uint32_t);
    if (!tileset || !tiles || !ids) {
        return;
    }
    int32_t side = layer->cell_width;
    tileset->desc = (twotri_tileset_desc){.name = layer->name, .tile_width = side, .tile_height = side};
    tileset->tiles = tiles;
    uint32_t first_id = tti_ldtk_use_tileset(reader, tileset, count);
    FOR_EACH(node, load, definition->values) {
        uint32_t id = (uint32_t)tileset->tile_count++;
        uint32_t value = (uint32_t)tti_node_integer(load, node, "value", id + 1, 0, INT32_MAX);
        twotri_color color = {0, 0, 0, 255};
        tti_parse_color(tti_node_text(load, node, "color"), &color);
        tiles[id] = (struct tile_plan){.id = id, .image = tti_image_plan_square(load, side, color)};
        tiles[id].desc =
            (twotri_tile_desc){.class_name = tti_node_text(load, node, "identifier"), .source = {0, 0, side, side}};
        ids[id] = first_id + id;
        tti_hash_map_put(load, &definition->color_ids, &value, sizeof value, &ids[id]);
    }
    tti_plan_finish_tileset(load, tileset);
}

static void paint_values(struct ldtk_reader *reader, struct ldtk_layer_definition *definition,
                         struct layer_plan *layer) {
    struct load *load = reader->load;
    if (definition->values && !definition->color_ids.count) {
        add_color_tiles(reader, definition, &layer->desc);
    }
    size_t count = cell_count(layer->values.area);
    uint32_t *tiles = NEW(load, count, uint32_t);
    layer->cells = NEW(load, 1, struct cells_plan);
    if (!tiles || !layer->cells) {
        return;
    }
    size_t lost = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t value = layer->values.unpacked[i];
        const uint32_t *id = value ? tti_hash_map_find(&definition->color_ids, &value, sizeof value) : NULL;
        tiles[i] = id ? *id : 0;
        lost += value && !id;
    }
    if (lost > 0) {
        tti_warn(load, "%zu of its cells hold a value with no colour, and are drawn as empty", lost);
    }
    layer->cells[layer->cells_count++] = (struct cells_plan){.area = layer->values.area, .unpacked = tiles};
}

void tti_ldtk_read_int_grid(struct ldtk_reader *reader, const struct node *instance,
                            struct ldtk_layer_definition *definition, twotri_area area, struct layer_plan *layer) {
    struct load *load = reader->load;
    const struct node *list = tti_node_find(instance, "intGridCsv");
    if (!same(layer->desc.class_name, "IntGrid")) {
        return;
    }
    if (!list) {
        (void)BROKEN(load, "intGridCsv is missing; save the project with LDtk 0.8 or later");
    }
    // A level that was resized off the grid shifts its layers, which then have a cell more or less than it.
    area.width = (int32_t)tti_node_integer(load, instance, "__cWid", area.width, 0, TWOTRI_MAX_CELL);
    area.height = (int32_t)tti_node_integer(load, instance, "__cHei", area.height, 0, TWOTRI_MAX_CELL);
    struct cells_plan values = {.area = area, .encoding = CELLS_CSV};
    tti_cells_take(load, list, &values);
    // Once for the chunks, and once for their values.
    tti_plan_reserve_cells(load, layer, area);
    layer->chunks = (struct hash_map){0};
    tti_plan_reserve_cells(load, layer, area);
    uint32_t *words = tti_cells_unpack(load, &values);
    uint32_t *kept = words ? NEW(load, cell_count(area), uint32_t) : NULL;
    if (kept) {
        layer->values = (struct cells_plan){.area = area, .unpacked = memcpy(kept, words, 4 * cell_count(area))};
    }
    heap_free(&load->heap, words);
    if (kept && !tti_node_find(instance, "__tilesetDefUid")) {
        paint_values(reader, definition, layer);
    }
}
