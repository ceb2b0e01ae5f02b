#include "pack/draws/constants.h"

static void set_window_constants(const struct sampling *sampling, const struct patch *patch,
                                 const struct window *window, struct draw *draw) {
    struct projection projection = sampling->projection;
    axis_rebase(&projection.x, patch->pixels);
    axis_rebase(&projection.y, patch->pixels);
    struct xy unit = sampling_unit(sampling), period = patch->period;
    struct box reads = patch->reads, range = patch->range;
    // Along an axis with a period, all that is read is in range, and the window is one period.
    range = (struct box){period.x ? reads.x0 : range.x0, period.y ? reads.y0 : range.y0, period.x ? reads.x1 : range.x1,
                         period.y ? reads.y1 : range.y1};
    struct xy corner = window_texel(window, range.x0, range.y0);
    int64_t more_taps = max64(sampling->taps - 1, 0);
    struct words *constants = draw->constants;
    constants[TT_STEPS] = whole_words(projection.x.right, projection.y.right, projection.x.down, projection.y.down);
    constants[TT_START] = whole_words(projection.x.start, projection.y.start, projection.x.shift, projection.y.shift);
    constants[TT_ORIGINS] =
        whole_words(projection.x.origin - reads.x0 * unit.x, projection.y.origin - reads.y0 * unit.y,
                    reads.x0 - range.x0, reads.y0 - range.y0);
    constants[TT_BIN] = whole_words(unit.x, unit.y, twos_in(unit.x), twos_in(unit.y));
    constants[TT_RANGE] = whole_words(box_width(range) - more_taps, box_height(range) - more_taps, corner.x, corner.y);
    constants[TT_WINDOW] = whole_words(window->x.size, window->y.size, window->planes, sampling->packed->pass.blend);
    constants[TT_FILTER] = float_words(sampling->box.x, sampling->box.y, 0, 0);
    draw->textures[UNIT_WINDOW] = &window->texture;
    draw->blend = sampling->packed->pass.blend;
    draw->program.features |=
        (box_width(range) > window->x.size || box_height(range) > window->y.size ? TT_REPEATS : 0) |
        (is_power_of_two(unit.x) && is_power_of_two(unit.y) ? 0 : TT_DIVIDES);
}

static void set_hook_constants(const twotri_view *view, struct box pixels, struct words *constants) {
    struct projection to_map = tti_project_pixels(view, (twotri_point){0, 0});
    struct affine to_position =
        affine_moved(tti_projection_affine(&to_map), (double)to_map.x.origin, (double)to_map.y.origin);
    twotri_point corner = affine_apply(to_position, (double)pixels.x0, (double)pixels.y0);
    constants[TT_POSITION] = float_words(corner.x, corner.y, to_position.xu, to_position.yu);
    axis_rebase(&to_map.x, box_at(pixels.x0, pixels.y0));
    axis_rebase(&to_map.y, box_at(pixels.x0, pixels.y0));
    constants[TT_MAP_STEPS] = whole_words(to_map.x.start, to_map.y.start, to_map.x.right, to_map.x.down);
    constants[TT_MAP_ORIGIN] = whole_words(to_map.x.origin, to_map.y.origin, to_map.x.shift, 0);
}

struct draw tti_patch_draw(const struct frame *frame, const struct sampling *sampling, const struct patch *patch,
                           const struct window *window) {
    const twotri_view *view = frame->view;
    struct draw draw = {.patch = patch->pixels};
    draw.constants[TT_TARGET] = whole_words(box_width(patch->pixels), box_height(patch->pixels), 0, 0);
    draw.constants[TT_DRAW] = whole_words(view->top_down, 0, float_word(view->time), 0);
    if (window) {
        set_window_constants(sampling, patch, window, &draw);
        draw.program.features |= tti_blend_features(draw.blend, frame_hooks(frame, &sampling->packed->pass));
    }
    if (view->hook) {
        set_hook_constants(view, patch->pixels, draw.constants);
    }
    return draw;
}
