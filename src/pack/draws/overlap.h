// The quads of a draw that can be blended at once, when each takes two steps: a copy and a draw, or two draws.
#ifndef TWOTRI_PACK_OVERLAP_H
#define TWOTRI_PACK_OVERLAP_H

#include "pack/draws/draw_list.h"

/// Takes at least one and at most `most` of the draw's rectangles or sprites, from `first` on, of which no two
/// overlap. Returns how many, and gives the pixels of the view round them.
size_t tti_take_disjoint(const struct draw_list *list, const struct draw *draw, size_t first, size_t most,
                         struct box *bounds);

/// The pixels of the view that one of the draw's rectangles or sprites covers.
static inline struct box quad_pixels(const struct draw_list *list, const struct draw *draw, size_t index) {
    if (!program_draws_sprites(draw->program.kind)) {
        return rectangle_pixels(draw->patch, list->rectangles.items[draw->first + index]);
    }
    struct words place =
        list->sprite_texels
            .items[draw->constants[TT_DRAW].y + index * sprite_texel_count(draw->program.kind) + TT_SPRITE_PLACE];
    return rectangle_pixels(draw->patch, (struct rectangle){place.x, place.y});
}

#endif
