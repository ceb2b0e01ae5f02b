#include "pack/passes/pass.h"

#include "map/geometry/placement.h"

const struct placement *tti_pass_make_placement(const struct pass *pass, twotri_tile tile, size_t rank,
                                                struct placement *placement) {
    uint32_t number = palette_slot(&pass->palette, tile).number;
    if (!number) {
        return NULL;
    }
    const struct palette_tile *known = &pass->palette.tiles.items[number - 1];
    twotri_area size = known->own.source;
    struct affine to_pixels = known->tileset
                                  ? tti_place_tile(&pass->layers.items[rank].grid, known->tileset, size, tile)
                                  : affine_scaling(1, 1);
    *placement = (struct placement){.palette = pass->palette.serial,
                                    .tile = tile,
                                    .rank = (uint32_t)rank,
                                    .index = number - 1,
                                    .warped = !known->uniform || !affine_is_whole(to_pixels),
                                    .box = affine_bounds(to_pixels, size.width, size.height),
                                    .to_texels = affine_inverse(to_pixels)};
    return placement;
}

static bool walk_picture(struct packer *packer, const struct pass *pass, struct box pixels) {
    twotri_area size = pass->picture.source;
    struct box all = box_divided(pixels, size.width, size.height);
    struct box repeats = {pass->wrap_x ? all.x0 : 0, pass->wrap_y ? all.y0 : 0, pass->wrap_x ? all.x1 : 1,
                          pass->wrap_y ? all.y1 : 1};
    for (int64_t y = repeats.y0; y < repeats.y1; y++) {
        for (int64_t x = repeats.x0; x < repeats.x1; x++) {
            struct placed_tile tile = {.anchor = {x * size.width, y * size.height}, .block.tile = IMAGE_TILE};
            if (!ARRAY_PUSH(packer->heap, packer->walk.order, (struct sort_item){.index = packer->walk.tiles.count}) ||
                !ARRAY_PUSH(packer->heap, packer->walk.tiles, tile)) {
                return false;
            }
        }
    }
    return true;
}

bool tti_pass_walk(struct packer *packer, const struct pass *pass, size_t rank, struct box pixels, bool in_order) {
    const struct pass_layer *layer = &pass->layers.items[rank];
    struct walk *walk = &packer->walk;
    walk->tiles.count = walk->order.count = 0;
    if (!packer->placements.capacity) {
        if (!ARRAY_RESERVE(packer->heap, packer->placements, REMEMBERED_PLACEMENTS)) {
            return out_of_memory(packer);
        }
        memset(packer->placements.items, 0, REMEMBERED_PLACEMENTS * sizeof *packer->placements.items);
    }
    pixels = box_intersection(pixels, layer->clip);
    if (!layer->layer || (!pass_wraps(pass) && box_is_empty(box_intersection(layer->bounds, pixels)))) {
        return true;
    }
    if (pass->picture.image) {
        return walk_picture(packer, pass, pixels) || out_of_memory(packer);
    }
    if (!tti_walk_layer(packer->heap, walk, packer->map, layer->layer, layer->reach,
                        box_moved(pixels, -layer->offset.x, -layer->offset.y), in_order)) {
        return out_of_memory(packer);
    }
    for (size_t i = 0; (layer->offset.x || layer->offset.y) && i < walk->tiles.count; i++) {
        walk->tiles.items[i].anchor.x += layer->offset.x;
        walk->tiles.items[i].anchor.y += layer->offset.y;
    }
    return true;
}

struct box tti_pass_occupied(const struct pass *pass, struct box bins, bool any) {
    bins = box_intersection(bins, pass->layout.bounds);
    if (pass->picture.image || pass_wraps(pass)) {
        return bins;
    }
    struct box occupied = {0}, pixels = pass_pixels_of_bins(pass, bins);
    for (size_t rank = 0; rank < pass->layers.count; rank++) {
        const struct pass_layer *layer = &pass->layers.items[rank];
        if (!layer->layer || box_is_empty(box_intersection(layer->bounds, pixels))) {
            continue;
        }
        struct chunk_cursor cursor = tti_chunks_in(&layer->layer->chunks, pass_layer_cells(layer, pixels));
        for (const struct chunk *chunk = tti_chunks_next(&cursor); chunk; chunk = tti_chunks_next(&cursor)) {
            occupied = box_union(occupied, box_intersection(pass_layer_pixels(layer, chunk_box(chunk)), pixels));
            if (any && !box_is_empty(occupied)) {
                return pass_bins_of_pixels(pass, occupied);
            }
        }
    }
    return pass_bins_of_pixels(pass, occupied);
}
