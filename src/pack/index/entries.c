#include "pack/index/entries.h"

#include "layout.h"

#define ENTRY_FLIPS (TT_ENTRY_FLIP_X | TT_ENTRY_FLIP_Y | TT_ENTRY_FLIP_DIAGONAL)

_Static_assert(TT_ENTRY_FLIP_X == TWOTRI_FLIP_X && TT_ENTRY_FLIP_Y == TWOTRI_FLIP_Y &&
                   TT_ENTRY_FLIP_DIAGONAL == TWOTRI_FLIP_DIAGONAL,
               "flip bits are copied from tile to entry");

struct writer {
    const struct palette *palette;
    struct refill *refill;
    bool as_numbers, one_layer;
    uint32_t rank;
    size_t opaque_count;
    uint8_t depths[PAGE_BINS]; ///< How many entries each bin has so far.
};

static inline uint32_t make_entry(struct palette_slot slot, twotri_tile tile, bool as_numbers) {
    uint32_t word = as_numbers ? slot.number : slot.entry & ~SLOT_OPAQUE;
    return word ? word | (tile & ENTRY_FLIPS) : 0;
}

/// `phases` may be NULL.
static inline struct palette_slot slot_of(const struct palette *palette, const twotri_tile *tiles,
                                          const uint32_t *phases, size_t i) {
    struct palette_slot slot = palette_slot(palette, tiles[i]);
    uint32_t ahead = phases && slot.entry ? phases[i] % palette->tiles.items[slot.number - 1].phases : 0;
    return (struct palette_slot){slot.entry + ahead, slot.number + ahead};
}

static void note_animations(const struct writer *writer, const twotri_tile *tiles, const uint32_t *phases, size_t count,
                            size_t x, size_t y) {
    struct refill *refill = writer->refill;
    for (size_t i = 0; i < count; i++) {
        uint32_t number = slot_of(writer->palette, tiles, phases, i).number;
        refill_note_animations(refill, box_at(refill->units.x0 + (int64_t)(x + i), refill->units.y0 + (int64_t)y),
                               number ? writer->palette->tiles.items[number - 1].animation : 0);
    }
}

static inline void write_row(struct writer *writer, const twotri_tile *tiles, const uint32_t *phases, size_t count,
                             size_t x, size_t y) {
    const struct palette palette = {.ids = writer->palette->ids,
                                    .slots = writer->palette->slots,
                                    .tiles = writer->palette->tiles}; // No write can alias.
    const bool as_numbers = writer->as_numbers;
    uint32_t *row = writer->refill->words + y * writer->refill->row_words;
    uint32_t opaque_count = 0, all = 0;
    if (writer->one_layer) {
        for (size_t i = 0; i < count; i++) {
            struct palette_slot slot = slot_of(&palette, tiles, phases, i);
            row[x + i] = make_entry(slot, tiles[i], as_numbers);
            opaque_count += slot.entry / SLOT_OPAQUE;
            all |= slot.entry;
        }
    } else {
        const uint32_t rank = writer->rank << TT_ENTRY_RANK_SHIFT;
        const size_t plane_words = writer->refill->plane_words;
        uint8_t *depths = writer->depths + y * INDEX_PAGE + x;
        for (size_t i = 0; i < count; i++) {
            struct palette_slot slot = slot_of(&palette, tiles, phases, i);
            uint32_t entry = make_entry(slot, tiles[i], as_numbers);
            // An empty cell writes its 0 too, where the next entry will go: that is cheaper than a branch.
            row[depths[i] / 4U * plane_words + (x + i) * 4 + depths[i] % 4U] = entry ? entry | rank : 0;
            depths[i] = (uint8_t)(depths[i] + (entry != 0));
            opaque_count += slot.entry / SLOT_OPAQUE;
            all |= slot.entry;
        }
    }
    writer->opaque_count += opaque_count;
    writer->refill->nonempty |= all != 0;
    if (all & TT_ENTRY_ANIMATED && !as_numbers) {
        note_animations(writer, tiles, phases, count, x, y);
    }
}

static void write_layer(struct writer *writer, const struct pass_layer *member) {
    const struct layer *layer = member->layer;
    struct box units = writer->refill->units;
    struct repeat_cursor repeat = tti_repeats_in(
        layer, box_intersection(units, box_divided(member->clip, layer->grid.width, layer->grid.height)));
    while (tti_repeats_next(&repeat)) {
        struct chunk_cursor cursor = tti_chunks_in(&layer->chunks, repeat.stored);
        for (const struct chunk *chunk = tti_chunks_next(&cursor); chunk; chunk = tti_chunks_next(&cursor)) {
            struct box part = box_intersection(chunk_box(chunk), repeat.stored);
            const uint32_t *phases = chunk->planes[PLANE_PHASE].words;
            for (int64_t y = part.y0; chunk->filled && y < part.y1; y++) {
                size_t first = chunk_index(chunk, part.x0, y);
                write_row(writer, chunk->tiles + first, phases ? phases + first : NULL, (size_t)box_width(part),
                          (size_t)(part.x0 + repeat.shift.x - units.x0), (size_t)(y + repeat.shift.y - units.y0));
            }
        }
    }
}

void tti_pack_entries(const struct pass *pass, struct refill *refill, bool as_numbers) {
    struct writer writer = {
        .palette = &pass->palette, .refill = refill, .as_numbers = as_numbers, .one_layer = pass->layers.count == 1};
    size_t row_bytes = (size_t)box_width(refill->units) * texel_words(entry_format(pass)) * sizeof(uint32_t);
    for (size_t plane = 0; plane < (size_t)entry_planes(pass); plane++) {
        for (size_t y = 0; y < (size_t)box_height(refill->units); y++) {
            memset(refill->words + plane * refill->plane_words + y * refill->row_words, 0, row_bytes);
        }
    }
    for (size_t rank = pass->layers.count; rank-- > 0;) {
        writer.rank = (uint32_t)rank;
        writer.opaque_count = 0;
        if (pass->layers.items[rank].layer) {
            write_layer(&writer, &pass->layers.items[rank]);
        }
    }
    refill->opaque = (double)writer.opaque_count == box_area(refill->units);
}
