// Cutting a job into patches of the view. One is nearly always enough; a patch is halved until its sums fit 32 bits and
// its bins fit a texture, so neither limits what can be drawn.
#include "map/view/view.h"
#include "pack/depth.h"
#include "pack/frame.h"
#include "pack/refill.h"

enum {
    MOST_DIVIDED_POINTS = 1 << 20, ///< See tt_spot_of_point().
    RIM = MOST_UNITS_READ,         ///< Transparent units round a baked pass.
    SPARSE_AREA = 1 << 16,         ///< A range of more bins must not be mostly empty.
    SPARSENESS = 16,
};

#define MOST_REPEATED_BINS 1073741824.0

/// One axis of a patch.
struct axis {
    int64_t start;       ///< The fixed-point sum at its first pixel, from `first_point`.
    int64_t first_point; ///< The least that a pixel shows.
    int64_t first, end;  ///< The units that it reads.
    int64_t unit;        ///< Points in a unit.
    int64_t period;      ///< In units, if it reads more than that; else 0.
    bool fits;
};

static bool is_power_of_two(int64_t value) {
    return (value & (value - 1)) == 0;
}

/// Along each axis, for one pixel.
static int64_t units_read(const struct job *job) {
    return level_is_baked(job->level) && job->step.variant.smooth ? 2 + job->step.variant.wide : 1;
}

static int64_t period_in_units(struct rung rung, int64_t bins) {
    if (!rung.texels) {
        return bins;
    }
    int64_t texels = rescaled(bins, rung.texels, rung.bins);
    return texels % 2 ? texels : texels / 2;
}

static struct axis measure(const struct job *job, const struct fixed_axis *ramp, struct box pixels, int64_t unit,
                           int64_t period) {
    int64_t one = (int64_t)1 << ramp->shift;
    struct xy sums = tti_fixed_axis_extremes(ramp, pixels);
    int64_t low = floor_div(sums.x, one), high = floor_div(sums.y, one);
    struct xy size = job_unit(job);
    bool divides = !is_power_of_two(size.x) || !is_power_of_two(size.y);
    struct axis axis = {.start = ramp->start + pixels.x0 * ramp->right + pixels.y0 * ramp->down - low * one,
                        .first_point = ramp->origin + low,
                        .first = floor_div(ramp->origin + low - job->margin, unit),
                        .end = floor_div(ramp->origin + high + job->margin, unit) + units_read(job),
                        .unit = unit,
                        .fits = sums.y - low * one <= UINT32_MAX && (!divides || high - low < MOST_DIVIDED_POINTS / 2)};
    axis.period = period && axis.end - axis.first > period ? period : 0;
    return axis;
}

static struct box units_with_rim(const struct job *job, struct box bins) {
    struct box units = units_of_bins(job->level, bins);
    return units_read(job) > 1 && !box_is_empty(units) ? box_grown(units, RIM) : units;
}

static struct box find_range(const struct job *job, struct axis x, struct axis y) {
    if (!job->pass) {
        return (struct box){0};
    }
    struct box read = {x.period ? 0 : x.first, y.period ? 0 : y.first, x.period ? x.period : x.end,
                       y.period ? y.period : y.end};
    struct box range = box_intersection(read, units_with_rim(job, job->pass->bounds));
    // A range that is thinner than what one pixel reads lies in the rim.
    bool only_rim =
        (!x.period && box_width(range) < units_read(job)) || (!y.period && box_height(range) < units_read(job));
    return only_rim || box_is_empty(range) ? (struct box){0} : range;
}

static bool is_mostly_empty(const struct job *job, struct box range) {
    if (box_area(range) <= SPARSE_AREA || level_is_baked(job->level) || job->pass->picture.image ||
        pass_wraps(job->pass)) {
        return false;
    }
    double bins = 0;
    for (size_t rank = 0; rank < job->pass->layers.count; rank++) {
        const struct pass_layer *layer = &job->pass->layers.items[rank];
        bins += (double)layer->layer->chunks.count *
                box_area(pass_bins(job->pass, layer, (struct box){0, 0, CHUNK_SIDE, CHUNK_SIDE}));
    }
    return bins * SPARSENESS < box_area(range);
}

static bool fits_a_window(const struct frame *frame, const struct job *job, struct box range) {
    const struct device *device = frame->cache.packer.device;
    int64_t page = window_page_side(job->level);
    return ceil_div(box_width(range), page) < device->max_side / page &&
           ceil_div(box_height(range), page) < most_window_rows(device, job->pass, job->level) / page;
}

