// The tiles in a layer's cells.
#include "map/cells/edit.h"
#include "map/layers/layer_list.h"

/// Tiles for a box of cells: an array, or with `stride` 0 one row that stands for every part of every row.
struct tile_source {
    const twotri_tile *tiles;
    struct box cells;
    size_t stride;
};

static const twotri_tile *source_row(const struct tile_source *source, int64_t x, int64_t y) {
    size_t offset = (size_t)(y - source->cells.y0) * source->stride + (size_t)(x - source->cells.x0);
    return source->tiles + (source->stride ? offset : 0);
}

static size_t count_filled(const twotri_tile *tiles, size_t count) {
    uint32_t filled = 0;
    for (size_t i = 0; i < count; i++) {
        filled += !tile_is_empty(tiles[i]);
    }
    return filled;
}

static bool has_a_tile(const struct tile_source *source, struct box part) {
    for (int64_t y = part.y0; y < part.y1; y++) {
        if (count_filled(source_row(source, part.x0, y), (size_t)box_width(part))) {
            return true;
        }
    }
    return false;
}

/// Makes every chunk that will hold a tile, so that writing cannot fail half way.
static bool make_chunks(twotri_map *map, struct layer *layer, const struct tile_source *source, twotri_error *error) {
    struct box range = box_divided(source->cells, CHUNK_SIDE, CHUNK_SIDE);
    for (int64_t y = range.y0; y < range.y1; y++) {
        for (int64_t x = range.x0; x < range.x1; x++) {
            struct box part = box_intersection(box_scaled(box_at(x, y), CHUNK_SIDE, CHUNK_SIDE), source->cells);
            if (has_a_tile(source, part) && !tti_chunks_need(&map->heap, &layer->chunks, part.x0, part.y0)) {
                tti_edit_prune(map, layer, source->cells);
                return fail_memory(error);
            }
        }
    }
    return true;
}

/// Returns the box round the rows that changed. The inner loop has no branch, so that compilers vectorise it.
static struct box write_part(struct chunk *chunk, const struct tile_source *source) {
    struct box part = box_intersection(chunk_box(chunk), source->cells);
    struct box changed = {part.x0, part.y1, part.x1, part.y0};
    size_t width = (size_t)box_width(part);
    int32_t filled = (int32_t)chunk->filled;
    for (int64_t y = part.y0; y < part.y1; y++) {
        const twotri_tile *restrict from = source_row(source, part.x0, y);
        twotri_tile *restrict to = chunk->tiles + chunk_index(chunk, part.x0, y);
        uint32_t differences = 0;
        for (size_t i = 0; i < width; i++) {
            twotri_tile tile = tile_is_empty(from[i]) ? 0 : from[i];
            differences |= to[i] ^ tile;
            filled += (to[i] == 0) - tile_is_empty(from[i]);
            to[i] = tile;
        }
        if (differences) {
            changed.y0 = min64(changed.y0, y);
            changed.y1 = y + 1;
        }
    }
    chunk->filled = (size_t)filled;
    return changed;
}

static void write_tiles(twotri_map *map, struct layer *layer, const struct tile_source *source) {
    struct chunk_cursor cursor = tti_chunks_in(&layer->chunks, source->cells);
    for (struct chunk *chunk = tti_chunks_next(&cursor); chunk; chunk = tti_chunks_next(&cursor)) {
        struct box changed = write_part(chunk, source);
        if (!box_is_empty(changed)) {
            tti_edit_record(map, layer, chunk, changed);
        }
    }
    tti_edit_prune(map, layer, source->cells);
}

enum { REMEMBERED = 4096, RUN = 32 };

static size_t remembered_at(twotri_tile tile) {
    return (tile + (tile >> 20)) % REMEMBERED;
}

static bool run_is_remembered(const twotri_tile checked[REMEMBERED], const twotri_tile tiles[RUN]) {
    uint32_t differences = 0;
    for (size_t i = 0; i < RUN; i++) {
        differences |= checked[remembered_at(tiles[i])] ^ tiles[i];
    }
    return !differences;
}

/// A small table remembers the tiles already checked, so that most runs of tiles are passed without a branch.
static bool use_tiles(twotri_map *map, struct layer *layer, const twotri_tile *tiles, size_t count,
                      twotri_error *error) {
    twotri_tile checked[REMEMBERED] = {0};
    for (size_t start = 0; start < count; start += RUN) {
        size_t end = count - start < RUN ? count : start + RUN;
        if (end - start == RUN && run_is_remembered(checked, tiles + start)) {
            continue;
        }
        for (size_t i = start; i < end; i++) {
            twotri_tile *slot = &checked[remembered_at(tiles[i])];
            if (*slot != tiles[i] && !tti_edit_use_tile(map, layer, tiles[i], error)) {
                return false;
            }
            *slot = tiles[i];
        }
    }
    return true;
}

