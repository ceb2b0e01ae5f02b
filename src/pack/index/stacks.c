#include "pack/index/stacks.h"

#include "layout.h"

#define FREE_NODE 0x80000000U

enum { FIRST_NODES = 64, MOST_RECENT = 1 << 16, SPARE_PIECES = 2048 };

_Static_assert(TT_LONGEST_STACK == TWOTRI_MAX_OVERLAP, "the shader walks any stack that can be packed");

/// Adds some nodes, and puts them on the free list in rising order.
static bool grow(struct heap *heap, struct stacks *stacks) {
    size_t had = stacks->nodes.count, count = had + FIRST_NODES + had / 8;
    stacks->nodes.texture.format = TEXEL_TWO_WORDS;
    if (count >= FREE_NODE || !ARRAY_RESERVE(heap, stacks->refs, count) ||
        !tti_table_extend(heap, &stacks->nodes, count)) {
        return false;
    }
    for (size_t node = had; node < count; node++) {
        stacks->refs.items[node] = FREE_NODE | (node + 1 < count ? (uint32_t)node + 1 : 0);
    }
    stacks->first_free = had ? (uint32_t)had : 1;
    if (stacks->recent.count < MOST_RECENT && stacks->recent.count < 4 * count) {
        size_t slots = stacks->recent.count ? 4 * stacks->recent.count : 4 * FIRST_NODES;
        if (!ARRAY_RESERVE(heap, stacks->recent, slots)) {
            return false;
        }
        // Each old slot stands for several new ones, so what it remembered is still found.
        for (size_t slot = stacks->recent.count; slot < slots; slot++) {
            stacks->recent.items[slot] =
                stacks->recent.count ? stacks->recent.items[slot % stacks->recent.count] : (struct recent_node){0};
        }
        stacks->recent.count = slots;
    }
    return true;
}

/// Replaces the caller's reference to `*stack` by one to a stack with the piece in front. False if out of memory.
static inline bool push_piece(struct heap *heap, struct stacks *stacks, uint32_t *stack, uint32_t piece) {
    if (!stacks->first_free && !grow(heap, stacks)) {
        return false;
    }
    uint32_t next = *stack, *refs = stacks->refs.items, *words = stacks->nodes.words.items;
    uint32_t hash = (uint32_t)hash_xy((struct xy){piece, next});
    struct recent_node *recent = &stacks->recent.items[hash & (stacks->recent.count - 1)];
    size_t node = recent->node;
    if (recent->hash == hash && words[2 * node] == piece && words[2 * node + 1] == next && refs[node] < FREE_NODE) {
        refs[node]++;
        refs[next] -= next != 0;
    } else {
        node = stacks->first_free;
        *recent = (struct recent_node){(uint32_t)node, hash};
        stacks->first_free = refs[node] - FREE_NODE;
        stacks->live_nodes++;
        refs[node] = 1;
        words[2 * node] = piece;
        words[2 * node + 1] = next;
        table_mark_changed(&stacks->nodes, node);
    }
    *stack = (uint32_t)node;
    return true;
}

void tti_stack_release(struct stacks *stacks, uint32_t node) {
    for (; node && --stacks->refs.items[node] == 0; node = node_next(stacks, node)) {
        stacks->refs.items[node] = FREE_NODE | stacks->first_free;
        stacks->first_free = node;
        stacks->live_nodes--;
    }
}

struct stacker {
    struct packer *packer;
    const struct pass *pass;
    struct stacks *stacks;
    struct refill *refill;
    uint16_t lengths[PAGE_BINS];
};

/// `clip` counts from the bin's top left, and overlaps the bin.
static void cut_piece(struct piece_key *key, struct box clip, struct xy bin) {
    const int64_t sides[4] = {clip.x0, clip.y0, bin.x - clip.x1, bin.y - clip.y1};
    for (int i = 0; i < 4; i++) {
        key->cut[i] = (uint8_t)max64(sides[i], 0);
    }
}

