#include "pack/draws/smooth.h"

#include "map/view/view.h"
#include "pack/draws/lookup.h"
#include "pack/pages/coverage.h"

enum {
    MOST_COARSENING = 40,
    STACK_BYTES = 32,      ///< A guess at one bin with its share of the nodes.
    TABLE_BYTES = 1 << 16, ///< A guess at the tables beside an index.
    SMALL_BIN = 4,         ///< In screen pixels.
};

/// For a view of 1920 by 1080 pixels, whose window then stays within 64 MiB.
#define TEXELS_FOR_A_PIXEL 6.4
#define PIXELS_OF_1080P 2073600.0

/// A large view hands over to the next level a little sooner, and sooner still if it is turned and so needs a window
/// larger than itself.
static double widest_span(const twotri_view *view) {
    double width = view->width, height = view->height;
    if (width * height <= TWOTRI_SMALL_VIEW) {
        return SMALL_VIEW_SPAN;
    }
    double cosine = fabs(cos(view->rotation)), sine = fabs(sin(view->rotation));
    double wide = (width * cosine + height * sine) * fmin(height / fmax(cosine, 1e-9), width / fmax(sine, 1e-9));
    double tall = (width * sine + height * cosine) * fmin(width / fmax(cosine, 1e-9), height / fmax(sine, 1e-9));
    return fmax(LEAST_SPAN, fmin(sqrt(TEXELS_FOR_A_PIXEL * PIXELS_OF_1080P / fmin(wide, tall)), DEFAULT_SPAN));
}

static struct content content_of(const struct pass_layout *layout, struct level level, bool on_cpu) {
    bool is_near = level.x.bins == 1 && (double)layout->bin.x <= WIDEST_AVERAGE * (double)level.x.texels &&
                   level.y.bins == 1 && (double)layout->bin.y <= WIDEST_AVERAGE * (double)level.y.texels;
    if (on_cpu || layout->warped || !is_near) {
        return (struct content){CONTENT_FAR_LEVEL, level};
    }
    bool is_pixels = level.x.texels == layout->bin.x && level.y.texels == layout->bin.y;
    return is_pixels ? (struct content){.kind = CONTENT_PIXELS} : (struct content){CONTENT_AVERAGES, level};
}

/// Moves an axis from the middle of the pixel's box to where the shader starts to read; see pages_smooth.glsl.
static struct fixed_axis to_first_tap(struct fixed_axis axis, int taps, double width) {
    axis.start -= llround(ldexp(taps < 4 ? width / 2 : taps / 2.0 - 1, axis.shift));
    return axis;
}

static struct smoothing smoothing_at(const struct frame *frame, struct packed_pass *packed, twotri_point shift,
                                     int coarser, bool on_cpu) {
    const twotri_view *view = frame->view;
    const struct pass_layout *layout = &packed->pass.layout;
    struct xy bin = layout->bin;
    struct box bins = box_union(layout->bounds, layout->extent);
    double scale = tti_view_scale(view), span = widest_span(view);
    struct kernel x = tti_choose_kernel((struct pass_axis){bin.x, box_width(bins), layout->period.x, layout->warped},
                                        scale, span, coarser);
    struct kernel y = tti_choose_kernel((struct pass_axis){bin.y, box_height(bins), layout->period.y, layout->warped},
                                        scale, span, coarser);
    int taps = x.taps > y.taps ? x.taps : y.taps;
    struct fixed_axis across =
        tti_fixed_axis_across(view, shift.x, (struct density){x.level.texels, x.level.bins * bin.x});
    struct fixed_axis down = tti_fixed_axis_down(view, shift.y, (struct density){y.level.texels, y.level.bins * bin.y});
    struct sampling sampling = {.packed = packed,
                                .content = content_of(layout, (struct level){x.level, y.level}, on_cpu),
                                .projection = {to_first_tap(across, taps, x.width), to_first_tap(down, taps, y.width)},
                                .before = taps >= 4,
                                .after = taps - 1,
                                .taps = taps,
                                .box = {x.width, y.width}};
    return (struct smoothing){sampling, x, y};
}

static double window_side(int64_t units, int64_t page, int64_t extent) {
    double side = (double)(ceil_div(units + 2 * MOST_TAPS, page) + 1) * (double)page;
    return extent ? fmin(side, (double)extent + 2 * MOST_TAPS + 1) : side;
}

/// About what the window of the whole view takes.
static double window_bytes(const struct frame *frame, const struct sampling *sampling) {
    const struct pass *pass = &sampling->packed->pass;
    struct content content = sampling->content;
    struct box extent = level_texels(content_level(pass, content), pass->layout.extent);
    struct xy unit = sampling_unit(sampling);
    struct box points =
        projected_box(&sampling->projection, (struct box){0, 0, frame->view->width, frame->view->height});
    double unit_bytes = content.kind == CONTENT_STACKS ? STACK_BYTES
                                                       : 4.0 * (double)texel_words(content_format(pass, content)) *
                                                             (double)content_planes(pass, content);
    return window_side(ceil_div(box_width(points), unit.x), content_page_side(content), box_width(extent)) *
           window_side(ceil_div(box_height(points), unit.y), content_page_side(content), box_height(extent)) *
           unit_bytes;
}

/// Each of the view's passes gets an equal part of `share` of the budget.
static bool fits_budget(const struct frame *frame, double bytes, double share) {
    return !frame->cache->budget || bytes <= share * (double)frame->cache->budget / (double)frame->pass_count;
}

struct smoothing tti_choose_smoothing(const struct frame *frame, struct packed_pass *packed, twotri_point shift) {
    struct smoothing best = smoothing_at(frame, packed, shift, 0, false);
    if (!frame->cache->budget) {
        return best;
    }
    struct sampling index = tti_lookup_sampling(packed, tti_project_pixels(frame->view, shift));
    if (fits_budget(frame, window_bytes(frame, &best.sampling) + window_bytes(frame, &index) + TABLE_BYTES,
                    PAGES_SHARE)) {
        return best;
    }
    // The CPU needs no index on the GPU. This takes the finest level that fits; or, since a window has a least size,
    // the finest of those that need least.
    best = smoothing_at(frame, packed, shift, 0, true);
    for (int coarser = 1;
         coarser < MOST_COARSENING && !fits_budget(frame, window_bytes(frame, &best.sampling), PAGES_SHARE);
         coarser++) {
        struct smoothing next = smoothing_at(frame, packed, shift, coarser, true);
        best = window_bytes(frame, &next.sampling) < window_bytes(frame, &best.sampling) ? next : best;
    }
    return best;
}

static bool is_one_to_one(const struct fixed_axis *axis) {
    int64_t one = (int64_t)1 << axis->shift;
    return llabs(axis->right) + llabs(axis->down) == one && (!axis->right || !axis->down) &&
           floor_mod(axis->start, one) == one / 2;
}

bool tti_nothing_to_smooth(const struct frame *frame, struct packed_pass *packed, const struct projection *projection) {
    struct sampling index = tti_lookup_sampling(packed, *projection);
    return !packed->pass.layout.warped && is_one_to_one(&projection->x) && is_one_to_one(&projection->y) &&
           fits_budget(frame, window_bytes(frame, &index), PAGES_SHARE);
}

bool tti_can_average_stacks(const struct frame *frame, const struct sampling *stacks) {
    struct xy size = sampling_unit(stacks);
    double bin = tti_view_scale(frame->view) * (double)max64(size.x, size.y);
    return bin >= SMALL_BIN || (bin >= 0.5 && fits_budget(frame, window_bytes(frame, stacks), 1 - PAGES_SHARE));
}
