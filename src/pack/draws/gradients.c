#include "pack/draws/gradients.h"

static bool is_magnified(int64_t step, int shift) {
    return step > 0 && step * SMALLEST_GRADIENT <= (int64_t)1 << shift;
}

bool tti_suits_gradients(const struct projection *to_texels) {
    const struct fixed_axis *x = &to_texels->x, *y = &to_texels->y;
    return !x->down && !y->right && is_magnified(x->right, x->shift) && is_magnified(y->down, y->shift);
}

/// How many gradients the pixels from `first` up to `end` cross. The sums wrap round as the shader's do.
static uint32_t count_along(uint32_t start, uint32_t step, unsigned shift, int64_t first, int64_t end) {
    return ((start + (uint32_t)(end - 1) * step) >> shift) - ((start + (uint32_t)first * step) >> shift) + 1;
}

bool tti_draw_gradients(struct frame *frame, const struct draw *model, const struct words *words, struct box pixels) {
    rectangle_list *rectangles = &frame->memory->list.rectangles;
    struct box in_patch = box_moved(pixels, -model->patch.x0, -model->patch.y0);
    struct words start = words[TT_SPRITE_START], steps = words[TT_SPRITE_STEPS];
    unsigned x_shift = words[TT_SPRITE_PLACE].w >> 16 & 255U, y_shift = words[TT_SPRITE_PLACE].w >> 24;
    uint32_t columns = count_along(start.x, steps.x, x_shift, in_patch.x0, in_patch.x1);

    struct draw draw = *model;
    draw.program = tti_program_key(PROGRAM_GRADIENTS, model->program.features);
    draw.first = rectangles->count;
    draw.count = 1;
    draw.gradients = (size_t)columns * count_along(start.y, steps.w, y_shift, in_patch.y0, in_patch.y1);
    memcpy(draw.constants, words, TT_SPRITE_TEXELS * sizeof *words);
    draw.constants[TT_GRADIENT_GRID] = (struct words){.x = columns};
    // For the nearest filter the ramp is a step, with a point on the edge inside at the start and outside at the end.
    const double steep = 1e12;
    draw.constants[TT_GRADIENT_EDGE] =
        frame->view->filter == TWOTRI_FILTER_SMOOTH
            ? float_words(ldexp(1, (int)x_shift) / steps.x, ldexp(1, (int)y_shift) / steps.w, 0.5, 0.5)
            : float_words(steep, steep, 1, 0);
    return ARRAY_PUSH(frame->packer->heap, *rectangles, rectangle_in(model->patch, pixels)) &&
           frame_add_draw(frame, &draw);
}
