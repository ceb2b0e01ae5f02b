#include "smooth.h"
#include "blend.h"
#include "gather.h"

#include <math.h>
#include <string.h>

#define LEAST_DENSITY 16
#define MOST_DENSITY 127 ///< A prime, so that samples which skip texels do not keep step with the tiles.

/// The planes of one pass.
struct pass {
    const struct plane *first, *end;
};

int tti_ref_smooth_density(const struct painter *painter) {
    return (int)fmin(fmax(ceil(1 / tti_ref_scale(&painter->view)), LEAST_DENSITY), MOST_DENSITY);
}

/// Transparent samples over a window of pixels, in the painter's first or second buffer for them.
static struct canvas blank_canvas(struct painter *painter, struct window pixels, int density, size_t buffer) {
    struct canvas canvas = {
        {pixels.left * density, pixels.top * density, pixels.right * density, pixels.bottom * density, density},
        (struct sample *)painter->samples.items + buffer * BLOCK_SIDE * BLOCK_SIDE,
    };
    memset(canvas.samples, 0, tti_ref_sample_count(canvas.window) * sizeof *canvas.samples);
    return canvas;
}

static void average(const struct canvas *canvas, int64_t x, int64_t y, double color[4]) {
    const struct window *window = &canvas->window;
    int density = window->density;
    double sum[4] = {0};
    for (int j = 0; j < density; j++) {
        const struct sample *row = canvas->samples + (y * density + j - window->top) * (window->right - window->left) +
                                   (x * density - window->left);
        for (int i = 0; i < density; i++) {
            for (int channel = 0; channel < 4; channel++) {
                sum[channel] += row[i].color[channel];
            }
        }
    }
    for (int channel = 0; channel < 4; channel++) {
        color[channel] = sum[channel] / (density * density);
    }
}

static double *pixel_at(const struct canvas *block, int64_t x, int64_t y) {
    const struct window *window = &block->window;
    return block->samples[(y - window->top) * (window->right - window->left) + (x - window->left)].color;
}

/// With `in_front_of`, which is a quad of the first plane, only the tiles in front of it.
static struct canvas paint_tiles(struct painter *painter, struct window pixels, struct pass pass,
                                 const struct quad *in_front_of) {
    struct canvas canvas = blank_canvas(painter, pixels, tti_ref_smooth_density(painter), 0);
    for (const struct plane *plane = pass.first; plane < pass.end; plane++) {
        struct selection tiles = {.skip_sprites = true, .in_front_of = plane == pass.first ? in_front_of : NULL};
        tti_ref_paint_plane(painter, &canvas, plane, tiles);
    }
    return canvas;
}

static bool may_have_tiles(struct pass pass, struct window pixels) {
    for (const struct plane *plane = pass.first; plane < pass.end; plane++) {
        if (plane->nearby.count > 0 || tti_ref_cells_to_visit(plane, tti_ref_region(plane, pixels, 1)) > 0) {
            return true;
        }
    }
    return false;
}

static void blend_pass(struct painter *painter, const struct canvas *block, struct pass pass) {
    struct canvas tiles = paint_tiles(painter, block->window, pass, NULL);
    for (int64_t y = block->window.top; y < block->window.bottom; y++) {
        for (int64_t x = block->window.left; x < block->window.right; x++) {
            double color[4];
            average(&tiles, x, y, color);
            tti_ref_blend(pixel_at(block, x, y), color, pass.first->desc->blend);
        }
    }
}

/// Blends `color` behind `front`, which the pixel already shows.
static void blend_behind(double pixel[4], const double front[4], const double color[4], twotri_blend blend) {
    double showing = 1 - front[3];
    if (showing < 1e-9) {
        return;
    }
    double back[4];
    for (int channel = 0; channel < 4; channel++) {
        back[channel] = (pixel[channel] - front[channel]) / showing;
        back[channel] = blend == TWOTRI_BLEND_NORMAL ? back[channel] : fmin(fmax(back[channel], 0), 1);
    }
    tti_ref_blend(back, color, blend);
    for (int channel = 0; channel < 4; channel++) {
        pixel[channel] = front[channel] + showing * back[channel];
    }
}

/// The pass is already on the block, so the sprite goes behind those of its tiles that are in front of it.
static void blend_sprite(struct painter *painter, const struct canvas *block, struct pass from_its_plane,
                         const struct quad *sprite) {
    struct window pixels = tti_ref_samples_under(from_its_plane.first, sprite, block->window);
    if (tti_ref_sample_count(pixels) == 0) {
        return;
    }
    struct canvas tiles = paint_tiles(painter, pixels, from_its_plane, sprite);
    struct canvas alone = blank_canvas(painter, pixels, sprite->shape ? 1 : tti_ref_smooth_density(painter), 1);
    tti_ref_paint_quad(&alone, from_its_plane.first, sprite);
    for (int64_t y = pixels.top; y < pixels.bottom; y++) {
        for (int64_t x = pixels.left; x < pixels.right; x++) {
            double front[4];
            double color[4];
            average(&tiles, x, y, front);
            average(&alone, x, y, color);
            blend_behind(pixel_at(block, x, y), front, color, sprite->blend);
        }
    }
}

/// These modes are not linear, so each sample is blended before the average is taken.
static void blend_samples(struct painter *painter, const struct canvas *block, const struct plane *plane) {
    struct canvas canvas = blank_canvas(painter, block->window, tti_ref_smooth_density(painter), 0);
    const struct window *window = &canvas.window;
    struct sample *sample = canvas.samples;
    for (int64_t j = window->top; j < window->bottom; j++) {
        for (int64_t i = window->left; i < window->right; i++, sample++) {
            memcpy(sample->color, pixel_at(block, i / window->density, j / window->density), sizeof sample->color);
        }
    }
    tti_ref_paint_plane(painter, &canvas, plane, (struct selection){.skip_sprites = true});
    for (int64_t y = block->window.top; y < block->window.bottom; y++) {
        for (int64_t x = block->window.left; x < block->window.right; x++) {
            average(&canvas, x, y, pixel_at(block, x, y));
        }
    }
}

static void paint_pass(struct painter *painter, const struct canvas *block, struct pass pass) {
    const twotri_layer_desc *desc = pass.first->desc;
    if (desc && desc->kind == TWOTRI_TILE_LAYER && desc->blend >= TWOTRI_BLEND_OVERLAY) {
        blend_samples(painter, block, pass.first);
    } else if (desc && may_have_tiles(pass, block->window)) {
        blend_pass(painter, block, pass);
    }
    for (; pass.first < pass.end; pass.first++) {
        for (size_t i = 0; i < pass.first->nearby.count; i++) {
            const struct quad *quad = (const struct quad *)pass.first->nearby.items + i;
            if (quad->order.sprite) {
                blend_sprite(painter, block, pass, quad);
            }
        }
    }
}

void tti_ref_paint_smooth(struct painter *painter, const struct canvas *block) {
    if (!tti_ref_resize(&painter->memory, &painter->samples, 2 * BLOCK_SIDE * BLOCK_SIDE, sizeof(struct sample))) {
        return;
    }
    const struct plane *planes = painter->planes.items;
    for (struct pass pass = {planes + painter->magnified, planes + painter->magnified};
         pass.first < planes + painter->planes.count; pass.first = pass.end) {
        while (pass.end < planes + painter->planes.count && pass.end->pass == pass.first->pass) {
            pass.end++;
        }
        paint_pass(painter, block, pass);
    }
}
