#include "canvas.h"
#include "blend.h"
#include "gather.h"
#include "shape.h"

#include <math.h>
#include <string.h>

size_t tti_ref_sample_count(struct window window) {
    bool empty = window.left >= window.right || window.top >= window.bottom;
    return empty ? 0 : (size_t)(window.right - window.left) * (size_t)(window.bottom - window.top);
}

static int64_t clamped(double value, int64_t least, int64_t most) {
    return value > (double)most ? most : value > (double)least ? (int64_t)value : least;
}

struct window tti_ref_samples_under(const struct plane *plane, const struct quad *quad, struct window window) {
    if (quad->repeat_x || quad->repeat_y) {
        return window;
    }
    struct lattice lattice = tti_ref_lattice(plane, window.density);
    double scale = 1 / (lattice.cosine * lattice.cosine + lattice.sine * lattice.sine);
    struct box box = tti_ref_empty_box();
    for (int corner = 0; corner < 4; corner++) {
        double x = ((corner & 1) ? quad->bounds.right : quad->bounds.left) - lattice.x;
        double y = ((corner & 2) ? quad->bounds.bottom : quad->bounds.top) - lattice.y;
        tti_ref_extend(&box, (x * lattice.cosine - y * lattice.sine) * scale,
                       (x * lattice.sine + y * lattice.cosine) * scale);
    }
    return (struct window){
        clamped(floor(box.left), window.left, window.right),
        clamped(floor(box.top), window.top, window.bottom),
        clamped(ceil(box.right) + 1, window.left, window.right),
        clamped(ceil(box.bottom) + 1, window.top, window.bottom),
        window.density,
    };
}

/// False if the quad paints nothing there.
static bool color_at(const struct plane *plane, const struct quad *quad, twotri_point point, double color[4]) {
    if (!quad->shape) {
        return tti_ref_picture_color(quad, point.x, point.y, color);
    }
    double margin = plane->shape_margin * hypot(plane->ideal.cosine, plane->ideal.sine);
    if (quad->tint[3] > 0 && tti_ref_shape_covers(quad, point, margin)) {
        tti_ref_shade(quad, SHAPE_TEXEL, color);
        return true;
    }
    return false;
}

static bool is_cut_at(const struct plane *plane, const struct quad *quad, twotri_point point, int64_t i, int64_t j,
                      int density) {
    return plane->clipped &&
           tti_ref_is_cut(plane, quad,
                          plane->still ? point : tti_ref_sample_point(&plane->pixels, i / density, j / density), 0);
}

static void paint_sample(struct sample *sample, const struct plane *plane, const struct quad *quad,
                         const double color[4], int density) {
    if (color[3] == 1 && quad->blend == TWOTRI_BLEND_NORMAL) {
        memcpy(sample->color, color, sizeof sample->color);
    } else {
        tti_ref_blend(sample->color, color, quad->blend);
    }
    if (density == 1) { // Of samples that are averaged, only the colour is read.
        tti_ref_count_blend(sample, quad, color, plane->pass);
    }
}

static void paint_in(const struct canvas *canvas, const struct plane *plane, const struct quad *quad,
                     struct window part) {
    const struct window *whole = &canvas->window;
    struct lattice lattice = tti_ref_lattice(plane, part.density);
    part = tti_ref_samples_under(plane, quad, part);
    // An aligned quad has one colour over each pixel of its layer, and many samples may fall in the same one.
    twotri_point pixel = {HUGE_VAL, HUGE_VAL};
    double color[4];
    bool paints = false;
    for (int64_t j = part.top; j < part.bottom; j++) {
        struct sample *row = canvas->samples + (j - whole->top) * (whole->right - whole->left);
        for (int64_t i = part.left; i < part.right; i++) {
            twotri_point point = tti_ref_sample_point(&lattice, i, j);
            if (!(point.x >= pixel.x && point.x < pixel.x + 1 && point.y >= pixel.y && point.y < pixel.y + 1)) {
                pixel = quad->aligned ? (twotri_point){floor(point.x), floor(point.y)} : pixel;
                paints = color_at(plane, quad, point, color);
            }
            if (paints && !is_cut_at(plane, quad, point, i, j, part.density)) {
                paint_sample(&row[i - whole->left], plane, quad, color, part.density);
            }
        }
    }
}

void tti_ref_paint_quad(const struct canvas *canvas, const struct plane *plane, const struct quad *quad) {
    paint_in(canvas, plane, quad, canvas->window);
}

static bool is_selected(struct selection selection, const struct quad *quad) {
    return !(selection.skip_sprites && quad->order.sprite) &&
           (!selection.in_front_of || tti_ref_compare_order(quad, selection.in_front_of) > 0);
}

static void paint_part(struct painter *painter, const struct canvas *canvas, const struct plane *plane,
                       struct selection selection, struct window part) {
    tti_ref_gather(painter, plane, tti_ref_region(plane, part, 0));
    for (size_t i = 0; i < painter->quads.count; i++) {
        const struct quad *quad = (const struct quad *)painter->quads.items + i;
        if (is_selected(selection, quad)) {
            paint_in(canvas, plane, quad, part);
        }
    }
}

/// Far out, most cells fall between the samples, and it is quicker to visit only those round each sample.
static bool cells_outnumber_samples(const struct plane *plane, struct window window) {
    struct box region = tti_ref_region(plane, window, 0);
    double x = (region.left + region.right) / 2;
    double y = (region.top + region.bottom) / 2;
    double round_a_sample = tti_ref_cells_to_visit(plane, (struct box){x, y, x, y}) + 1;
    return tti_ref_cells_to_visit(plane, region) > round_a_sample * (double)tti_ref_sample_count(window);
}

void tti_ref_paint_plane(struct painter *painter, const struct canvas *canvas, const struct plane *plane,
                         struct selection selection) {
    struct window window = canvas->window;
    if (!cells_outnumber_samples(plane, window)) {
        paint_part(painter, canvas, plane, selection, window);
        return;
    }
    for (int64_t j = window.top; j < window.bottom; j++) {
        for (int64_t i = window.left; i < window.right; i++) {
            paint_part(painter, canvas, plane, selection, (struct window){i, j, i + 1, j + 1, window.density});
        }
    }
}
