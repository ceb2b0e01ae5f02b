// Stacks' nodes as the shader reads them; see layout.h.
#include "pack/depth.h"
#include "pack/pieces.h"

enum { NODES_IN_WORD = 64, NODES_AT_ONCE = 256, MOST_NODE_TEXELS = 4 };

static void encode_warp(const struct palette_tile *tile, struct affine to_texels, struct words *texels) {
    struct xy whole = {whole_part(to_texels.x), whole_part(to_texels.y)};
    texels[TT_NODE_PIECE].x = tile->address;
    texels[TT_NODE_PIECE].y = pair_word(whole.x, whole.y);
    texels[TT_NODE_DETAIL].w |= TT_DETAIL_WARPED;
    texels[TT_NODE_MATRIX] = float_words(to_texels.xu, to_texels.yu, to_texels.xv, to_texels.yv);
    texels[TT_NODE_WARP] =
        (struct words){float_word(to_texels.x - (double)whole.x), float_word(to_texels.y - (double)whole.y),
                       pair_word(tile->subimage.source.width, tile->subimage.source.height),
                       (uint32_t)tile->subimage.image->desc.width};
}

static void encode(const twotri_map *map, const struct pass *pass, const struct node *node, struct words *texels) {
    const struct piece *piece = &node->piece;
    const struct palette_tile *tile = palette_find(&pass->palette, piece->tile);
    const struct shape *shape = tti_shape_of(pass, piece->tile, piece->rank);
    struct xy axis = depth_axis(&map->grid);
    int64_t foot = piece->y + (int64_t)piece->z * map->desc.elevation_step;
    texels[TT_NODE_PIECE] = (struct words){.z = node->clip, .w = node->next};
    texels[TT_NODE_DETAIL] =
        (struct words){pair_word(piece->rank, piece->z), piece->shade, (uint32_t)(piece->x * axis.x + foot * axis.y),
                       tile->frame_slot | (piece->loose ? TT_DETAIL_LOOSE : 0)};
    if (shape->warped) {
        encode_warp(tile, piece_to_texels(shape, piece), texels);
        return;
    }
    struct strides strides = whole_strides(piece_to_texels(shape, piece), tile->subimage.image->desc.width);
    texels[TT_NODE_PIECE].x = (tile->frame_slot ? 0 : tile->address) + (uint32_t)strides.first;
    texels[TT_NODE_PIECE].y = pair_word(strides.right, strides.down);
}

static bool is_fresh(const struct stacks *stacks, size_t index) {
    return index < stacks->nodes.count && stacks->fresh.items[index / NODES_IN_WORD] >> index % NODES_IN_WORD & 1;
}

bool tti_upload_nodes(struct packer *packer, struct pass *pass, twotri_error *error) {
    struct stacks *stacks = &pass->stacks;
    size_t size = pass->form.warped ? MOST_NODE_TEXELS : 2;
    pass->nodes.format = TEXEL_FOUR_WORDS;
    if (!stacks->any_fresh) {
        return true;
    }
    if (!tti_store_reserve(packer->device, &pass->nodes, stacks->nodes.count * size, error)) {
        return false;
    }
    for (size_t first = 0; first < stacks->nodes.count;) {
        if (!is_fresh(stacks, first)) {
            first += stacks->fresh.items[first / NODES_IN_WORD] ? 1 : NODES_IN_WORD;
            continue;
        }
        struct words texels[NODES_AT_ONCE * MOST_NODE_TEXELS];
        size_t count = 0;
        for (; count < NODES_AT_ONCE && is_fresh(stacks, first + count); count++) {
            memset(texels + count * size, 0, size * sizeof *texels);
            if (stacks->nodes.items[first + count].refs) {
                encode(packer->map, pass, &stacks->nodes.items[first + count], texels + count * size);
            }
        }
        if (!tti_store_write(packer->device, &pass->nodes, first * size, texels, count * size, error)) {
            return false;
        }
        first += count;
    }
    memset(stacks->fresh.items, 0, stacks->fresh.count * sizeof *stacks->fresh.items);
    stacks->any_fresh = false;
    return true;
}
