#include "pack/pieces.h"

#include "map/geometry/placement.h"

enum { SHAPE_SLOTS = 512, CLIP_SLOTS = 4096 };

struct trimmed {
    twotri_tile tile;
    int32_t x, y;
    uint32_t clip;
    uint16_t rank;
    bool shows;
};

/// Recent answers; each slot holds the last that hashed there.
struct shapes {
    struct shape shapes[SHAPE_SLOTS];
    struct trimmed clips[CLIP_SLOTS];
};

static uint32_t mix(twotri_tile tile, uint32_t rank) {
    return tile + (tile >> 28) * 97 + rank * 163;
}

const struct shape *tti_shape_of(const struct pass *pass, twotri_tile tile, uint16_t rank) {
    struct shape *shape = &pass->shapes->shapes[mix(tile, rank) % SHAPE_SLOTS];
    if (shape->tile != tile || shape->rank != rank) {
        const struct palette_tile *known = palette_find(&pass->palette, tile);
        twotri_area size = known->subimage.source;
        const struct grid *grid = &pass->layers.items[rank].layer->grid;
        struct affine placement =
            known->tileset ? tti_place_tile(grid, known->tileset, size, tile) : affine_scaling(1, 1);
        *shape = (struct shape){tile, rank, affine_bounds(placement, size.width, size.height),
                                affine_inverse(placement), !known->uniform || !affine_is_whole(placement)};
    }
    return shape;
}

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

/// Most of an isometric tile's rectangle is transparent, and every piece left out is two fetches saved.
static struct box trim(struct subimage subimage, struct strides strides, struct box box) {
    const uint8_t *alpha = subimage_texel(subimage, 0, 0) + 3;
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

static const struct trimmed *clip_of(const struct pass *pass, const struct shape *shape, const struct piece *piece) {
    uint32_t place = (uint32_t)piece->x * 0x9E3779B1U + (uint32_t)piece->y * 0x85EBCA6BU;
    struct trimmed *trimmed = &pass->shapes->clips[(mix(piece->tile, piece->rank) + (place >> 20)) % CLIP_SLOTS];
    if (trimmed->tile != piece->tile || trimmed->x != piece->x || trimmed->y != piece->y ||
        trimmed->rank != piece->rank) {
        const struct palette_tile *known = palette_find(&pass->palette, piece->tile);
        struct box bin = {0, 0, pass->form.bin.x, pass->form.bin.y};
        struct box box = box_intersection(box_moved(shape->box, piece->x, piece->y), bin);
        if (pass_trims(pass) && !shape->warped && !known->frame_slot) {
            box = trim(known->subimage, whole_strides(piece_to_texels(shape, piece), known->subimage.image->desc.width),
                       box);
        }
        uint32_t clip = (uint32_t)box.x0 | (uint32_t)box.y0 << 8 | (uint32_t)(box_width(box) - 1) << 16 |
                        (uint32_t)(box_height(box) - 1) << 24;
        *trimmed = (struct trimmed){piece->tile, piece->x, piece->y, clip, piece->rank, !box_is_empty(box)};
    }
    return trimmed;
}

struct gatherer {
    struct packer *packer;
    struct pass *pass;
    struct stacks *stacks;
    struct box bins;
    uint32_t *lists;
    twotri_error *error;
};

/// `anchor` is in the pass's pixels.
static bool add_tile(const struct gatherer *gatherer, struct piece piece, struct xy anchor) {
    const struct pass *pass = gatherer->pass;
    struct xy bin = pass->form.bin;
    const struct shape *shape = tti_shape_of(pass, piece.tile, piece.rank);
    struct box bins = gatherer->bins;
    struct box touched = box_intersection(box_divided(box_moved(shape->box, anchor.x, anchor.y), bin.x, bin.y), bins);
    for (int64_t y = touched.y0; y < touched.y1; y++) {
        for (int64_t x = touched.x0; x < touched.x1; x++) {
            piece.x = (int32_t)(anchor.x - x * bin.x);
            piece.y = (int32_t)(anchor.y - y * bin.y);
            const struct trimmed *trimmed = clip_of(pass, shape, &piece);
            uint32_t *list = &gatherer->lists[(y - bins.y0) * box_width(bins) + (x - bins.x0)];
            if (trimmed->shows && !tti_stacks_push(gatherer->packer->heap, gatherer->stacks, list, piece, trimmed->clip,
                                                   gatherer->error)) {
                return false;
            }
        }
    }
    return true;
}

static bool add_picture(const struct gatherer *gatherer, struct box pixels) {
    const struct pass *pass = gatherer->pass;
    twotri_area size = pass->picture.source;
    struct box all = box_divided(pixels, size.width, size.height);
    struct box repeats = {pass->wrap_x ? all.x0 : 0, pass->wrap_y ? all.y0 : 0, pass->wrap_x ? all.x1 : 1,
                          pass->wrap_y ? all.y1 : 1};
    bool ok = true;
    for (int64_t y = repeats.y0; y < repeats.y1; y++) {
        for (int64_t x = repeats.x0; ok && x < repeats.x1; x++) {
            ok = add_tile(gatherer, (struct piece){.tile = IMAGE_TILE}, (struct xy){x * size.width, y * size.height});
        }
    }
    return ok;
}

static bool add_layer(const struct gatherer *gatherer, size_t rank, struct box pixels) {
    struct packer *packer = gatherer->packer;
    const struct pass_layer *entry = &gatherer->pass->layers.items[rank];
    if (!tti_walk_layer(packer->heap, &packer->walk, packer->map, entry->layer, entry->reach,
                        box_moved(pixels, -entry->offset.x, -entry->offset.y))) {
        return fail_memory(gatherer->error);
    }
    bool ok = true;
    for (size_t i = 0; ok && i < packer->walk.order.count; i++) {
        const struct placed_tile *tile = &packer->walk.tiles.items[packer->walk.order.items[i].index];
        struct piece piece = {.tile = tile->block.tile,
                              .shade = tile->shade,
                              .rank = (uint16_t)rank,
                              .z = (int16_t)tile->block.z,
                              .loose = tile->loose};
        ok = !palette_find(&gatherer->pass->palette, piece.tile) ||
             add_tile(gatherer, piece, (struct xy){tile->anchor.x + entry->offset.x, tile->anchor.y + entry->offset.y});
    }
    return ok;
}

bool tti_gather(struct packer *packer, struct pass *pass, struct stacks *stacks, struct box bins, uint32_t *lists,
                twotri_error *error) {
    size_t count = (size_t)box_area(bins);
    memset(lists, 0, count * sizeof *lists);
    pass->shapes = pass->shapes ? pass->shapes : heap_zeroed(packer->heap, 1, sizeof *pass->shapes);
    if (!pass->shapes) {
        return fail_memory(error);
    }
    struct gatherer gatherer = {packer, pass, stacks, bins, lists, error};
    struct box pixels = box_scaled(bins, pass->form.bin.x, pass->form.bin.y);
    bool ok = true;
    for (size_t rank = 0; ok && rank < pass->layers.count; rank++) {
        ok = pass->picture.image ? add_picture(&gatherer, pixels) : add_layer(&gatherer, rank, pixels);
    }
    for (size_t i = 0; !ok && i < count; i++) {
        tti_stacks_release(stacks, lists[i]);
    }
    return ok;
}
