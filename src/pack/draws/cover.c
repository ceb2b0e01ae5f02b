#include "pack/draws/cover.h"

#include "pack/cache/pack_window.h"

/// Overlaps between sprites are judged on a grid of this many squares each way.
enum { GRID = 64 };

/// The same test as tt_includes_piece() in covered_sprite.frag. `corner` is the bin's, from the batch's origin.
static bool is_in_front(const twotri_map *map, const struct piece *piece, struct xy corner, struct words order) {
    struct xy axis = depth_axis(&map->grid);
    int64_t layers_ahead = 2 * (int64_t)piece->key.rank - order.x;
    int32_t ahead = (int32_t)((uint32_t)piece_depth(map, piece) + (uint32_t)corner.x * (uint32_t)axis.x +
                              (uint32_t)corner.y * (uint32_t)axis.y - order.y);
    return layers_ahead ? layers_ahead > 0 : piece->key.loose || (ahead ? ahead > 0 : piece->key.z > (int32_t)order.z);
}

static bool is_covered(const struct frame *frame, const struct sampling *sampling, const struct patch *patch,
                       const struct window *window, const struct batched_sprite *sprite, struct box pixels) {
    const struct stacks *stacks = &sampling->packed->stacks;
    const struct projection *projection = &sampling->projection;
    struct xy size = sampling_unit(sampling);
    struct box points = box_grown(projected_box(projection, pixels), sampling->before);
    struct box bins = box_intersection(tti_patch_units(sampling, patch, pixels), patch->range);
    for (int64_t y = bins.y0; y < bins.y1; y++) {
        for (int64_t x = bins.x0; x < bins.x1; x++) {
            struct xy texel = window_texel(window, x, y);
            struct xy corner = {x * size.x - projection->x.origin, y * size.y - projection->y.origin};
            for (uint32_t node = window->stacks[texel.y * window->x.size + texel.x];
                 node && is_in_front(frame->packer->map, node_piece(stacks, node), corner, sprite->order);
                 node = node_next(stacks, node)) {
                struct box clip = box_moved(piece_clip(node_piece(stacks, node)), x * size.x, y * size.y);
                if (!box_is_empty(box_intersection(clip, points))) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool tti_find_covered(struct frame *frame, const struct sampling *sampling, const struct patch *patch,
                      struct window *window) {
    struct batched_sprite *first = frame->memory->sprites.items, *end = first + frame->memory->sprites.count;
    for (const struct batched_sprite *sprite = first; sprite < end; sprite++) {
        struct box pixels = box_intersection(sprite->pixels, patch->pixels);
        if (!box_is_empty(pixels)) {
            tti_window_want(window, box_intersection(tti_patch_units(sampling, patch, pixels), patch->range));
        }
    }
    if (!tti_pack_window(frame->packer, sampling->packed, window, &NO_LIMIT)) {
        return false;
    }
    uint64_t taken[GRID] = {0};
    struct xy square = {ceil_div(box_width(patch->pixels), GRID), ceil_div(box_height(patch->pixels), GRID)};
    for (struct batched_sprite *sprite = first; sprite < end; sprite++) {
        struct box pixels = box_intersection(sprite->pixels, patch->pixels);
        if (box_is_empty(pixels)) {
            continue;
        }
        struct box squares = box_divided(box_moved(pixels, -patch->pixels.x0, -patch->pixels.y0), square.x, square.y);
        uint64_t columns = 0, under = 0;
        for (int64_t x = squares.x0; x < squares.x1; x++) {
            columns |= UINT64_C(1) << x;
        }
        for (int64_t y = squares.y0; y < squares.y1; y++) {
            under |= taken[y] & columns;
        }
        sprite->covered =
            under || patch->period.x || patch->period.y || is_covered(frame, sampling, patch, window, sprite, pixels);
        for (int64_t y = squares.y0; sprite->covered && y < squares.y1; y++) {
            taken[y] |= columns;
        }
    }
    return true;
}
