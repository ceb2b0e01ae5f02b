#include "pack/pages/coverage.h"

/// The longest side of a block in map pixels, at WIDEST_AVERAGE. A row has a bit for each in a uint64_t.
enum { LARGEST_BLOCK = 40 };

struct coverage {
    struct page *page;
    block_set blocks;                 ///< Those that are being measured.
    struct box diagonal[PAGE_BLOCKS]; ///< The pixels of block (i, i), which give each column and row.
    block_set touched;                ///< Those whose `opaque_rows` are in use.
    uint64_t opaque_rows[PAGE_BLOCKS * PAGE_BLOCKS][LARGEST_BLOCK];
};

/// One tile where it is drawn.
struct placed {
    const struct palette_tile *tile;
    const struct placement *placement;
    struct xy anchor;
    struct box box;
    bool faded;
};

static struct box block_pixels(const struct coverage *coverage, int block) {
    struct box column = coverage->diagonal[block % PAGE_BLOCKS], row = coverage->diagonal[block / PAGE_BLOCKS];
    return (struct box){column.x0, row.y0, column.x1, row.y1};
}

/// Marks the tile's opaque pixels in the block, and returns whether the block is now all opaque.
static bool add_pixels(struct coverage *coverage, int block, const struct placed *placed) {
    struct box pixels = block_pixels(coverage, block);
    struct box part = box_moved(box_intersection(pixels, placed->box), -pixels.x0, -pixels.y0);
    uint64_t *rows = coverage->opaque_rows[block];
    if (!(coverage->touched >> block & 1)) {
        coverage->touched |= (block_set)1 << block;
        memset(rows, 0, (size_t)box_height(pixels) * sizeof *rows);
    }
    struct subimage picture = placed->tile->own;
    struct xy anchor = {placed->anchor.x - pixels.x0, placed->anchor.y - pixels.y0};
    struct strides strides = whole_strides(placement_to_texels(placed->placement, anchor), picture.image->desc.width);
    const uint8_t *alphas = subimage_texel(picture, 0, 0) + 3;
    const uint64_t columns = UINT64_MAX >> (64 - box_width(part)) << part.x0;
    unsigned any = placed->tile->opaque;
    for (int64_t y = part.y0; y < part.y1; y++) {
        uint64_t row = placed->tile->opaque ? columns : rows[y];
        for (int64_t x = (row & columns) == columns ? part.x1 : part.x0; x < part.x1; x++) {
            unsigned alpha = alphas[4 * (strides.first + x * strides.right + y * strides.down)];
            row |= (uint64_t)((alpha + 1) >> 8) << x;
            any |= alpha;
        }
        rows[y] |= row;
    }
    coverage->page->nonempty |= (block_set)(any != 0) << block;
    uint64_t all = UINT64_MAX;
    for (int64_t y = 0; y < box_height(pixels); y++) {
        all &= rows[y];
    }
    return all == UINT64_MAX >> (64 - box_width(pixels));
}

static block_set blocks_touching(const struct coverage *coverage, struct box box) {
    block_set columns = 0, rows = 0;
    for (int i = 0; i < PAGE_BLOCKS; i++) {
        struct box block = coverage->diagonal[i];
        columns |= (block_set)(block.x0 < box.x1 && block.x1 > box.x0) << i;
        rows |= (block_set)(block.y0 < box.y1 && block.y1 > box.y0) << PAGE_BLOCKS * i;
    }
    return columns * rows & coverage->blocks;
}

/// Layers come back to front, so that the ground usually makes a block opaque before any pixel must be read.
static void cover_with_tile(struct coverage *coverage, const struct placed *placed) {
    struct page *page = coverage->page;
    const struct palette_tile *tile = placed->tile;
    block_set blocks = blocks_touching(coverage, placed->box);
    bool solid = tile->opaque && !placed->faded;
    if (tile->animation && blocks) {
        page->animated |= blocks;
        page->animations |= tile->animation;
    }
    if (placed->faded || (tile->animation && !solid)) {
        page->nonempty |= blocks;
        return;
    }
    for (blocks &= ~page->opaque; blocks; blocks &= blocks - 1) {
        int block = first_block(blocks);
        if ((solid && box_contains(placed->box, block_pixels(coverage, block))) ||
            add_pixels(coverage, block, placed)) {
            page->nonempty |= (block_set)1 << block;
            page->opaque |= (block_set)1 << block;
        }
    }
}

static bool measure_page(struct packer *packer, const struct pass *pass, const struct window *window,
                         struct coverage *coverage) {
    struct page *page = coverage->page;
    const int64_t side = PIXEL_PAGE / PAGE_BLOCKS;
    for (int i = 0; i < PAGE_BLOCKS; i++) {
        struct box block = box_at(page->at.x * PAGE_BLOCKS + i, page->at.y * PAGE_BLOCKS + i);
        coverage->diagonal[i] = content_pixels(pass, window->content, box_scaled(block, side, side));
    }
    page->nonempty &= ~coverage->blocks;
    page->opaque &= ~coverage->blocks;
    page->animated &= ~coverage->blocks;
    page->animations = page->animated ? page->animations : 0;
    struct box pixels = content_pixels(pass, window->content, tti_page_units(window, page->at, coverage->blocks));
    for (size_t rank = 0; rank < pass->layers.count; rank++) {
        if (!tti_pass_walk(packer, pass, rank, pixels, false)) {
            return false;
        }
        for (size_t i = 0; i < packer->walk.tiles.count; i++) {
            const struct placed_tile *tile = &packer->walk.tiles.items[i];
            const struct placement *placement = pass_placement(packer, pass, tile->block.tile, rank);
            struct box box = placement ? box_moved(placement->box, tile->anchor.x, tile->anchor.y) : (struct box){0};
            box = box_intersection(box, pass->layers.items[rank].clip);
            if (placement && !box_is_empty(box)) {
                cover_with_tile(
                    coverage,
                    &(struct placed){&pass->palette.tiles.items[pass_tile_index(pass, placement, tile->phase)],
                                     placement, tile->anchor, box,
                                     pass->layers.items[rank].color[3] < 1 || word_to_tint(tile->tint).a < UINT8_MAX});
            }
        }
    }
    page->measured |= coverage->blocks;
    return true;
}

bool tti_measure_coverage(struct packer *packer, const struct pass *pass, struct window *window) {
    struct coverage coverage;
    for (size_t i = 0; i < window->wanted_count; i++) {
        coverage.page = window->wanted[i];
        coverage.blocks = coverage.page->wanted & ~coverage.page->measured;
        coverage.touched = 0;
        if (coverage.blocks && !measure_page(packer, pass, window, &coverage)) {
            return false;
        }
    }
    return true;
}