static int64_t logarithm(int64_t power) {
    return power > 1 ? 1 + logarithm(power / 2) : 0;
}

static void set_point_constants(const struct frame *frame, const struct job *job, struct step *step, struct axis x,
                                struct axis y) {
    const twotri_view *view = frame->view;
    const struct fixed_axis *across = &job->projection.x, *down = &job->projection.y;
    struct words *constants = step->constants;
    struct box pixels = step->pixels;
    step->variant.power_of_two = is_power_of_two(x.unit) && is_power_of_two(y.unit);
    constants[TT_STEPS] = whole_words(across->right, down->right, across->down, down->down);
    constants[TT_START] = whole_words(x.start, y.start, across->shift, down->shift);
    constants[TT_PHASE] = whole_words(x.first_point - x.first * x.unit, y.first_point - y.first * y.unit, 0, 0);
    constants[TT_BIN] = step->variant.power_of_two ? whole_words(x.unit, y.unit, logarithm(x.unit), logarithm(y.unit))
                                                   : whole_words(x.unit, y.unit, float_word(1 / (double)x.unit),
                                                                 float_word(1 / (double)y.unit));
    constants[TT_WINDOW].w = float_word(ldexp(hypot((double)across->right, (double)across->down), -across->shift));
    struct xy depth = depth_axis(&frame->cache.packer.map->grid);
    constants[TT_LATTICE] =
        whole_words(x.period ? x.period : 1U << 31, y.period ? y.period : 1U << 31, depth.x, depth.y);
    constants[TT_PATCH] = whole_words(box_width(pixels), box_height(pixels), pixels.x0, pixels.y0);
    constants[TT_ORIGIN] = whole_words(x.first * x.unit - across->origin, y.first * y.unit - down->origin,
                                       view->top_down, float_word(view->time));
    if (step->variant.hooked) {
        struct projection to_map = project_pixels(view, (twotri_point){0, 0});
        struct affine to_position =
            affine_moved(tti_projection_affine(&to_map), (double)to_map.x.origin, (double)to_map.y.origin);
        twotri_point corner = affine_apply(to_position, (double)pixels.x0, (double)pixels.y0);
        constants[TT_POSITION] = float_words(corner.x, corner.y, to_position.xu, to_position.yu);
    }
}

static void set_window_constants(const struct job *job, struct step *step, struct axis x, struct axis y,
                                 struct box range) {
    const struct window *window = step->window;
    struct words *constants = step->constants;
    struct xy first = window_texel(window, range.x0, range.y0);
    // After the last unit of a period comes the first again.
    int64_t beyond = units_read(job) - 1;
    step->variant.repeats = x.period || y.period;
    constants[TT_PHASE].z = (uint32_t)(x.period ? floor_mod(x.first, x.period) : x.first - range.x0);
    constants[TT_PHASE].w = (uint32_t)(y.period ? floor_mod(y.first, y.period) : y.first - range.y0);
    constants[TT_RANGE] = whole_words(box_width(range) + (x.period ? beyond : 0),
                                      box_height(range) + (y.period ? beyond : 0), first.x, first.y);
    constants[TT_WINDOW] = whole_words(window->x.size, window->y.size, window->planes, constants[TT_WINDOW].w);
}

/// From units, counted from the range's top left, to the view.
static struct affine range_to_view(const struct job *job, struct box range) {
    struct xy unit = job_unit(job);
    struct affine to_points = affine_moved(affine_scaling((double)unit.x, (double)unit.y),
                                           (double)(range.x0 * unit.x - job->projection.x.origin),
                                           (double)(range.y0 * unit.y - job->projection.y.origin));
    return affine_then(to_points, affine_inverse(tti_projection_affine(&job->projection)));
}

static struct span whole_span(struct axis axis, int64_t first, int64_t end) {
    return axis.period ? (struct span){.size = axis.period, .fixed = true}
                       : (struct span){.first = first, .size = end - first};
}

