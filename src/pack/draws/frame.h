// One draw of a view, while its list is being made.
#ifndef TWOTRI_PACK_FRAME_H
#define TWOTRI_PACK_FRAME_H

#include "map/view/view.h"
#include "pack/cache/cache.h"
#include "pack/cache/work_limit.h"
#include "pack/draws/clip.h"
#include "pack/draws/draw_list.h"
#include "pack/draws/trapezoids.h"

/// What sprites must have in common to share a draw call.
struct sprite_state {
    twotri_blend blend;
    uint32_t own_texture; ///< A GL texture that they show in place of the atlas, or 0.
    bool hooked, smooth, interpolated;
};

/// A sprite, tile object, scaled image or part of a shape that is in view.
struct batched_sprite {
    /// From its texels to points from the batch's origin. For a shape, from the view to the one texel that it has.
    struct affine placement;
    struct box pixels; ///< In the whole view.
    uint32_t address, stride, size, flash, color[2];
    struct words order; ///< See TT_SPRITE_ORDER; its depth counts from the batch's origin.
    struct sprite_state state;
    bool is_shape;
    bool clipped; ///< The frame's clip cuts it.
    bool covered; ///< It is drawn with the tiles in front of it.
};

/// Memory that each draw uses again. All zero is empty.
struct frame_memory {
    struct draw_list list;
    struct run run;
    ARRAY(struct box) boxes; ///< Rectangles that are being merged, or filled.
    ARRAY(struct batched_sprite) sprites;
    sort_list sprite_order, object_order;
    struct shape_scan shape;
};

struct frame {
    struct cache *cache;
    struct packer *packer; ///< The cache's.
    struct frame_memory *memory;

    const twotri_view *view;
    const twotri_view *camera; ///< The host's view, which `view` stands in for at low resolution.
    struct box part;           ///< The pixels of the view to draw.
    twotri_method method;
    bool preparing; ///< Nothing is shown, and the work goes on all round the view.
    size_t pass_count;

    struct work_limit limit;
    size_t next_sprite;        ///< In `sprite_order`.
    bool has_clip;             ///< The layers in hand are cut as they are drawn,
    struct clip clip;          ///< at this.
    uint64_t sprite_revisions; ///< The sum of those of the sprites' images.
    size_t pixels_filled;      ///< In pages.
};

static inline twotri_point frame_layer_shift(const struct frame *frame, const struct layer *layer) {
    return tti_layer_shift(frame->packer->map, layer, frame->camera);
}

static inline bool frame_hooks(const struct frame *frame, const struct pass *pass) {
    return frame->view->hook && !pass->no_hook;
}

static inline bool frame_add_draw(struct frame *frame, const struct draw *draw) {
    return !draw->count || ARRAY_PUSH(frame->packer->heap, frame->memory->list.draws, *draw) ||
           out_of_memory(frame->packer);
}

#endif
