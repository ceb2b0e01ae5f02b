#include "map/cells/chunk.h"

enum { FEWEST_FREED = 32 };

static struct xy corner_of(int64_t x, int64_t y) {
    return (struct xy){x - floor_mod(x, CHUNK_SIDE), y - floor_mod(y, CHUNK_SIDE)};
}

static size_t home_slot(const struct chunks *chunks, struct xy corner) {
    return hash_xy(corner) & (chunks->capacity - 1);
}

/// The chunk's slot, or the free one where it would go.
static size_t find_chunk_slot(const struct chunks *chunks, struct xy corner) {
    size_t slot = home_slot(chunks, corner);
    while (chunks->slots[slot] &&
           (chunks->slots[slot]->corner.x != corner.x || chunks->slots[slot]->corner.y != corner.y)) {
        slot = (slot + 1) & (chunks->capacity - 1);
    }
    return slot;
}

struct chunk *tti_chunks_find(const struct chunks *chunks, int64_t x, int64_t y) {
    return chunks->count ? chunks->slots[find_chunk_slot(chunks, corner_of(x, y))] : NULL;
}

static bool grow_table(struct heap *heap, struct chunks *chunks) {
    size_t capacity = chunks->capacity ? chunks->capacity * 2 : 8;
    struct chunk **slots = heap_zeroed(heap, capacity, sizeof *slots);
    // Reserved now, so that freeing a chunk cannot fail.
    if (!slots || !ARRAY_RESERVE(heap, chunks->freed, capacity > FEWEST_FREED ? capacity : FEWEST_FREED)) {
        heap_free(heap, slots);
        return false;
    }
    heap_free(heap, chunks->slots);
    chunks->slots = slots;
    chunks->capacity = capacity;
    for (struct chunk *chunk = chunks->newest; chunk; chunk = chunk->older) {
        slots[find_chunk_slot(chunks, chunk->corner)] = chunk;
    }
    return true;
}

static void link_as_newest(struct chunks *chunks, struct chunk *chunk) {
    chunk->newer = NULL;
    chunk->older = chunks->newest;
    if (chunk->older) {
        chunk->older->newer = chunk;
    }
    chunks->newest = chunk;
}

static void unlink_chunk(struct chunks *chunks, struct chunk *chunk) {
    *(chunk->newer ? &chunk->newer->older : &chunks->newest) = chunk->older;
    if (chunk->older) {
        chunk->older->newer = chunk->newer;
    }
}

struct chunk *tti_chunks_need(struct heap *heap, struct chunks *chunks, int64_t x, int64_t y) {
    struct chunk *chunk = tti_chunks_find(chunks, x, y);
    if (chunk || (chunks->count * 2 >= chunks->capacity && !grow_table(heap, chunks))) {
        return chunk;
    }
    chunk = heap_zeroed(heap, 1, sizeof *chunk);
    if (chunk) {
        chunk->corner = corner_of(x, y);
        // The list must stay in order of revision, though this chunk has no edit yet.
        chunk->log[0].revision = chunks->newest ? chunks->newest->log[0].revision : 0;
        chunks->slots[find_chunk_slot(chunks, chunk->corner)] = chunk;
        chunks->count++;
        link_as_newest(chunks, chunk);
    }
    return chunk;
}

void tti_chunks_touch(struct chunks *chunks, struct chunk *chunk, struct box cells, uint64_t revision) {
    struct edit *last = &chunk->log[EDIT_LOG_LENGTH - 1];
    struct box oldest = box_of_area(last->cells);
    memmove(chunk->log + 1, chunk->log, (EDIT_LOG_LENGTH - 1) * sizeof *last);
    last->cells = area_of_box(box_union(box_of_area(last->cells), oldest));
    chunk->log[0] = (struct edit){revision, area_of_box(cells)};
    chunks->bounds = box_union(chunks->bounds, cells);
    unlink_chunk(chunks, chunk);
    link_as_newest(chunks, chunk);
}

static void free_chunk(struct heap *heap, struct chunk *chunk) {
    for (size_t kind = 0; kind < PLANE_KINDS; kind++) {
        heap_free(heap, chunk->planes[kind].words);
    }
    heap_free(heap, chunk->blocks.items);
    heap_free(heap, chunk->loose.items);
    heap_free(heap, chunk);
}