static bool attach_window(struct frame *frame, const struct job *job, struct step *step, struct axis x, struct axis y,
                          struct box range, struct box target, twotri_error *error) {
    struct pass *pass = job->pass;
    if (pass_wraps(pass) &&
        box_area(box_intersection(bins_of_units(job->level, range), pass->bounds)) > MOST_REPEATED_BINS) {
        return FAIL(error, TWOTRI_ERROR_LIMIT,
                    "the view shows more of a wrapping layer than the limit of 2^30 cells; zoom in");
    }
    struct box extent = units_with_rim(job, pass->extent);
    struct window_request request = {job->level, range,
                                     box_moved(target, frame->target_offset.x, frame->target_offset.y),
                                     whole_span(x, extent.x0, extent.x1), whole_span(y, extent.y0, extent.y1)};
    struct window *window = tti_cache_window(&frame->cache, pass, &request, error);
    // A smooth pixel beyond the rim reads the nearest part of it, which may be out of view.
    struct demand demand = {range, x.period || y.period || units_read(job) > 1, range_to_view(job, range), step->pixels,
                            (double)(ceil_div(job->margin, min64(x.unit, y.unit)) + units_read(job))};
    bool opaque = false;
    if (!window || !tti_refill(&frame->cache.packer, pass, window, &demand, &opaque, error)) {
        return false;
    }
    bool covered = (x.period || (range.x0 == x.first && range.x1 == x.end)) &&
                   (y.period || (range.y0 == y.first && range.y1 == y.end));
    bool smooth = units_read(job) > 1;
    step->opaque = step->opaque && opaque && (covered || !smooth);
    step->variant.cover = !step->opaque || smooth ? TT_COVER_SOME : covered ? TT_COVER_ALL : TT_COVER_RANGE;
    step->window = window;
    set_window_constants(job, step, x, y, range);
    return true;
}

static bool add_patch(struct frame *frame, const struct job *job, struct box pixels, twotri_error *error);

static bool add_halves(struct frame *frame, const struct job *job, struct box pixels, twotri_error *error) {
    struct box first = pixels, second = pixels;
    if (box_width(pixels) > box_height(pixels)) {
        first.x1 = second.x0 = pixels.x0 + box_width(pixels) / 2;
    } else {
        first.y1 = second.y0 = pixels.y0 + box_height(pixels) / 2;
    }
    if (box_is_empty(first)) {
        return FAIL(error, TWOTRI_ERROR_LIMIT, "one pixel of the view needs more than the largest texture; zoom in");
    }
    return add_patch(frame, job, first, error) && add_patch(frame, job, second, error);
}

static bool add_patch(struct frame *frame, const struct job *job, struct box pixels, twotri_error *error) {
    struct xy unit = job_unit(job), period = job->pass ? job->pass->period : (struct xy){0, 0};
    struct axis x = measure(job, &job->projection.x, pixels, unit.x, period_in_units(job->level.x, period.x));
    struct axis y = measure(job, &job->projection.y, pixels, unit.y, period_in_units(job->level.y, period.y));
    struct box range = find_range(job, x, y);
    range = is_mostly_empty(job, range) ? tti_pass_occupied(job->pass, range, false) : range;
    bool has_tiles = !box_is_empty(range);
    if (!has_tiles && !job->step.variant.sprites) {
        return true;
    }
    if (!x.fits || !y.fits || max64(box_width(pixels), box_height(pixels)) > frame->cache.packer.device->max_viewport ||
        (has_tiles && (!fits_a_window(frame, job, range) || (is_mostly_empty(job, range) && box_area(pixels) > 1)))) {
        return add_halves(frame, job, pixels, error);
    }
    struct step step = job->step;
    step.pixels = pixels;
    if (!step.variant.sprites && !x.period && !y.period) {
        // The triangles need cover only the map.
        struct box map = affine_bounds(range_to_view(job, range), (double)box_width(range), (double)box_height(range));
        step.pixels = box_intersection(pixels, box_grown(map, 1));
        x.start += (step.pixels.x0 - pixels.x0) * job->projection.x.right +
                   (step.pixels.y0 - pixels.y0) * job->projection.x.down;
        y.start += (step.pixels.x0 - pixels.x0) * job->projection.y.right +
                   (step.pixels.y0 - pixels.y0) * job->projection.y.down;
    }
    if (box_is_empty(step.pixels)) {
        return true;
    }
    if (!has_tiles) {
        step.pass = NULL;
        step.variant = (struct variant){.sprites = true, .smooth = step.variant.smooth, .hooked = step.variant.hooked};
    }
    set_point_constants(frame, job, &step, x, y);
    return (!has_tiles || attach_window(frame, job, &step, x, y, range, pixels, error)) &&
           (ARRAY_PUSH(frame->cache.packer.heap, frame->steps, step) || fail_memory(error));
}

bool tti_frame_add_job(struct frame *frame, const struct job *job, twotri_error *error) {
    return add_patch(frame, job, frame->part, error);
}
