// A piece is the part of a tile that lies in one bin. A map has few distinct ones, however many cells it has, so each
// is stored once, and an animation or a fade rewrites only these.
#ifndef TWOTRI_PACK_PIECES_H
#define TWOTRI_PACK_PIECES_H

#include "pack/passes/pass.h"

struct piece_key {
    twotri_tile tile; ///< 0 for a piece that is only room for the one before.
    int32_t x, y;     ///< The tile's anchor, from the bin's top left.
    uint32_t tint;    ///< See tint_to_word().
    uint16_t rank;
    int16_t z;
    uint16_t loose;
    uint16_t phase; ///< How many tiles it lies past phase 0 in the palette.
    uint8_t cut[4]; ///< The pixels that its layer's clip takes off the bin's left, top, right and bottom.
};

struct piece {
    struct piece_key key;
    uint32_t clip; ///< See layout.h.
    uint32_t tile; ///< Its index in the palette.
    bool shows;    ///< It is not wholly transparent.
    animation_set animation;
};

/// All zero is empty. Piece 0 shows nothing.
struct pieces {
    ARRAY(struct piece) list;
    ARRAY(uint32_t) slots; ///< A hash table of indexes in `list`.
    struct table table;
    size_t shown_count; ///< Of the pieces that show something, which are those that stacks hold.
    bool untrimmed;     ///< Pieces keep their transparent edges, because tiles get repainted.
};

/// Adds a piece that is not there yet; see pieces_find().
bool tti_pieces_add(struct packer *packer, const struct pass *pass, struct pieces *pieces, const struct piece_key *key,
                    uint32_t *index);
/// Rewrites the pieces of these animations, or all of them, for the pass's present frames and colours.
void tti_pieces_refresh(struct packer *packer, const struct pass *pass, struct pieces *pieces, animation_set animations,
                        bool all);
/// Leaves it empty, but for `untrimmed`.
void tti_pieces_free(struct packer *packer, struct pieces *pieces);

/// One memcmp() of the whole key would stall on `x` and `y`, which the caller has only just stored.
static inline bool piece_keys_equal(const struct piece_key *a, const struct piece_key *b) {
    return a->x == b->x && a->tile == b->tile && a->y == b->y &&
           memcmp(&a->tint, &b->tint, sizeof *a - offsetof(struct piece_key, tint)) == 0;
}

/// The key's slot, which holds 0 if there is no such piece. The table must have slots.
static inline uint32_t *pieces_slot(const struct pieces *pieces, const struct piece_key *key) {
    uint32_t hash = key->tile * 0x9E3779B1U + (uint32_t)key->x * 0x85EBCA6BU + (uint32_t)key->y * 0xC2B2AE35U +
                    (key->tint + key->phase) * 0x27D4EB2FU + pair_word(key->rank, key->z) * 0x165667B1U;
    for (size_t slot = hash ^ hash >> 15;; slot++) {
        uint32_t *index = &pieces->slots.items[slot & (pieces->slots.count - 1)];
        if (!*index || piece_keys_equal(&pieces->list.items[*index].key, key)) {
            return index;
        }
    }
}

/// Gives the piece's index, adding it if need be. Its tile exists.
static inline bool pieces_find(struct packer *packer, const struct pass *pass, struct pieces *pieces,
                               const struct piece_key *key, uint32_t *index) {
    *index = pieces->slots.count ? *pieces_slot(pieces, key) : 0;
    return *index || tti_pieces_add(packer, pass, pieces, key, index);
}

static inline struct box piece_clip(const struct piece *piece) {
    int64_t x = piece->clip & 255U, y = piece->clip >> 8 & 255U;
    return (struct box){x, y, x + (piece->clip >> 16 & 255U) + 1, y + (piece->clip >> 24) + 1};
}

/// From the bin's top left.
static inline int64_t piece_depth(const twotri_map *map, const struct piece *piece) {
    struct xy axis = depth_axis(&map->grid);
    return piece->key.x * axis.x + (piece->key.y + (int64_t)piece->key.z * map->desc.elevation_step) * axis.y;
}

/// What multiplies the piece's straight red, green, blue and alpha.
static inline void piece_color(const struct pass *pass, const struct piece *piece, double color[4]) {
    twotri_color tint = word_to_tint(piece->key.tint);
    const uint8_t tints[4] = {tint.r, tint.g, tint.b, tint.a};
    for (int c = 0; c < 4; c++) {
        color[c] = pass->layers.items[piece->key.rank].color[c] * (tints[c] / 255.0);
    }
}

/// From the bin's pixels to the texels of one of the tile's frames.
static inline struct affine piece_to_frame(const struct pass *pass, const struct piece *piece,
                                           const struct placement *placement, struct subimage frame) {
    twotri_area size = pass->palette.tiles.items[piece->tile].own.source;
    return affine_then(
        placement_to_texels(placement, (struct xy){piece->key.x, piece->key.y}),
        affine_scaling((double)frame.source.width / size.width, (double)frame.source.height / size.height));
}

#endif
