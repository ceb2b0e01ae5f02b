#include "load/build/map.h"

#include "base/numbers.h"
#include "base/search.h"
#include "load/build/object.h"
#include "load/build/overlap.h"
#include "load/build/overlap_images.h"
#include "load/build/tileset.h"
#include "load/state/memory.h"

enum {
    KNOWN_IDS = 1024,
    LARGE_MAP_CELLS = 1 << 23,
    SAMPLE_CELLS = 1 << 17,
};

struct known_tile {
    uint32_t id;
    float excess;
};

struct builder {
    struct load *load;
    struct map_plan *plan;
    twotri_map *map;
    twotri_error error;
    struct known_tile known[KNOWN_IDS]; ///< Those that were looked up lately.
    double excess;
    struct hash_map tilesets; ///< The plan of each that the file gives the map, by first id.
    size_t unknown_count;
    struct place unknown_place;
    char first_unknown[80];
};

/// Takes the result of a call that was given `&builder->error`.
static bool check(struct builder *builder, bool succeeded) {
    return succeeded || tti_load_adopt_error(builder->load, &builder->error);
}

/// NULL if no tileset has the tile, which is not empty.
static const struct known_tile *look_up(struct builder *builder, int layer, uint32_t id) {
    struct known_tile *known = &builder->known[id % KNOWN_IDS];
    if (known->id != id) {
        if (!twotri_map_find_tile(builder->map, id, NULL)) {
            return NULL;
        }
        *known = (struct known_tile){id, (float)tti_overlap_excess(builder->map, layer, id)};
    }
    return known;
}

static void count_unknown(struct builder *builder, twotri_tile tile, double x, double y) {
    if (builder->unknown_count++ == 0) {
        builder->unknown_place = builder->load->place;
        (void)snprintf(builder->first_unknown, sizeof builder->first_unknown, "id %lu at (%.0f, %.0f)",
                       (unsigned long)(tile & TWOTRI_TILE_ID_MASK), x, y);
    }
}

/// For an id that the map lacks, in a place that is shown: fails the load if it would be there but for a file.
static void need_tile(struct builder *builder, uint32_t id) {
    size_t after = 0;
    uint32_t first_id = 0;
    BINARY_SEARCH(after, twotri_map_tileset_count(builder->map),
                  twotri_map_tileset(builder->map, after, &first_id) && first_id <= id);
    if (after > 0 && twotri_map_tileset(builder->map, after - 1, &first_id)) {
        const struct tileset_plan *tileset = tti_hash_map_find(&builder->tilesets, &first_id, sizeof first_id);
        tti_raise_deferred_error(builder->load, tti_plan_error_of_tile(tileset, id - first_id));
    }
}

/// `area` is that of the cells, or its top left part.
static void add_cells(struct builder *builder, int layer, const struct cells_plan *cells, twotri_area area) {
    struct load *load = builder->load;
    load->place.line = cells->line;
    twotri_tile *tiles = tti_cells_unpack(load, cells);
    if (!tiles) {
        return;
    }
    size_t width = (size_t)area.width;
    for (size_t y = 1; area.width < cells->area.width && y < (size_t)area.height; y++) {
        memmove(tiles + y * width, tiles + y * (size_t)cells->area.width, width * sizeof *tiles);
    }
    twotri_tile *tile = tiles;
    double excess = builder->excess;
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++, tile++) {
            uint32_t id = *tile & TWOTRI_TILE_ID_MASK;
            const struct known_tile *known = id ? look_up(builder, layer, id) : NULL;
            if (known) {
                excess += known->excess;
            } else if (id) {
                if (builder->plan->layers.items[layer]->shown) {
                    need_tile(builder, id);
                }
                count_unknown(builder, id, (double)area.x + x, (double)area.y + y);
                *tile = 0;
            }
        }
    }
    builder->excess = excess;
    if (tti_overlap_check_excess(load, excess)) {
        check(builder, twotri_map_set_tiles(builder->map, layer, area, tiles, &builder->error));
    }
    heap_free(&load->heap, tiles);
}

