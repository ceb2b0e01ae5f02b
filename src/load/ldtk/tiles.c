#include "load/ldtk/tiles.h"

#include "base/numbers.h"
#include "load/ldtk/tileset.h"
#include "load/parse/json.h"
#include "load/state/memory.h"

/// While an array doubles, its old and its new block both exist.
enum { LOOSE_TILE_BYTES = 3 * sizeof(twotri_loose_tile) };

struct placer {
    struct load *load;
    const struct tileset_use_plan *sheet;
    struct layer_plan *layer;
    twotri_area area;
    struct xy shift;         ///< From the file's position to that of a cell with the same bottom left as the tile.
    struct xy flip_shift;    ///< On top of that for a flipped tile, which is mirrored about its cell.
    struct hash_map covered; ///< The cells that an earlier tile touches.
    struct tile_coverage coverage;
    size_t lost;
};

/// The global id of the tile whose top left is at `source` in the image; 0 if there is none.
static twotri_tile tile_at(const struct tileset_use_plan *sheet, const double source[2]) {
    const twotri_tileset_desc *desc = &sheet->tileset->desc;
    double column = (source[0] - desc->margin) / (desc->tile_width + desc->spacing);
    double row = (source[1] - desc->margin) / (desc->tile_height + desc->spacing);
    if (column < 0 || row < 0 || column >= desc->columns || row >= desc->rows || column != floor(column) ||
        row != floor(row)) {
        return 0;
    }
    return sheet->first_id + (uint32_t)(row * desc->columns + column);
}

/// Marks the cells, and says whether none of them was marked before.
static bool cover(struct placer *placer, struct box cells) {
    bool free_before = true;
    for (int64_t y = cells.y0; y < cells.y1; y++) {
        for (int64_t x = cells.x0; x < cells.x1; x++) {
            const int32_t key[] = {(int32_t)x, (int32_t)y};
            free_before = !tti_hash_map_put(placer->load, &placer->covered, key, sizeof key, placer) && free_before;
        }
    }
    return free_before;
}

static void place(struct placer *placer, twotri_loose_tile tile) {
    struct layer_plan *layer = placer->layer;
    int32_t grid = layer->desc.cell_width;
    struct box cells = box_divided(box_of_area((twotri_area){tile.x, tile.y, grid, grid}), grid, grid);
    int32_t side = placer->sheet->tileset->desc.tile_width;
    struct box pixels = box_moved((struct box){0, -side, side, 0}, tile.x, (int64_t)tile.y + grid);
    placer->coverage.box = box_union(placer->coverage.box, pixels);
    placer->coverage.pixels += box_area(pixels);
    // Tiles of another size than the cells overlap in the file's order, which only loose tiles keep.
    bool in_cell = side == grid && cover(placer, cells) && box_area(cells) == 1 &&
                   box_contains(box_of_area(placer->area), cells) && !tile.transparency;
    layer->tiles[layer->tile_count++] = (struct layer_tile_plan){tile, in_cell};
    tti_plan_reserve_cells(placer->load, layer, (twotri_area){(int32_t)cells.x0, (int32_t)cells.y0, 1, 1});
    tti_memory_reserve(placer->load, in_cell ? 0 : LOOSE_TILE_BYTES, 0);
}

static void read_tile_instance(void *user, const struct node *node) {
    struct placer *placer = user;
    struct load *load = placer->load;
    double position[2] = {INFINITY, INFINITY};
    double source[2] = {-1, -1};
    tti_node_reals(load, node, "px", position, 2);
    tti_node_reals(load, node, "src", source, 2);
    if (!within(position[0], TWOTRI_MAX_CELL) || !within(position[1], TWOTRI_MAX_CELL)) {
        (void)BROKEN(load, "a tile's px is missing or out of range");
        return;
    }
    twotri_loose_tile tile = {.x = (int32_t)(floor64(position[0]) + placer->shift.x),
                              .y = (int32_t)(floor64(position[1]) + placer->shift.y),
                              .tile = tile_at(placer->sheet, source)};
    if (!tile.tile) {
        placer->lost++;
        return;
    }
    int32_t flips = tti_node_int32(load, node, "f", 0, 3);
    tile.x += flips & 1 ? (int32_t)placer->flip_shift.x : 0;
    tile.y += flips & 2 ? (int32_t)placer->flip_shift.y : 0;
    tile.tile |= (flips & 1 ? TWOTRI_FLIP_X : 0) | (flips & 2 ? TWOTRI_FLIP_Y : 0);
    tile.transparency = (uint8_t)(255 - round_half_up(255 * tti_node_fraction(load, node, "a", 1)));
    place(placer, tile);
}

/// A bound on the number of tiles in a list, which may be NULL: each is an object.
static size_t count_tiles(struct load *load, const struct node *list) {
    const char *text = list && list->kind == NODE_LIST_TEXT ? skip_spaces(list->text) : "";
    if (list && (list->kind != NODE_LIST_TEXT || (*text && *text != '{'))) {
        (void)BROKEN(load, "%s must be a list of objects", list->name);
    }
    size_t count = 0;
    for (const char *brace = strchr(text, '{'); brace; brace = strchr(brace + 1, '{')) {
        count++;
    }
    return count;
}

struct tile_coverage tti_ldtk_read_tiles(struct ldtk_reader *reader, const struct node *instance,
                                         const struct ldtk_layer_definition *definition, twotri_area area,
                                         struct layer_plan *layer) {
    struct load *load = reader->load;
    const struct node *lists[] = {tti_node_find(instance, "autoLayerTiles"), tti_node_find(instance, "gridTiles")};
    size_t count = count_tiles(load, lists[0]) + count_tiles(load, lists[1]);
    struct placer placer = {.load = load, .layer = layer, .area = area};
    if (count == 0) {
        return placer.coverage;
    }
    int64_t uid = ldtk_uid(load, instance, "__tilesetDefUid");
    placer.sheet = tti_ldtk_tileset(reader, uid, tti_node_text(load, instance, "__tilesetRelPath"), layer->shown);
    layer->tiles = NEW(load, count, struct layer_tile_plan);
    if (!placer.sheet || !placer.sheet->tileset || !layer->tiles) {
        return placer.coverage;
    }
    int64_t excess = placer.sheet->tileset->desc.tile_width - layer->desc.cell_width;
    struct xy before = {floor64(definition->pivot.x * (double)excess), floor64(definition->pivot.y * (double)excess)};
    placer.shift = (struct xy){-before.x, excess - before.y};
    placer.flip_shift = (struct xy){2 * before.x - excess, 2 * before.y - excess};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (lists[i]) {
            tti_json_each(load, lists[i], false, read_tile_instance, &placer);
        }
    }
    if (placer.lost > 0) {
        tti_warn(load, "%zu %s not in its tileset's image, and drawn as empty", placer.lost,
                 placer.lost == 1 ? "tile is" : "tiles are");
    }
    return placer.coverage;
}
