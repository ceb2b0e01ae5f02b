#include "pack/index/pieces.h"

#include "layout.h"

static bool shows_in(const uint8_t *alpha, struct strides strides, struct box box) {
    for (int64_t y = box.y0; y < box.y1; y++) {
        for (int64_t x = box.x0; x < box.x1; x++) {
            if (alpha[4 * (strides.first + x * strides.right + y * strides.down)]) {
                return true;
            }
        }
    }
    return false;
}

/// Most of an isometric tile's rectangle is transparent, and every piece left out is three fetches saved.
static struct box trim(struct subimage picture, struct strides strides, struct box box) {
    const uint8_t *alpha = subimage_texel(picture, 0, 0) + 3;
    while (box.y0 < box.y1 && !shows_in(alpha, strides, (struct box){box.x0, box.y0, box.x1, box.y0 + 1})) {
        box.y0++;
    }
    while (box.y0 < box.y1 && !shows_in(alpha, strides, (struct box){box.x0, box.y1 - 1, box.x1, box.y1})) {
        box.y1--;
    }
    while (!box_is_empty(box) && !shows_in(alpha, strides, (struct box){box.x0, box.y0, box.x0 + 1, box.y1})) {
        box.x0++;
    }
    while (!box_is_empty(box) && !shows_in(alpha, strides, (struct box){box.x1 - 1, box.y0, box.x1, box.y1})) {
        box.x1--;
    }
    return box;
}

/// Writes the piece as the shader reads it.
static void encode_piece(struct packer *packer, const struct pass *pass, struct pieces *pieces, size_t index) {
    const struct piece *piece = &pieces->list.items[index];
    const struct palette_tile *tile = &pass->palette.tiles.items[piece->tile];
    const struct placement *placement = pass_placement(packer, pass, piece->key.tile, piece->key.rank);
    struct affine to_texels = piece_to_frame(pass, piece, placement, tile->shown);
    int32_t stride = tile->shown.image->desc.width;
    struct table *table = &pieces->table;
    size_t first = index * TT_PIECE_TEXELS;
    double color[4];
    piece_color(pass, piece, color);
    tti_table_set(table, first + TT_PIECE_COLOR, float_words(color[0], color[1], color[2], color[3]));
    tti_table_set(table, first + TT_PIECE_ORDER,
                  whole_words(piece->key.rank, piece_depth(packer->map, piece), piece->key.z, piece->key.loose));
    if (!placement->warped) {
        struct strides strides = whole_strides(to_texels, stride);
        tti_table_set(
            table, first + TT_PIECE_PICTURE,
            whole_words(tile->address + strides.first, pair_word(strides.right, strides.down), piece->clip, 0));
        return;
    }
    twotri_area size = tile->shown.source;
    twotri_point whole = {floor(to_texels.x), floor(to_texels.y)};
    tti_table_set(table, first + TT_PIECE_PICTURE,
                  whole_words(tile->address, pair_word(size.width, size.height), piece->clip, stride));
    tti_table_set(table, first + TT_PIECE_MATRIX, float_words(to_texels.xu, to_texels.yu, to_texels.xv, to_texels.yv));
    tti_table_set(table, first + TT_PIECE_CORNER,
                  float_words(whole.x, whole.y, to_texels.x - whole.x, to_texels.y - whole.y));
}

/// For two more pieces, besides piece 0.
static bool make_room(struct heap *heap, struct pieces *pieces) {
    size_t count = pieces->list.count + 3;
    pieces->table.texture.format = TEXEL_FOUR_WORDS;
    if (!ARRAY_RESERVE(heap, pieces->list, count) || !tti_table_extend(heap, &pieces->table, count * TT_PIECE_TEXELS)) {
        return false;
    }
    if (!pieces->list.count) {
        pieces->list.items[pieces->list.count++] = (struct piece){0};
    }
    if (4 * count > pieces->slots.count) {
        size_t slots = pieces->slots.count ? 2 * pieces->slots.count : 64;
        if (!ARRAY_RESERVE(heap, pieces->slots, slots)) {
            return false;
        }
        memset(pieces->slots.items, 0, (pieces->slots.count = slots) * sizeof *pieces->slots.items);
        for (uint32_t index = 1; index < pieces->list.count; index++) {
            if (pieces->list.items[index].key.tile) {
                *pieces_slot(pieces, &pieces->list.items[index].key) = index;
            }
        }
    }
    return true;
}

bool tti_pieces_add(struct packer *packer, const struct pass *pass, struct pieces *pieces, const struct piece_key *key,
                    uint32_t *index) {
    if (!make_room(packer->heap, pieces)) {
        return out_of_memory(packer);
    }
    const struct placement *placement = pass_placement(packer, pass, key->tile, key->rank);
    const struct palette_tile *tile = &pass->palette.tiles.items[placement->index + key->phase];
    struct xy bin = pass->layout.bin;
    struct box box = box_intersection(box_moved(placement->box, key->x, key->y),
                                      (struct box){key->cut[0], key->cut[1], bin.x - key->cut[2], bin.y - key->cut[3]});
    if (!pieces->untrimmed && !placement->warped && !tile->animation) {
        struct affine to_texels = placement_to_texels(placement, (struct xy){key->x, key->y});
        box = trim(tile->own, whole_strides(to_texels, tile->own.image->desc.width), box);
    }
    uint32_t clip = (uint32_t)box.x0 | (uint32_t)box.y0 << 8 | (uint32_t)(box_width(box) - 1) << 16 |
                    (uint32_t)(box_height(box) - 1) << 24;
    *index = *pieces_slot(pieces, key) = (uint32_t)pieces->list.count;
    pieces->list.items[pieces->list.count++] =
        (struct piece){*key, clip, placement->index + key->phase, !box_is_empty(box), tile->animation};
    if (placement->warped) {
        pieces->list.items[pieces->list.count++] = (struct piece){0};
    }
    pieces->shown_count += !box_is_empty(box);
    encode_piece(packer, pass, pieces, *index);
    return true;
}

void tti_pieces_refresh(struct packer *packer, const struct pass *pass, struct pieces *pieces, animation_set animations,
                        bool all) {
    for (size_t index = 0; index < pieces->list.count; index++) {
        if (pieces->list.items[index].shows && (all || pieces->list.items[index].animation & animations)) {
            encode_piece(packer, pass, pieces, index);
        }
    }
}

void tti_pieces_free(struct packer *packer, struct pieces *pieces) {
    heap_free(packer->heap, pieces->list.items);
    heap_free(packer->heap, pieces->slots.items);
    tti_table_free(packer->heap, packer->device, &pieces->table);
    *pieces = (struct pieces){.untrimmed = pieces->untrimmed};
}
