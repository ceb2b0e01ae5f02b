// One draw of a view, as a list of steps. Everything that can fail happens while the list is made, so a draw that fails
// has drawn nothing.
#ifndef TWOTRI_PACK_FRAME_H
#define TWOTRI_PACK_FRAME_H

#include "pack/cache.h"
#include "pack/projection.h"

/// What a program is specialised for: each field is one of the shader's TT_ switches.
struct variant {
    uint8_t lookup, blend, cover;
    bool sprites, smooth, wide, fades, power_of_two, repeats, flipped, animated, styled, warped, hooked, decode_srgb;
};

/// One draw call.
struct step {
    struct variant variant;
    struct box pixels; ///< Its patch of the view.
    struct words constants[TT_CONSTANTS];
    const struct pass *pass; ///< NULL for sprites with nothing in front.
    const struct window *window;
    twotri_blend blend;
    bool opaque; ///< It needs no blending.
    size_t first_sprite, sprite_count;
};

/// All zero but for the cache's packer is empty. Its memory is used again for each draw.
struct frame {
    struct cache cache;
    bool keep_pixels;
    ARRAY(struct step) steps;
    size_t pass_count;

    const twotri_view *view;
    int64_t time;
    struct box part;         ///< The pixels of the view to draw,
    struct xy target_offset; ///< and what takes them to their place in the framebuffer.
    ARRAY(struct pass_layer) run;
    sort_list sprite_order, object_order;
    size_t next_sprite;  ///< In `sprite_order`.
    size_t sprite_count; ///< In the cache's table so far.
};

/// The view is valid and `part` is not empty.
bool tti_frame_plan(struct frame *frame, const twotri_view *view, struct box part, struct xy target_offset,
                    twotri_error *error);
void tti_frame_free(struct frame *frame);
/// The first microsecond after `time` at which an animation in the view changes frame, or NEVER.
int64_t tti_next_animation(const twotri_map *map, const twotri_view *view, int64_t time);

/// Something to draw over the frame's part, in as many patches as it takes.
struct job {
    struct step step; ///< What its steps have in common.
    struct pass *pass;
    struct level level;
    struct projection projection;
    int64_t margin; ///< Points that the shader reads round a pixel's own.
};

bool tti_frame_add_job(struct frame *frame, const struct job *job, twotri_error *error);
/// A job for the pass's own tiles to be looked up in.
struct job tti_lookup_job(const struct frame *frame, struct pass *pass, twotri_point shift);
/// The job that draws the pass.
struct job tti_choose_job(const struct frame *frame, struct pass *pass, twotri_point shift);
/// False where bins are so small that a lookup job would cost the memory that the smooth filter saves.
bool tti_lookup_is_affordable(const struct frame *frame, const struct job *job);

/// Along each axis, for one pixel.
enum { MOST_UNITS_READ = 3 };

/// The points in one of its window's units.
static inline struct xy job_unit(const struct job *job) {
    return level_is_baked(job->level) ? (struct xy){2, 2} : job->pass ? job->pass->form.bin : (struct xy){1, 1};
}

/// Sorts the view's sprites. They are then added in that order, each call taking those up to some layer.
bool tti_frame_sort_sprites(struct frame *frame, twotri_error *error);
/// Adds those that tiles of the pass can be in front of.
bool tti_frame_add_sprites_in(struct frame *frame, struct pass *pass, twotri_point shift, twotri_error *error);
/// Adds those behind a layer; or, for NULL, all that are left.
bool tti_frame_add_sprites_behind(struct frame *frame, const struct layer *layer, twotri_error *error);
/// Adds a layer's tile objects, or its scaled image.
bool tti_frame_add_objects(struct frame *frame, const struct layer *layer, twotri_error *error);

#endif