static void remove_chunk(struct heap *heap, struct chunks *chunks, struct chunk *chunk) {
    size_t mask = chunks->capacity - 1;
    size_t hole = find_chunk_slot(chunks, chunk->corner);
    for (size_t slot = (hole + 1) & mask; chunks->slots[slot]; slot = (slot + 1) & mask) {
        if (((slot - home_slot(chunks, chunks->slots[slot]->corner)) & mask) >= ((slot - hole) & mask)) {
            chunks->slots[hole] = chunks->slots[slot];
            hole = slot;
        }
    }
    chunks->slots[hole] = NULL;
    chunks->count--;
    unlink_chunk(chunks, chunk);
    free_chunk(heap, chunk);
}

/// A chunk's log goes with it, so what it said is kept here.
static void remember_freed(struct chunks *chunks, const struct chunk *chunk, uint64_t revision) {
    struct box cells = {0};
    for (size_t i = 0; i < EDIT_LOG_LENGTH; i++) {
        cells = box_union(cells, box_of_area(chunk->log[i].cells));
    }
    if (box_is_empty(cells)) {
        return;
    }
    if (chunks->freed.count == chunks->freed.capacity) {
        size_t half = chunks->freed.count / 2;
        chunks->forgotten = chunks->freed.items[half - 1].revision;
        chunks->freed.count -= half;
        memmove(chunks->freed.items, chunks->freed.items + half, chunks->freed.count * sizeof *chunks->freed.items);
    }
    chunks->freed.items[chunks->freed.count++] = (struct edit){revision, area_of_box(cells)};
}

static bool holds_nothing(const struct chunk *chunk) {
    size_t held = chunk->filled + chunk->blocks.count + chunk->loose.count;
    for (size_t kind = 0; kind < PLANE_KINDS; kind++) {
        held += chunk->planes[kind].filled;
    }
    return !held;
}

void tti_chunks_prune(struct heap *heap, struct chunks *chunks, struct box cells, uint64_t revision) {
    struct chunk_cursor cursor = tti_chunks_in(chunks, cells);
    for (struct chunk *chunk = tti_chunks_next(&cursor); chunk; chunk = tti_chunks_next(&cursor)) {
        if (holds_nothing(chunk)) {
            remember_freed(chunks, chunk, revision);
            remove_chunk(heap, chunks, chunk);
        }
    }
    if (!chunks->count) {
        heap_free(heap, chunks->slots);
        chunks->slots = NULL;
        chunks->capacity = 0;
        chunks->bounds = (struct box){0};
    }
}

void tti_chunks_free(struct heap *heap, struct chunks *chunks) {
    for (size_t slot = 0; slot < chunks->capacity; slot++) {
        if (chunks->slots[slot]) {
            free_chunk(heap, chunks->slots[slot]);
        }
    }
    heap_free(heap, chunks->slots);
    heap_free(heap, chunks->freed.items);
}

struct chunk_cursor tti_chunks_in(const struct chunks *chunks, struct box cells) {
    struct box range = box_divided(cells, CHUNK_SIDE, CHUNK_SIDE);
    return (struct chunk_cursor){.chunks = chunks,
                                 .cells = cells,
                                 .range = range,
                                 .at = {range.x0, range.y0},
                                 .next = chunks->newest,
                                 .by_list = box_area(range) > (double)chunks->count};
}

struct chunk *tti_chunks_next(struct chunk_cursor *cursor) {
    while (cursor->by_list && cursor->next) {
        struct chunk *chunk = cursor->next;
        cursor->next = chunk->older;
        if (!box_is_empty(box_intersection(chunk_box(chunk), cursor->cells))) {
            return chunk;
        }
    }
    while (!cursor->by_list && cursor->at.y < cursor->range.y1) {
        struct chunk *chunk = tti_chunks_find(cursor->chunks, cursor->at.x * CHUNK_SIDE, cursor->at.y * CHUNK_SIDE);
        if (++cursor->at.x == cursor->range.x1) {
            cursor->at = (struct xy){cursor->range.x0, cursor->at.y + 1};
        }
        if (chunk) {
            return chunk;
        }
    }
    return NULL;
}