static bool check_tiles(twotri_area area, const twotri_tile *tiles, twotri_error *error) {
    if (area.width < 0 || area.height < 0) {
        return FAIL_ARGUMENT(error, "an area's width and height cannot be negative");
    }
    return tiles || !area.width || !area.height || FAIL_ARGUMENT(error, "the array of tiles is NULL");
}

bool twotri_map_set_tiles(twotri_map *map, int layer, twotri_area area, const twotri_tile *tiles, twotri_error *error) {
    struct tile_source source = {tiles, box_of_area(area), (size_t)area.width};
    struct layer *target = tti_edit_begin(map, layer, source.cells, error);
    size_t count = (size_t)area.width * (size_t)area.height;
    if (!target || !check_tiles(area, tiles, error) || !use_tiles(map, target, tiles, count, error) ||
        !make_chunks(map, target, &source, error)) {
        return false;
    }
    write_tiles(map, target, &source);
    return true;
}

bool twotri_map_fill(twotri_map *map, int layer, twotri_area area, twotri_tile tile, twotri_error *error) {
    twotri_tile row[CHUNK_SIDE];
    for (size_t i = 0; i < CHUNK_SIDE; i++) {
        row[i] = tile;
    }
    struct tile_source source = {row, box_of_area(area), 0};
    struct layer *target = tti_edit_begin(map, layer, source.cells, error);
    if (!target || !tti_edit_use_tile(map, target, tile, error) ||
        (!tile_is_empty(tile) && !make_chunks(map, target, &source, error))) {
        return false;
    }
    write_tiles(map, target, &source);
    return true;
}

bool twotri_map_set_tile(twotri_map *map, int layer, int32_t x, int32_t y, twotri_tile tile, twotri_error *error) {
    struct layer *target = tti_edit_begin(map, layer, box_at(x, y), error);
    if (!target || !tti_edit_use_tile(map, target, tile, error)) {
        return false;
    }
    tile = tile_is_empty(tile) ? 0 : tile;
    struct chunk *chunk =
        tile ? tti_chunks_need(&map->heap, &target->chunks, x, y) : tti_chunks_find(&target->chunks, x, y);
    if (!chunk) {
        return !tile || fail_memory(error);
    }
    twotri_tile *cell = &chunk->tiles[chunk_index(chunk, x, y)];
    if (*cell != tile) {
        chunk->filled = chunk->filled + (tile != 0) - (*cell != 0);
        *cell = tile;
        tti_edit_end(map, target, chunk, x, y);
    }
    return true;
}

twotri_tile twotri_map_tile(const twotri_map *map, int layer, int32_t x, int32_t y) {
    const struct layer *found = tti_layer_find(map, layer);
    const struct chunk *chunk = found ? tti_chunks_find(&found->chunks, x, y) : NULL;
    return chunk ? chunk->tiles[chunk_index(chunk, x, y)] : 0;
}

bool twotri_map_get_tiles(const twotri_map *map, int layer, twotri_area area, twotri_tile *tiles, twotri_error *error) {
    const struct layer *found = tti_layer_need(map, layer, TWOTRI_TILE_LAYER, error);
    if (!found || !check_tiles(area, tiles, error)) {
        return false;
    }
    if (!area.width || !area.height) {
        return true;
    }
    memset(tiles, 0, (size_t)area.width * (size_t)area.height * sizeof *tiles);
    struct chunk_cursor cursor = tti_chunks_in(&found->chunks, box_of_area(area));
    for (const struct chunk *chunk = tti_chunks_next(&cursor); chunk; chunk = tti_chunks_next(&cursor)) {
        struct box part = box_intersection(chunk_box(chunk), cursor.cells);
        for (int64_t y = part.y0; y < part.y1; y++) {
            memcpy(tiles + (y - area.y) * area.width + (part.x0 - area.x),
                   chunk->tiles + chunk_index(chunk, part.x0, y), (size_t)box_width(part) * sizeof *tiles);
        }
    }
    return true;
}

size_t twotri_map_chunks(const twotri_map *map, int layer, twotri_area *chunks, size_t capacity) {
    const struct layer *found = tti_layer_find(map, layer);
    const struct chunk *chunk = found ? found->chunks.newest : NULL;
    for (size_t i = 0; chunk && i < capacity; i++, chunk = chunk->older) {
        chunks[i] = (twotri_area){(int32_t)chunk->corner.x, (int32_t)chunk->corner.y, CHUNK_SIDE, CHUNK_SIDE};
    }
    return found ? found->chunks.count : 0;
}