static void add_first_cells(struct builder *builder, int number, const struct layer_plan *layer, size_t wanted) {
    builder->load->place = layer->place;
    for (size_t i = 0; i < layer->cells_count && wanted > 0 && !builder->load->failed; i++) {
        twotri_area area = layer->cells[i].area;
        if (cell_count(area) > wanted) {
            area.width = (int32_t)min64(area.width, (int64_t)sqrt((double)wanted));
            area.height = (int32_t)min64(area.height, (int64_t)wanted / area.width);
        }
        wanted -= cell_count(area);
        add_cells(builder, number, &layer->cells[i], area);
    }
}

/// Overlap shows only in the cells. A large map that could overlap too deep is tried on a corner of each layer first,
/// so that it is refused before its memory is taken.
static void check_a_sample(struct builder *builder) {
    struct load *load = builder->load;
    const struct map_plan *plan = builder->plan;
    uint64_t total = 0;
    for (size_t i = 0; i < plan->layers.count; i++) {
        for (size_t j = 0; j < plan->layers.items[i]->cells_count; j++) {
            total += cell_count(plan->layers.items[i]->cells[j].area);
        }
    }
    if (load->failed || total < LARGE_MAP_CELLS || !tti_overlap_is_possible(load, builder->map)) {
        return;
    }
    for (size_t i = 0; i < plan->layers.count; i++) {
        add_first_cells(builder, (int)i, plan->layers.items[i], SAMPLE_CELLS / plan->layers.count);
    }
    load->place = (struct place){.file = plan->place.file};
    tti_overlap_check_tiles(load, builder->map);
    builder->excess = 0;
    builder->unknown_count = 0;
}

static void add_placed_tile(struct builder *builder, int layer, const struct layer_tile_plan *placed) {
    const twotri_loose_tile *tile = &placed->tile;
    const twotri_layer_desc *desc = &builder->plan->layers.items[layer]->desc;
    builder->excess += tti_overlap_excess(builder->map, layer, tile->tile);
    tti_overlap_check_excess(builder->load, builder->excess);
    if (placed->in_cell) {
        check(builder, twotri_map_set_tile(builder->map, layer, tile->x / desc->cell_width, tile->y / desc->cell_height,
                                           tile->tile, &builder->error));
    } else {
        check(builder, twotri_map_add_loose_tile(builder->map, layer, tile, &builder->error));
    }
}

static void add_values(struct builder *builder, int layer, const struct cells_plan *values) {
    const uint32_t *value = values->unpacked;
    for (int32_t y = 0; value && y < values->area.height; y++) {
        for (int32_t x = 0; x < values->area.width; x++, value++) {
            if (*value &&
                !check(builder, twotri_map_set_value(builder->map, layer, x, y, (int32_t)*value, &builder->error))) {
                return;
            }
        }
    }
}

static void fill_layer(struct builder *builder, int number, struct layer_plan *layer) {
    struct load *load = builder->load;
    load->place = layer->place;
    for (size_t i = 0; i < layer->cells_count && !load->failed; i++) {
        add_cells(builder, number, &layer->cells[i], layer->cells[i].area);
        tti_image_plan_release(layer->cells[i].image);
    }
    for (size_t i = 0; i < layer->tile_count && !load->failed; i++) {
        add_placed_tile(builder, number, &layer->tiles[i]);
    }
    add_values(builder, number, &layer->values);
    for (size_t i = 0; i < layer->object_count; i++) {
        twotri_object *object = &layer->objects[i].object;
        if (!layer->objects[i].tileset && (object->tile & TWOTRI_TILE_ID_MASK) &&
            !twotri_map_find_tile(builder->map, object->tile, NULL)) {
            if (layer->shown && !object->hidden) {
                need_tile(builder, object->tile & TWOTRI_TILE_ID_MASK);
            }
            count_unknown(builder, object->tile, object->x, object->y);
            object->tile = 0;
        }
    }
}

