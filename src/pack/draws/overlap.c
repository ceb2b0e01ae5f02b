#include "pack/draws/overlap.h"

/// Each sprite is compared with the others, so they are few.
enum { MOST_SPRITES = 64 };

/// Copying this many pixels costs about as much as stopping for another copy.
#define PIXELS_FOR_A_COPY 65536.0

size_t tti_take_disjoint(const struct draw_list *list, const struct draw *draw, size_t first, size_t most,
                         struct box *bounds) {
    bool may_overlap = program_draws_sprites(draw->program.kind), copies = draw->program.features & TT_READS_BACKDROP;
    *bounds = quad_pixels(list, draw, first);
    size_t count = 1;
    for (; count < most && (!may_overlap || count < MOST_SPRITES); count++) {
        struct box next = quad_pixels(list, draw, first + count), wider = box_union(*bounds, next);
        if (copies && box_area(wider) > box_area(*bounds) + box_area(next) + PIXELS_FOR_A_COPY) {
            return count;
        }
        for (size_t i = 0; may_overlap && i < count; i++) {
            if (!box_is_empty(box_intersection(quad_pixels(list, draw, first + i), next))) {
                return count;
            }
        }
        *bounds = wider;
    }
    return count;
}
