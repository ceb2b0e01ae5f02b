// Packing a pass whose tiles all fill their cells, so that a bin is a cell.
#include "pack/pass.h"

#define ENTRY_FLIPS (TT_ENTRY_FLIP_X | TT_ENTRY_FLIP_Y | TT_ENTRY_FLIP_DIAGONAL)

_Static_assert(TT_ENTRY_FLIP_X == TWOTRI_FLIP_X && TT_ENTRY_FLIP_Y == TWOTRI_FLIP_Y &&
                   TT_ENTRY_FLIP_DIAGONAL == TWOTRI_FLIP_DIAGONAL,
               "flip bits are copied from tile to entry");

struct writer {
    struct palette palette; ///< A copy, which the compiler knows that no write can change.
    struct filling *filling;
    bool indexes, plain;
    uint32_t rank;
    size_t opaque_count;
    uint8_t depths[PAGE_BINS];
};

static inline uint32_t make_entry(struct palette_slot slot, twotri_tile tile, bool indexes) {
    uint32_t word = indexes ? slot.index : slot.entry & ~PALETTE_OPAQUE;
    return word ? word | (tile & ENTRY_FLIPS) : 0;
}

static void write_row(struct writer *writer, const twotri_tile *tiles, size_t count, size_t x, size_t y) {
    const struct palette palette = writer->palette;
    const bool indexes = writer->indexes;
    uint32_t *row = writer->filling->words + y * writer->filling->row_words;
    size_t opaque_count = 0;
    if (writer->plain) {
        for (size_t i = 0; i < count; i++) {
            struct palette_slot slot = palette_slot(&palette, tiles[i]);
            row[x + i] = make_entry(slot, tiles[i], indexes);
            opaque_count += slot.entry / PALETTE_OPAQUE;
        }
    } else {
        const uint32_t rank = writer->rank << TT_ENTRY_RANK_SHIFT;
        const size_t plane_words = writer->filling->plane_words;
        uint8_t *depths = writer->depths + y * BIN_PAGE + x;
        for (size_t i = 0; i < count; i++) {
            struct palette_slot slot = palette_slot(&palette, tiles[i]);
            uint32_t entry = make_entry(slot, tiles[i], indexes);
            // An empty cell writes its 0 too, where the next entry will go: that is cheaper than a branch.
            row[depths[i] / 4U * plane_words + (x + i) * 4 + depths[i] % 4U] = entry ? entry | rank : 0;
            depths[i] = (uint8_t)(depths[i] + (entry != 0));
            opaque_count += slot.entry / PALETTE_OPAQUE;
        }
    }
    writer->opaque_count += opaque_count;
}

static void write_layer(struct writer *writer, const struct layer *layer) {
    struct box units = writer->filling->units;
    struct repeat_cursor repeat = tti_repeats_in(layer, units);
    while (tti_repeats_next(&repeat)) {
        struct chunk_cursor cursor = tti_chunks_in(&layer->chunks, repeat.stored);
        for (const struct chunk *chunk = tti_chunks_next(&cursor); chunk; chunk = tti_chunks_next(&cursor)) {
            struct box part = box_intersection(chunk_box(chunk), repeat.stored);
            for (int64_t y = part.y0; chunk->filled && y < part.y1; y++) {
                write_row(writer, chunk->tiles + chunk_index(chunk, part.x0, y), (size_t)box_width(part),
                          (size_t)(part.x0 + repeat.shift.x - units.x0), (size_t)(y + repeat.shift.y - units.y0));
            }
        }
    }
}

void tti_fill_entries(const struct pass *pass, struct filling *filling, bool indexes) {
    struct writer writer = {.palette = pass->palette,
                            .filling = filling,
                            .indexes = indexes,
                            .plain = pass->form.lookup == TT_LOOKUP_PLAIN};
    size_t row_bytes = (size_t)box_width(filling->units) * texel_bytes(writer.plain ? TEXEL_WORD : TEXEL_FOUR_WORDS);
    for (size_t plane = 0; plane < (size_t)pass_planes(pass); plane++) {
        for (size_t y = 0; y < (size_t)box_height(filling->units); y++) {
            memset(filling->words + plane * filling->plane_words + y * filling->row_words, 0, row_bytes);
        }
    }
    for (size_t rank = pass->layers.count; rank-- > 0;) {
        writer.rank = (uint32_t)rank;
        writer.opaque_count = 0;
        write_layer(&writer, pass->layers.items[rank].layer);
    }
    filling->opaque = (double)writer.opaque_count == box_area(filling->units);
}