/// Adds the template's tileset to the map if no id there reaches the tile.
static twotri_tile resolve_template_tile(struct builder *builder, const struct object_plan *object, bool shown) {
    struct tileset_plan *tileset = object->tileset->plan;
    twotri_tileset *built = tti_build_tileset(builder->load, tileset);
    uint32_t id = (object->object.tile & TWOTRI_TILE_ID_MASK) - 1;
    twotri_tile_desc desc;
    if (!built || !twotri_tileset_get_tile(built, id, &desc)) {
        tti_raise_deferred_error(builder->load,
                                 shown && !object->object.hidden ? tti_plan_error_of_tile(tileset, id) : NULL);
        count_unknown(builder, object->object.tile, object->object.x, object->object.y);
        return 0;
    }
    uint32_t found = 0;
    if (twotri_map_find_tile(builder->map, tileset->first_id + id, &found) != built || found != id) {
        if (!check(builder, twotri_map_add_tileset(builder->map, built, 0, &builder->error))) {
            return 0;
        }
        twotri_map_tileset(builder->map, twotri_map_tileset_count(builder->map) - 1, &tileset->first_id);
    }
    if (tileset->first_id + id > TWOTRI_TILE_ID_MASK) {
        (void)BROKEN(builder->load, "no tile ids are left for a template's tileset");
    }
    return (object->object.tile & ~TWOTRI_TILE_ID_MASK) | (tileset->first_id + id);
}

static void add_objects(struct builder *builder, int number, const struct layer_plan *layer) {
    struct load *load = builder->load;
    load->place = layer->place;
    for (size_t i = 0; i < layer->object_count && !load->failed; i++) {
        const struct object_plan *plan = &layer->objects[i];
        twotri_tile tile = plan->tileset ? resolve_template_tile(builder, plan, layer->shown) : plan->object.tile;
        uint32_t id = 0;
        twotri_tile_desc desc;
        const twotri_tileset *tileset = twotri_map_find_tile(builder->map, tile, &id);
        twotri_object object =
            tti_build_object(load, plan, tileset && twotri_tileset_get_tile(tileset, id, &desc) ? &desc : NULL);
        object.tile = tile;
        check(builder, twotri_map_add_object(builder->map, number, &object, &builder->error));
    }
}

/// Backwards, because where two tilesets claim the same first id the later one has it, unless it is empty.
static void add_tilesets(struct builder *builder) {
    struct load *load = builder->load;
    for (size_t i = builder->plan->tilesets.count; i-- > 0 && !load->failed;) {
        const struct tileset_use_plan *use = &builder->plan->tilesets.items[i];
        bool is_taken = tti_hash_map_find(&builder->tilesets, &use->first_id, sizeof use->first_id) != NULL;
        twotri_tileset *tileset = is_taken ? NULL : tti_build_tileset(load, use->tileset);
        if (tileset && (twotri_tileset_tile_count(tileset) > 0 || i == 0 || use[-1].first_id != use->first_id)) {
            tti_hash_map_put(load, &builder->tilesets, &use->first_id, sizeof use->first_id, use->tileset);
            use->tileset->first_id = use->first_id;
            check(builder, twotri_map_add_tileset(builder->map, tileset, use->first_id, &builder->error));
        }
    }
}

/// The map with its groups and its layers, all empty.
static void create_empty_map(struct builder *builder) {
    struct load *load = builder->load;
    const struct map_plan *plan = builder->plan;
    load->place = plan->place;
    builder->map = twotri_map_create(&plan->desc, &builder->error);
    check(builder, builder->map != NULL);
    for (size_t i = 0; i < plan->groups.count && !load->failed; i++) {
        load->place = plan->groups.items[i].place;
        check(builder, twotri_map_add_group(builder->map, &plan->groups.items[i].desc, NULL, &builder->error));
    }
    for (size_t i = 0; i < plan->layers.count && !load->failed; i++) {
        struct layer_plan *layer = plan->layers.items[i];
        load->place = layer->place;
        layer->desc.image = layer->image ? tti_image_plan_build(load, layer->image) : NULL;
        check(builder, twotri_map_add_layer(builder->map, &layer->desc, NULL, &builder->error));
    }
    load->place = plan->place;
}

