#include "magnify.h"
#include "blend.h"
#include "gather.h"

#include <math.h>
#include <string.h>

static const struct sample *sample_at(const struct canvas *picture, twotri_point point) {
    const struct window *window = &picture->window;
    return picture->samples + ((int64_t)floor(point.y) - window->top) * (window->right - window->left) +
           ((int64_t)floor(point.x) - window->left);
}

static void blend_picture(const struct painter *painter, const struct canvas *block, const struct canvas *picture,
                          int density) {
    struct lattice lattice = tti_ref_lattice(&painter->picture, density);
    struct sample *pixel = block->samples;
    for (int64_t y = block->window.top; y < block->window.bottom; y++) {
        for (int64_t x = block->window.left; x < block->window.right; x++, pixel++) {
            double color[4] = {0};
            for (int i = 0; i < density * density; i++) {
                const struct sample *sample = sample_at(
                    picture, tti_ref_sample_point(&lattice, x * density + i % density, y * density + i / density));
                for (int channel = 0; channel < 4; channel++) {
                    color[channel] += sample->color[channel] / (density * density);
                }
                pixel->blends = sample->blends;
            }
            pixel->blends += color[3] > 0 && color[3] < 1 && pixel->color[3] > 0;
            tti_ref_blend(pixel->color, color, TWOTRI_BLEND_NORMAL);
        }
    }
}

void tti_ref_paint_magnified(struct painter *painter, const struct canvas *block, int density) {
    struct canvas picture = {tti_ref_map_pixels(painter, block->window), NULL};
    size_t count = tti_ref_sample_count(picture.window);
    if (!tti_ref_resize(&painter->memory, &painter->samples, count, sizeof(struct sample))) {
        return;
    }
    picture.samples = memset(painter->samples.items, 0, count * sizeof(struct sample));
    for (size_t i = 0; i < painter->magnified; i++) {
        tti_ref_paint_plane(painter, &picture, (struct plane *)painter->planes.items + i, (struct selection){0});
    }
    blend_picture(painter, block, &picture, density);
}
