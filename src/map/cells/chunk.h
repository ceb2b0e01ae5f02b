// A tile layer's sparse storage, and the record of its edits that scenes read.
#ifndef TWOTRI_MAP_CHUNK_H
#define TWOTRI_MAP_CHUNK_H

#include "base/heap.h"
#include "base/numbers.h"

enum { CHUNK_SIDE = 32, CHUNK_CELLS = CHUNK_SIDE * CHUNK_SIDE, EDIT_LOG_LENGTH = 8 };

#define ALL_CELLS ((struct box){-TWOTRI_MAX_CELL, -TWOTRI_MAX_CELL, TWOTRI_MAX_CELL + 1, TWOTRI_MAX_CELL + 1})

struct edit {
    uint64_t revision;
    twotri_area cells; ///< Within one chunk.
};

/// A word for each cell, 0 by default; allocated while any is not.
struct plane {
    uint32_t *words;
    size_t filled;
};

enum plane_kind { PLANE_TINT, PLANE_VALUE, PLANE_PHASE, PLANE_KINDS };

struct chunk {
    struct xy corner; ///< Its first cell.
    struct chunk *newer, *older;
    /// The latest edits, newest first. The last also covers all older ones, so a reader is never told too little.
    struct edit log[EDIT_LOG_LENGTH];
    struct plane planes[PLANE_KINDS];
    ARRAY(twotri_block) blocks; ///< Those with a z other than 0, by y, x and z.
    ARRAY(twotri_loose_tile) loose;
    size_t filled;
    twotri_tile tiles[CHUNK_CELLS];
};

struct chunks {
    struct chunk **slots; ///< A hash table with linear probing.
    size_t count, capacity;
    struct chunk *newest; ///< All chunks, by their last edit: a scene reads only as far as it is behind.
    struct box bounds;    ///< Round every cell that has been edited since the layer was last without chunks.
    /// What freed chunks had held, oldest first. It remembers as many as the layer has ever had at once, or more.
    ARRAY(struct edit) freed;
    uint64_t forgotten; ///< The revision of the newest that it no longer remembers.
};

/// Visits the chunks that touch a box of cells, in no set order, in time that follows the smaller of the two.
struct chunk_cursor {
    const struct chunks *chunks;
    struct box cells, range;
    struct xy at;
    struct chunk *next;
    bool by_list;
};

struct chunk_cursor tti_chunks_in(const struct chunks *chunks, struct box cells);
/// NULL after the last. The chunk that it returns may be freed before the next call.
struct chunk *tti_chunks_next(struct chunk_cursor *cursor);
/// The chunk that holds the cell, or NULL.
struct chunk *tti_chunks_find(const struct chunks *chunks, int64_t x, int64_t y);
/// Makes the chunk if need be. NULL if out of memory.
struct chunk *tti_chunks_need(struct heap *heap, struct chunks *chunks, int64_t x, int64_t y);
void tti_chunks_touch(struct chunks *chunks, struct chunk *chunk, struct box cells, uint64_t revision);
/// Frees the chunks in the box that hold nothing. `revision` is that of the layer's latest edit.
void tti_chunks_prune(struct heap *heap, struct chunks *chunks, struct box cells, uint64_t revision);
void tti_chunks_free(struct heap *heap, struct chunks *chunks);

static inline struct box chunk_box(const struct chunk *chunk) {
    return (struct box){chunk->corner.x, chunk->corner.y, chunk->corner.x + CHUNK_SIDE, chunk->corner.y + CHUNK_SIDE};
}

static inline size_t chunk_index(const struct chunk *chunk, int64_t x, int64_t y) {
    return (size_t)((y - chunk->corner.y) * CHUNK_SIDE + (x - chunk->corner.x));
}

static inline uint32_t chunk_word(const struct chunk *chunk, enum plane_kind kind, int64_t x, int64_t y) {
    return chunk && chunk->planes[kind].words ? chunk->planes[kind].words[chunk_index(chunk, x, y)] : 0;
}

/// A tint as a word: its complement, so that 0 is no tint.
static inline uint32_t tint_to_word(twotri_color tint) {
    return ~((uint32_t)tint.r | (uint32_t)tint.g << 8 | (uint32_t)tint.b << 16 | (uint32_t)tint.a << 24);
}

static inline twotri_color word_to_tint(uint32_t word) {
    word = ~word;
    return (twotri_color){(uint8_t)word, (uint8_t)(word >> 8), (uint8_t)(word >> 16), (uint8_t)(word >> 24)};
}

#endif