static bool has_cells_outside(const struct map_plan *plan) {
    const twotri_map_desc *map = &plan->desc;
    struct box pixels = box_scaled((struct box){0, 0, map->width, map->height}, map->cell_width, map->cell_height);
    for (size_t i = 0; i < plan->layers.count && !map->infinite; i++) {
        const struct layer_plan *layer = plan->layers.items[i];
        struct box inside = box_divided(pixels, layer->desc.cell_width ? layer->desc.cell_width : map->cell_width,
                                        layer->desc.cell_height ? layer->desc.cell_height : map->cell_height);
        if (!box_contains(inside, box_of_area(layer->values.area))) {
            return true;
        }
        for (size_t j = 0; j < layer->cells_count; j++) {
            if (!box_contains(inside, box_of_area(layer->cells[j].area))) {
                return true;
            }
        }
    }
    return false;
}

static void create_map(struct builder *builder) {
    twotri_map_desc *desc = &builder->plan->desc;
    desc->allocator = builder->load->options.allocator;
    create_empty_map(builder);
    // A layer may be shifted off its map or be larger than it. The editors draw those cells, on the same canvas.
    if (!builder->load->failed && has_cells_outside(builder->plan)) {
        desc->canvas = twotri_map_canvas(builder->map);
        desc->infinite = true;
        twotri_map_destroy(builder->map);
        create_empty_map(builder);
    }
}

static void copy_layer_below(struct builder *builder, int number, struct layer_plan *layer) {
    builder->load->place = layer->place;
    struct image_plan *image =
        tti_image_plan_of_map(builder->load, builder->map, number - 1, layer->copy, (struct color_key){0});
    twotri_layer_desc below = *twotri_map_layer(builder->map, number - 1);
    below.style.hidden = true;
    layer->desc.image = image ? image->asset->image : NULL;
    check(builder, twotri_map_set_layer(builder->map, number - 1, &below, &builder->error) &&
                       twotri_map_set_layer(builder->map, number, &layer->desc, &builder->error));
    builder->load->place = (struct place){.file = builder->plan->place.file};
}

static void add_notes(struct builder *builder) {
    struct load *load = builder->load;
    if (builder->unknown_count > 0) {
        load->place = builder->unknown_place;
        load->notes->list.warning_count = 0; // This one is never crowded out.
        tti_warn(load, "%zu %s in no tileset and drawn as empty; the first is %s", builder->unknown_count,
                 builder->unknown_count == 1 ? "tile is" : "tiles are", builder->first_unknown);
    }
    load->place = (struct place){.file = builder->plan->place.file};
    for (const struct note *note = load->notes->list.first; note && !load->failed; note = note->next) {
        check(builder, twotri_map_add_note(builder->map, note->warning ? TWOTRI_NOTE_WARNING : TWOTRI_NOTE_FILE,
                                           note->warning ? note->warning : note->file.path, &builder->error));
    }
}

twotri_map *tti_build_map(struct load *load, struct map_plan *plan) {
    struct builder builder = {.load = load, .plan = plan};
    load->place = plan->place;
    if (!tti_memory_reserve(load, tti_description_bytes(plan->desc.name, NULL, plan->desc.properties), 0)) {
        return NULL;
    }
    create_map(&builder);
    add_tilesets(&builder);
    check_a_sample(&builder);
    for (size_t i = 0; i < plan->layers.count && !load->failed; i++) {
        fill_layer(&builder, (int)i, plan->layers.items[i]);
    }
    // Only now may templates add tilesets, or those would give a meaning to ids that the file left unknown.
    for (size_t i = 0; i < plan->layers.count && !load->failed; i++) {
        add_objects(&builder, (int)i, plan->layers.items[i]);
    }
    add_notes(&builder);
    if (!load->failed) {
        tti_overlap_check_tiles(load, builder.map);
    }
    for (size_t i = 0; i < plan->layers.count && !load->failed; i++) {
        if (plan->layers.items[i]->copy.width > 0) {
            copy_layer_below(&builder, (int)i, plan->layers.items[i]);
        }
    }
    if (load->failed || !tti_overlap_check_images(load, builder.map)) {
        twotri_map_destroy(builder.map);
        return NULL;
    }
    return builder.map;
}
