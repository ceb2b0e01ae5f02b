#include "map/tiles/tileset.h"

#include "base/numbers.h"
#include "base/search.h"
#include "map/deep_copy.h"

/// As many texels as a renderer can address.
#define MAX_SHEET_TEXELS 268435456.0

static bool check_tileset_desc(const twotri_tileset_desc *desc, twotri_error *error) {
    int32_t least = desc->image ? 1 : 0;
    if (desc->tile_width < least || desc->tile_height < least || desc->tile_width > TWOTRI_MAX_SIDE ||
        desc->tile_height > TWOTRI_MAX_SIDE) {
        return FAIL_ARGUMENT(error, "the tile size is %dx%d, but each side must be from 1 to %d", desc->tile_width,
                             desc->tile_height, TWOTRI_MAX_SIDE);
    }
    if (desc->margin < 0 || desc->spacing < 0 || desc->columns < 0 || desc->rows < 0) {
        return FAIL_ARGUMENT(error, "a tileset's margin, spacing, columns and rows cannot be negative");
    }
    if (!within(desc->offset_x, TWOTRI_MAX_SIDE) || !within(desc->offset_y, TWOTRI_MAX_SIDE)) {
        return FAIL_ARGUMENT(error, "the tile offset (%d, %d) is more than %d pixels", desc->offset_x, desc->offset_y,
                             TWOTRI_MAX_SIDE);
    }
    return (unsigned)desc->object_alignment <= TWOTRI_ALIGN_BOTTOM_RIGHT ||
           FAIL_ARGUMENT(error, "%d is not an object alignment", (int)desc->object_alignment);
}

static int32_t tiles_along(int32_t given, int64_t image_side, int64_t tile_side, const twotri_tileset_desc *desc) {
    return given ? given : (int32_t)max64(0, (image_side - desc->margin + desc->spacing) / (tile_side + desc->spacing));
}

static void copy_tile(const twotri_tileset_desc *desc, int64_t column, int64_t row, uint8_t *out) {
    const twotri_image_desc *sheet = &desc->image->desc;
    int64_t left = desc->margin + column * ((int64_t)desc->tile_width + desc->spacing);
    int64_t top = desc->margin + row * ((int64_t)desc->tile_height + desc->spacing);
    for (int64_t y = top; y < top + desc->tile_height; y++) {
        const uint8_t *line = sheet->pixels + (size_t)min64(y, sheet->height - 1) * sheet->stride;
        for (int64_t x = left; x < left + desc->tile_width; x++, out += 4) {
            memcpy(out, line + 4 * min64(x, sheet->width - 1), 4);
        }
    }
}

static void note_tile_size(twotri_tileset *tileset, int32_t width, int32_t height) {
    int64_t shortest = min64(width, height);
    tileset->shortest_side = (int32_t)(tileset->shortest_side ? min64(tileset->shortest_side, shortest) : shortest);
    tileset->longest_side = (int32_t)max64(tileset->longest_side, max64(width, height));
}

static bool cut_sheet(twotri_tileset *tileset, twotri_error *error) {
    twotri_tileset_desc *desc = &tileset->desc;
    desc->columns = tiles_along(desc->columns, desc->image->desc.width, desc->tile_width, desc);
    desc->rows = tiles_along(desc->rows, desc->image->desc.height, desc->tile_height, desc);
    if ((double)desc->columns * desc->rows * desc->tile_width * desc->tile_height >= MAX_SHEET_TEXELS) {
        return FAIL(error, TWOTRI_ERROR_LIMIT, "%dx%d tiles of %dx%d pixels pass the limit of %.0f pixels in a tileset",
                    desc->columns, desc->rows, desc->tile_width, desc->tile_height, MAX_SHEET_TEXELS);
    }
    int32_t count = desc->columns * desc->rows;
    tileset->strip = tti_image_allocate(desc->allocator, desc->tile_width, count * desc->tile_height, error);
    if (!tileset->strip) {
        return false;
    }
    tileset->strip->band_height = desc->tile_height;
    size_t tile_bytes = tileset->strip->desc.stride * (size_t)desc->tile_height;
    for (int32_t id = 0; id < count; id++) {
        copy_tile(desc, id % desc->columns, id / desc->columns, tileset->strip->pixels + (size_t)id * tile_bytes);
    }
    note_tile_size(tileset, desc->tile_width, desc->tile_height);
    tileset->sheet_count = (uint32_t)count;
    tileset->image_bytes = tileset->strip->heap.bytes;
    desc->image = NULL;
    return true;
}

twotri_tileset *twotri_tileset_create(const twotri_tileset_desc *desc, twotri_error *error) {
    twotri_tileset_desc copy = desc ? *desc : (twotri_tileset_desc){0};
    twotri_tileset *tileset =
        check_tileset_desc(&copy, error) ? heap_new_owner(copy.allocator, sizeof *tileset, error) : NULL;
    if (!tileset) {
        return NULL;
    }
    refs_add(&tileset->refs, 1);
    tileset->desc = copy;
    if (!tti_deep_copy(&tileset->heap, NAMED_FIELDS(tileset->desc), &tileset->copies, error) ||
        (copy.image && !cut_sheet(tileset, error))) {
        twotri_tileset_destroy(tileset);
        return NULL;
    }
    return tileset;
}

void twotri_tileset_destroy(twotri_tileset *tileset) {
    if (!tileset || refs_add(&tileset->refs, -1) > 0) {
        return;
    }
    for (size_t i = 0; i < tileset->records.count; i++) {
        image_release(tileset->records.items[i]->desc.image);
        heap_free(&tileset->heap, tileset->records.items[i]->copies);
        heap_free(&tileset->heap, tileset->records.items[i]);
    }
    for (size_t i = 0; i < tileset->wang_sets.count; i++) {
        heap_free(&tileset->heap, tileset->wang_sets.items[i]->copies);
        heap_free(&tileset->heap, tileset->wang_sets.items[i]);
    }
    heap_free(&tileset->heap, tileset->wang_sets.items);
    image_release(tileset->strip);
    heap_free(&tileset->heap, tileset->records.items);
    heap_free(&tileset->heap, tileset->copies);
    heap_free(&tileset->heap, tileset);
}

