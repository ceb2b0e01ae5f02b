#include "map/map.h"

#include "map/deep_copy.h"

static bool check_grid(const twotri_map_desc *desc, twotri_error *error) {
    if ((unsigned)desc->orientation > TWOTRI_OBLIQUE || (unsigned)desc->render_order > TWOTRI_LEFT_UP) {
        return FAIL_ARGUMENT(error, "the map's orientation or render order does not exist");
    }
    int least = desc->orientation == TWOTRI_STAGGERED || desc->orientation == TWOTRI_HEXAGONAL ? 2 : 1;
    if (desc->cell_width < least || desc->cell_height < least || desc->cell_width > TWOTRI_MAX_SIDE ||
        desc->cell_height > TWOTRI_MAX_SIDE) {
        return FAIL_ARGUMENT(error, "the cell size is %dx%d, but each side must be from %d to %d", desc->cell_width,
                             desc->cell_height, least, TWOTRI_MAX_SIDE);
    }
    if (desc->hex_side < 0 || desc->hex_side > TWOTRI_MAX_SIDE || desc->elevation_step < 0 ||
        desc->elevation_step > TWOTRI_MAX_SIDE) {
        return FAIL_ARGUMENT(error, "the hexagon's side and the elevation step must be from 0 to %d", TWOTRI_MAX_SIDE);
    }
    if (!within(desc->skew_x, TWOTRI_MAX_SIDE) || !within(desc->skew_y, TWOTRI_MAX_SIDE) ||
        (desc->orientation == TWOTRI_OBLIQUE && desc->skew_x * desc->skew_y == desc->cell_width * desc->cell_height)) {
        return FAIL_ARGUMENT(error, "the skew (%d, %d) is more than %d pixels, or flattens the grid to a line",
                             desc->skew_x, desc->skew_y, TWOTRI_MAX_SIDE);
    }
    return true;
}

static bool check_map_desc(const twotri_map_desc *desc, twotri_error *error) {
    if (!desc) {
        return FAIL_ARGUMENT(error, "a map needs a size and a cell size");
    }
    int least = desc->infinite ? 0 : 1;
    if (desc->width < least || desc->height < least || desc->width > TWOTRI_MAX_CELL ||
        desc->height > TWOTRI_MAX_CELL) {
        return FAIL_ARGUMENT(error, "the map is %dx%d cells, but each side must be from %d to %d", desc->width,
                             desc->height, least, TWOTRI_MAX_CELL);
    }
    twotri_rect canvas = desc->canvas;
    if (!point_within(desc->parallax_origin, FARTHEST_PIXEL) ||
        !point_within((twotri_point){canvas.x, canvas.y}, FARTHEST_PIXEL) ||
        !point_within((twotri_point){canvas.width, canvas.height}, FARTHEST_PIXEL)) {
        return FAIL_ARGUMENT(error, "the map's parallax origin or canvas is out of range");
    }
    return check_grid(desc, error);
}

twotri_map *twotri_map_create(const twotri_map_desc *desc, twotri_error *error) {
    twotri_map *map = check_map_desc(desc, error) ? heap_new_owner(desc->allocator, sizeof *map, error) : NULL;
    if (!map) {
        return NULL;
    }
    refs_add(&map->refs, 1);
    map->desc = *desc;
    map->grid = tti_grid(desc, 0, 0);
    if (!tti_deep_copy(&map->heap, NAMED_FIELDS(map->desc), &map->copies, error)) {
        twotri_map_destroy(map);
        return NULL;
    }
    return map;
}

void twotri_map_destroy(twotri_map *map) {
    if (!map || refs_add(&map->refs, -1) > 0) {
        return;
    }
    for (size_t i = 0; i < map->layers.count; i++) {
        tti_layer_free(&map->heap, map->layers.items[i]);
    }
    for (size_t i = 0; i < map->groups.count; i++) {
        heap_free(&map->heap, map->groups.items[i]->copies);
        heap_free(&map->heap, map->groups.items[i]);
    }
    for (size_t i = 0; i < map->tilesets.count; i++) {
        twotri_tileset_destroy(map->tilesets.items[i].tileset);
    }
    for (size_t kind = 0; kind <= TWOTRI_NOTE_FILE; kind++) {
        for (size_t i = 0; i < map->notes[kind].count; i++) {
            heap_free(&map->heap, map->notes[kind].items[i]);
        }
        heap_free(&map->heap, map->notes[kind].items);
    }
    heap_free(&map->heap, map->layers.items);
    heap_free(&map->heap, map->layers_by_id.items);
    heap_free(&map->heap, map->layers_by_name);
    heap_free(&map->heap, map->groups.items);
    heap_free(&map->heap, map->tilesets.items);
    heap_free(&map->heap, map->copies);
    heap_free(&map->heap, map);
}

const twotri_map_desc *twotri_map_describe(const twotri_map *map) {
    return &map->desc;
}

bool twotri_map_set_elevation_step(twotri_map *map, int32_t step, twotri_error *error) {
    twotri_map_desc desc = map->desc;
    desc.elevation_step = step;
    if (!check_grid(&desc, error)) {
        return false;
    }
    map->elevation_revision += step != map->desc.elevation_step;
    map->desc.elevation_step = step;
    return true;
}

twotri_memory twotri_map_memory(const twotri_map *map) {
    twotri_memory memory = {.map_bytes = map->heap.bytes};
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const twotri_tileset *tileset = map->tilesets.items[i].tileset;
        memory.image_bytes += tileset->heap.bytes + tileset->image_bytes;
    }
    for (size_t i = 0; i < map->layers.count; i++) {
        const twotri_image *image = map->layers.items[i]->desc.image;
        memory.image_bytes += image ? image->heap.bytes : 0;
    }
    return memory;
}

bool twotri_map_add_note(twotri_map *map, twotri_note_kind kind, const char *text, twotri_error *error) {
    if ((unsigned)kind > TWOTRI_NOTE_FILE || !text) {
        return FAIL_ARGUMENT(error, "a note needs a kind and a text");
    }
    size_t size = strlen(text) + 1;
    char *copy = heap_raw(&map->heap, size, 1);
    if (!copy || !ARRAY_PUSH(&map->heap, map->notes[kind], copy)) {
        heap_free(&map->heap, copy);
        return fail_memory(error);
    }
    memcpy(copy, text, size);
    return true;
}

const char *twotri_map_note(const twotri_map *map, twotri_note_kind kind, size_t index) {
    return (unsigned)kind <= TWOTRI_NOTE_FILE && index < map->notes[kind].count ? map->notes[kind].items[index] : NULL;
}
