// Choosing how a pass is drawn: by looking its tiles up, or from baked pixels at a level that suits zoom and budget.
#include "map/view/view.h"
#include "pack/frame.h"

enum {
    MOST_COARSENING = 40,
    STACK_BYTES = 64, ///< A guess at one bin with its share of the nodes.
    SMALL_BIN = 4,    ///< In screen pixels.
};

/// Of a budget. The rest is for other views, and for the tiles that hide sprites.
#define BAKED_SHARE 0.75

struct job tti_lookup_job(const struct frame *frame, struct pass *pass, twotri_point shift) {
    struct job job = {.pass = pass, .projection = project_pixels(frame->view, shift)};
    const double *color = pass->layers.items[0].layer->style.color;
    bool stack = pass->form.lookup == TT_LOOKUP_STACK;
    job.step = (struct step){.pass = pass, .blend = pass->blend, .opaque = color[3] == 1};
    job.step.variant = (struct variant){.lookup = (uint8_t)pass->form.lookup,
                                        .blend = (uint8_t)(stack ? pass->blend : TWOTRI_BLEND_NORMAL),
                                        .flipped = pass->flipped && !stack,
                                        .animated = pass->palette.animated.count != 0,
                                        .styled = pass->styled,
                                        .warped = pass->form.warped,
                                        .hooked = frame->view->hook != NULL};
    job.step.constants[TT_LOOK] = float_words(color[0], color[1], color[2], color[3]);
    return job;
}

static struct job baked_job(const struct frame *frame, struct pass *pass, struct level level,
                            struct projection projection) {
    struct step step = {.variant = {.lookup = TT_LOOKUP_BAKED, .hooked = frame->view->hook != NULL},
                        .pass = pass,
                        .blend = pass->blend,
                        .opaque = true};
    return (struct job){.step = step, .pass = pass, .level = level, .projection = projection};
}

static struct job smooth_job(const struct frame *frame, struct pass *pass, twotri_point shift, int coarser) {
    struct xy bin = pass->form.bin;
    double scale = tti_view_scale(frame->view);
    struct box bins = box_union(pass->bounds, pass->extent);
    struct kernel x =
        tti_choose_kernel((struct ladder){bin.x, box_width(bins), pass->period.x, pass->form.warped}, scale, coarser);
    struct kernel y =
        tti_choose_kernel((struct ladder){bin.y, box_height(bins), pass->period.y, pass->form.warped}, scale, coarser);
    struct projection projection =
        tti_project_points(frame->view, shift, (struct density){x.rung.texels, x.rung.bins * bin.x},
                           (struct density){y.rung.texels, y.rung.bins * bin.y});
    bool wide = fmax(x.least_width, y.least_width) > NARROW_BOX;
    // From the pixel's middle to the first unit that it reads.
    projection.x.origin -= 1 + wide;
    projection.y.origin -= 1 + wide;
    struct job job = baked_job(frame, pass, (struct level){x.rung, y.rung}, projection);
    job.step.variant.smooth = true;
    job.step.variant.wide = wide;
    job.step.variant.fades = x.fade > 0 || y.fade > 0;
    job.step.constants[TT_LOOK] = float_words(x.width, y.width, x.fade, y.fade);
    job.step.constants[TT_LEAST_WIDTHS] = float_words(x.least_width, y.least_width, 0, 0);
    return job;
}

/// Measured on the whole view, so that the parts of a capture choose alike.
static double window_side(const twotri_view *view, const struct fixed_axis *ramp, int64_t unit, int64_t page,
                          int64_t extent) {
    struct xy sums = tti_fixed_axis_extremes(ramp, (struct box){0, 0, view->width, view->height});
    double units = ldexp((double)(sums.y - sums.x), -ramp->shift) / (double)unit + MOST_UNITS_READ + 1;
    double side = (ceil(units / (double)page) + 1) * (double)page;
    return extent ? fmin(side, (double)extent + 2 * MOST_UNITS_READ) : side;
}

static double window_bytes(const twotri_view *view, const struct job *job) {
    const struct pass *pass = job->pass;
    struct box extent = units_of_bins(job->level, pass->extent);
    struct xy unit = job_unit(job);
    int64_t page = window_page_side(job->level);
    size_t bytes = job->step.variant.lookup == TT_LOOKUP_STACK
                       ? STACK_BYTES
                       : texel_bytes(window_format(pass, job->level)) * (size_t)window_planes(pass, job->level);
    return window_side(view, &job->projection.x, unit.x, page, box_width(extent)) *
           window_side(view, &job->projection.y, unit.y, page, box_height(extent)) * (double)bytes;
}

/// Each of the view's passes gets an equal part of `share` of the budget.
static bool fits_budget(const struct frame *frame, const struct job *job, double share) {
    return !frame->cache.budget ||
           window_bytes(frame->view, job) <= share * (double)frame->cache.budget / (double)frame->pass_count;
}

bool tti_lookup_is_affordable(const struct frame *frame, const struct job *job) {
    double bin = tti_view_scale(frame->view) * (double)max64(job->pass->form.bin.x, job->pass->form.bin.y);
    return bin >= SMALL_BIN || (bin >= 0.5 && fits_budget(frame, job, 1 - BAKED_SHARE));
}

/// The finest level that fits; or, since a window has a least size, the finest of those that need least.
static struct job affordable_smooth_job(const struct frame *frame, struct pass *pass, twotri_point shift) {
    struct job best = smooth_job(frame, pass, shift, 0);
    for (int coarser = 1; coarser < MOST_COARSENING && !fits_budget(frame, &best, BAKED_SHARE); coarser++) {
        struct job job = smooth_job(frame, pass, shift, coarser);
        best = window_bytes(frame->view, &job) < window_bytes(frame->view, &best) ? job : best;
    }
    return best;
}

/// Whether each screen pixel is exactly one map pixel.
static bool is_one_to_one(const struct fixed_axis *ramp) {
    int64_t one = (int64_t)1 << ramp->shift;
    return llabs(ramp->right) + llabs(ramp->down) == one && (!ramp->right || !ramp->down) &&
           floor_mod(ramp->start, one) == one / 2;
}

struct job tti_choose_job(const struct frame *frame, struct pass *pass, twotri_point shift) {
    struct job job = tti_lookup_job(frame, pass, shift);
    bool nothing_to_smooth = !pass->form.warped && is_one_to_one(&job.projection.x) && is_one_to_one(&job.projection.y);
    if (frame->view->filter == TWOTRI_FILTER_SMOOTH && !(nothing_to_smooth && fits_budget(frame, &job, BAKED_SHARE))) {
        job = affordable_smooth_job(frame, pass, shift);
    } else if (frame->keep_pixels && !pass->form.warped && tti_view_scale(frame->view) >= 1) {
        struct job kept =
            baked_job(frame, pass, (struct level){{pass->form.bin.x, 1}, {pass->form.bin.y, 1}}, job.projection);
        job = fits_budget(frame, &kept, BAKED_SHARE) ? kept : job;
    }
    job.step.opaque = job.step.opaque && pass->blend == TWOTRI_BLEND_NORMAL && !frame->view->hook;
    return job;
}