const twotri_tileset_desc *twotri_tileset_describe(const twotri_tileset *tileset) {
    return &tileset->desc;
}

size_t twotri_tileset_tile_count(const twotri_tileset *tileset) {
    return tileset->strip ? tileset->sheet_count : tileset->records.count;
}

uint32_t twotri_tileset_tile_id(const twotri_tileset *tileset, size_t index) {
    if (index >= twotri_tileset_tile_count(tileset)) {
        return UINT32_MAX;
    }
    return tileset->strip ? (uint32_t)index : tileset->records.items[index]->id;
}

static size_t record_position(const twotri_tileset *tileset, uint32_t id) {
    size_t position = 0;
    BINARY_SEARCH(position, tileset->records.count, tileset->records.items[position]->id < id);
    return position;
}

struct tile_record *tti_tileset_record(const twotri_tileset *tileset, uint32_t id) {
    size_t position = record_position(tileset, id);
    bool found = position < tileset->records.count && tileset->records.items[position]->id == id;
    return found ? tileset->records.items[position] : NULL;
}

struct subimage tti_tile_subimage(const twotri_tileset *tileset, uint32_t id) {
    if (id < tileset->sheet_count) {
        int32_t height = tileset->desc.tile_height;
        return (struct subimage){tileset->strip, {0, (int32_t)id * height, tileset->desc.tile_width, height}};
    }
    const struct tile_record *record = tti_tileset_record(tileset, id);
    return record ? (struct subimage){record->desc.image, record->desc.source} : (struct subimage){0};
}

bool twotri_tileset_get_tile(const twotri_tileset *tileset, uint32_t id, twotri_tile_desc *desc) {
    struct subimage subimage = tti_tile_subimage(tileset, id);
    if (!subimage.image) {
        return false;
    }
    const struct tile_record *record = tti_tileset_record(tileset, id);
    *desc = record ? record->desc : (twotri_tile_desc){.class_name = ""};
    desc->image = subimage.image;
    desc->source = subimage.source;
    return true;
}

static bool check_tile(const twotri_tileset *tileset, uint32_t id, twotri_tile_desc *desc, twotri_error *error) {
    if (tileset->strip ? id >= tileset->sheet_count : id >= TWOTRI_TILE_ID_MASK) {
        return FAIL_ARGUMENT(error, "tileset \"%s\" has no tile %u", tileset->desc.name, id);
    }
    for (size_t i = 0; desc->frames && i < desc->frame_count; i++) {
        if (desc->frames[i].id != id && !tti_tile_subimage(tileset, desc->frames[i].id).image) {
            return FAIL_ARGUMENT(error, "frame %zu of tile %u is tile %u, which tileset \"%s\" does not have", i, id,
                                 desc->frames[i].id, tileset->desc.name);
        }
    }
    if (tileset->strip) {
        desc->image = NULL;
        return true;
    }
    return desc->image ? tti_image_check_source(desc->image, &desc->source, error)
                       : FAIL_ARGUMENT(error, "tile %u of collection \"%s\" needs an image", id, tileset->desc.name);
}

static struct tile_record *insert_record(twotri_tileset *tileset, uint32_t id) {
    if (!ARRAY_RESERVE(&tileset->heap, tileset->records, tileset->records.count + 1)) {
        return NULL;
    }
    struct tile_record *record = heap_zeroed(&tileset->heap, 1, sizeof *record);
    if (record) {
        size_t position = record_position(tileset, id);
        ARRAY_INSERT(tileset->records, position, record);
        record->id = id;
    }
    return record;
}

/// A collection's tile counts for the pixels that it shows, since many may share one image.
static size_t shown_bytes(const twotri_tile_desc *desc) {
    return desc->image ? (size_t)desc->source.width * (size_t)desc->source.height * 4 : 0;
}

static bool looks_the_same(const twotri_tile_desc *a, const twotri_tile_desc *b) {
    return a->image == b->image && (!a->image || memcmp(&a->source, &b->source, sizeof a->source) == 0) &&
           a->frame_count == b->frame_count &&
           (!a->frame_count || memcmp(a->frames, b->frames, a->frame_count * sizeof *a->frames) == 0);
}

bool twotri_tileset_set_tile(twotri_tileset *tileset, uint32_t id, const twotri_tile_desc *desc, twotri_error *error) {
    twotri_tile_desc copy = desc ? *desc : (twotri_tile_desc){0};
    void *copies = NULL;
    if (!check_tile(tileset, id, &copy, error) ||
        !tti_deep_copy(&tileset->heap, (struct pointer_fields){.tile = &copy}, &copies, error)) {
        return false;
    }
    struct tile_record *record = tti_tileset_record(tileset, id);
    record = record ? record : insert_record(tileset, id);
    if (!record) {
        heap_free(&tileset->heap, copies);
        return fail_memory(error);
    }
    if (!looks_the_same(&record->desc, &copy)) {
        tileset->revision++;
        record->own_image = NULL;
    }
    if (copy.image) {
        note_tile_size(tileset, copy.source.width, copy.source.height);
    }
    tileset->image_bytes += shown_bytes(&copy) - shown_bytes(&record->desc);
    image_retain(copy.image);
    image_release(record->desc.image);
    heap_free(&tileset->heap, record->copies);
    record->desc = copy;
    record->copies = copies;
    return true;
}