static bool stack_tile(struct stacker *stacker, const struct placed_tile *tile, size_t rank) {
    struct packer *packer = stacker->packer;
    struct refill *refill = stacker->refill;
    struct pieces *pieces = &stacker->stacks->pieces;
    const struct placement *placement = pass_placement(packer, stacker->pass, tile->block.tile, rank);
    if (!placement) {
        return true;
    }
    struct xy bin = stacker->pass->layout.bin;
    struct box pixels = box_moved(placement->box, tile->anchor.x, tile->anchor.y),
               clip = stacker->pass->layers.items[rank].clip;
    struct box bins =
        box_intersection(pass_bins_of_pixels(stacker->pass, box_intersection(pixels, clip)), refill->units);
    bool is_cut = !box_contains(clip, pixels);
    uint32_t index = pass_tile_index(stacker->pass, placement, tile->phase);
    struct piece_key key = {tile->block.tile,
                            0,
                            0,
                            tile->tint,
                            (uint16_t)rank,
                            (int16_t)tile->block.z,
                            tile->loose,
                            (uint16_t)(index - placement->index),
                            {0}};
    for (int64_t y = bins.y0; y < bins.y1; y++) {
        for (int64_t x = bins.x0; x < bins.x1; x++) {
            size_t row = (size_t)(y - refill->units.y0), column = (size_t)(x - refill->units.x0);
            uint32_t piece = 0;
            key.x = (int32_t)(tile->anchor.x - x * bin.x);
            key.y = (int32_t)(tile->anchor.y - y * bin.y);
            if (is_cut) {
                cut_piece(&key, box_moved(clip, -x * bin.x, -y * bin.y), bin);
            }
            if (!pieces_find(packer, stacker->pass, pieces, &key, &piece)) {
                return false;
            }
            if (!pieces->list.items[piece].shows) {
                continue;
            }
            if (++stacker->lengths[row * INDEX_PAGE + column] > TWOTRI_MAX_OVERLAP) {
                return FAIL(packer->error, TWOTRI_ERROR_LIMIT, "more tiles overlap one cell than the limit of %d",
                            TWOTRI_MAX_OVERLAP);
            }
            if (!push_piece(packer->heap, stacker->stacks, &refill->words[row * refill->row_words + column], piece)) {
                return out_of_memory(packer);
            }
            refill->nonempty = true;
        }
    }
    refill_note_animations(refill, bins, stacker->pass->palette.tiles.items[index].animation);
    return true;
}

bool tti_pack_stacks(struct packer *packer, const struct pass *pass, struct stacks *stacks, struct refill *refill) {
    struct stacker stacker = {packer, pass, stacks, refill, {0}};
    for (size_t y = 0; y < (size_t)box_height(refill->units); y++) {
        memset(refill->words + y * refill->row_words, 0, (size_t)box_width(refill->units) * sizeof *refill->words);
    }
    for (size_t rank = 0; rank < pass->layers.count; rank++) {
        if (!tti_pass_walk(packer, pass, rank, pass_pixels_of_bins(pass, refill->units), true)) {
            return false;
        }
        const sort_list *order = &packer->walk.order;
        for (size_t i = 0; i < order->count; i++) {
            size_t next = blend_reads_backdrop(pass->blend) ? order->count - 1 - i : i;
            if (!stack_tile(&stacker, &packer->walk.tiles.items[order->items[next].index], rank)) {
                return false;
            }
        }
    }
    return true;
}

bool tti_stacks_are_wasteful(struct stacks *stacks) {
    // A far level lets go of its stacks at once, so its pieces are measured against those of its first draw.
    stacks->first_pieces = stacks->first_pieces ? stacks->first_pieces : stacks->pieces.shown_count;
    return stacks->pieces.shown_count > 2 * (stacks->live_nodes + stacks->first_pieces) + SPARE_PIECES;
}

bool tti_stacks_upload(struct packer *packer, struct stacks *stacks) {
    // The shader reads node 0 and piece 0 for an empty bin, even if there are no others.
    stacks->pieces.table.texture.format = TEXEL_FOUR_WORDS;
    if ((!stacks->nodes.count && !grow(packer->heap, stacks)) ||
        !tti_table_extend(packer->heap, &stacks->pieces.table, 2 * TT_PIECE_TEXELS)) {
        return out_of_memory(packer);
    }
    return tti_table_upload(packer->device, &stacks->nodes, packer->error) &&
           tti_table_upload(packer->device, &stacks->pieces.table, packer->error);
}

void tti_stacks_free(struct packer *packer, struct stacks *stacks) {
    tti_pieces_free(packer, &stacks->pieces);
    tti_table_free(packer->heap, packer->device, &stacks->nodes);
    heap_free(packer->heap, stacks->refs.items);
    heap_free(packer->heap, stacks->recent.items);
    *stacks = (struct stacks){.pieces = stacks->pieces};
}
