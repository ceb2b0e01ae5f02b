// Sorting a view's layers into passes, and choosing how each is drawn.
#include "pack/frame.h"

#include "map/animation.h"
#include "map/view.h"
#include "pack/pieces.h"

enum { MOST_LAYERS_IN_PASS = UINT16_MAX, MOST_COARSENING = 40 };

static bool draws_something(const twotri_view *view, const struct layer *layer) {
    return (layer->desc.kind == TWOTRI_TILE_LAYER || layer->desc.image || layer->tile_object_count) &&
           twotri_view_shows(view, layer);
}

static bool is_drawn_as_sprites(const struct layer *layer) {
    bool scaled = or_one(layer->desc.scale.x) != 1 || or_one(layer->desc.scale.y) != 1;
    return layer->desc.kind == TWOTRI_OBJECT_LAYER || (layer->desc.kind == TWOTRI_IMAGE_LAYER && scaled);
}

static bool same_fraction(double a, double b) {
    return a - floor(a) == b - floor(b);
}

/// Stacks can say anything but that two layers move apart or blend differently.
static bool can_share_pass(const twotri_view *view, const struct layer *a, const struct layer *b) {
    bool wraps = a->desc.wrap_x || a->desc.wrap_y;
    return a->desc.kind == TWOTRI_TILE_LAYER && b->desc.kind == TWOTRI_TILE_LAYER &&
           a->desc.blend == TWOTRI_BLEND_NORMAL && b->desc.blend == TWOTRI_BLEND_NORMAL &&
           (view->no_parallax || (a->look.lag.x == b->look.lag.x && a->look.lag.y == b->look.lag.y)) &&
           same_fraction(a->look.offset.x, b->look.offset.x) && same_fraction(a->look.offset.y, b->look.offset.y) &&
           a->desc.wrap_x == b->desc.wrap_x && a->desc.wrap_y == b->desc.wrap_y &&
           (!wraps || (a->grid.width == b->grid.width && a->grid.height == b->grid.height));
}

/// Puts the layers of the pass that starts at `*position` in `frame->run`, and moves past them.
static bool collect_run(struct frame *frame, size_t *position) {
    const twotri_map *map = frame->cache.packer.map;
    const struct layer *first = map->layers.items[*position];
    frame->run.count = 0;
    for (; *position < map->layers.count && frame->run.count < MOST_LAYERS_IN_PASS; ++*position) {
        const struct layer *layer = map->layers.items[*position];
        if (!draws_something(frame->view, layer)) {
            continue;
        }
        if (layer != first && !can_share_pass(frame->view, first, layer)) {
            break;
        }
        struct pass_layer entry = {.layer = layer,
                                   .id = layer->id,
                                   .offset = {floor64(layer->look.offset.x) - floor64(first->look.offset.x),
                                              floor64(layer->look.offset.y) - floor64(first->look.offset.y)}};
        if (!ARRAY_PUSH(frame->cache.packer.heap, frame->run, entry)) {
            return false;
        }
    }
    return true;
}

struct job twotri_lookup_job(const struct frame *frame, struct pass *pass, twotri_point shift) {
    struct job job = {.pass = pass, .projection = project_pixels(frame->view, shift)};
    const double *color = pass->layers.items[0].layer->look.color;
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
    double scale = twotri_view_scale(frame->view);
    struct box bins = box_union(pass->bounds, pass->extent);
    struct kernel x = twotri_choose_kernel((struct ladder){bin.x, box_width(bins), pass->period.x, pass->form.warped},
                                           scale, coarser);
    struct kernel y = twotri_choose_kernel((struct ladder){bin.y, box_height(bins), pass->period.y, pass->form.warped},
                                           scale, coarser);
    struct projection projection =
        twotri_project_points(frame->view, shift, (struct density){x.rung.texels, x.rung.bins * bin.x},
                              (struct density){y.rung.texels, y.rung.bins * bin.y});
    bool wide = fmax(x.least_width, y.least_width) > NARROW_BOX;
    // From the pixel's middle to the first unit that it reads.
    projection.x.origin -= 1 + wide;
    projection.y.origin -= 1 + wide;
    struct job job = baked_job(frame, pass, (struct level){x.rung, y.rung}, projection);
    job.step.variant.smooth = true;
    job.step.variant.wide = wide;
    job.step.constants[TT_LOOK] = float_words(x.width, y.width, x.fade, y.fade);
    job.step.constants[TT_LEAST_WIDTHS] = float_words(x.least_width, y.least_width, 0, 0);
    return job;
}

static double window_side(const struct ramp *ramp, struct box pixels, int64_t extent) {
    struct xy sums = twotri_ramp_extremes(ramp, pixels);
    double units = ldexp((double)(sums.y - sums.x), -ramp->shift) / 2 + 2 * BAKED_PAGE + 2;
    return extent ? fmin(units, (double)extent + BAKED_PAGE / 8.0) : units;
}

/// Each of the view's passes gets an equal share of the budget, and a quarter is left for other views.
static bool fits_budget(const struct frame *frame, const struct job *job, size_t passes) {
    struct box extent = units_of_bins(job->level, job->pass->extent);
    double bytes = window_side(&job->projection.x, frame->part, box_width(extent)) *
                   window_side(&job->projection.y, frame->part, box_height(extent)) *
                   (double)texel_bytes(TEXEL_FOUR_WORDS);
    return !frame->cache.budget || bytes <= 0.75 * (double)frame->cache.budget / (double)passes;
}

/// Whether each screen pixel is exactly one map pixel.
static bool is_one_to_one(const struct ramp *ramp) {
    int64_t one = (int64_t)1 << ramp->shift;
    return llabs(ramp->right) + llabs(ramp->down) == one && (!ramp->right || !ramp->down) &&
           floor_mod(ramp->start, one) == one / 2;
}

static struct job choose_job(const struct frame *frame, struct pass *pass, twotri_point shift, size_t passes) {
    struct job job = twotri_lookup_job(frame, pass, shift);
    bool nothing_to_smooth = !pass->form.warped && is_one_to_one(&job.projection.x) && is_one_to_one(&job.projection.y);
    if (frame->view->filter == TWOTRI_FILTER_SMOOTH && !nothing_to_smooth) {
        job = smooth_job(frame, pass, shift, 0);
        for (int coarser = 1; coarser < MOST_COARSENING && !fits_budget(frame, &job, passes); coarser++) {
            job = smooth_job(frame, pass, shift, coarser);
        }
    } else if (frame->keep_pixels && !pass->form.warped && twotri_view_scale(frame->view) >= 1) {
        struct job kept =
            baked_job(frame, pass, (struct level){{pass->form.bin.x, 1}, {pass->form.bin.y, 1}}, job.projection);
        job = fits_budget(frame, &kept, passes) ? kept : job;
    }
    job.step.opaque = job.step.opaque && pass->blend == TWOTRI_BLEND_NORMAL && !frame->view->hook;
    return job;
}

static size_t count_passes(const twotri_map *map, const twotri_view *view) {
    size_t count = 0;
    const struct layer *last = NULL;
    for (size_t position = 0; position < map->layers.count; position++) {
        const struct layer *layer = map->layers.items[position];
        if (draws_something(view, layer)) {
            count += !is_drawn_as_sprites(layer) && !(last && can_share_pass(view, last, layer));
            last = layer;
        }
    }
    return count;
}

static bool add_pass(struct frame *frame, size_t *position, twotri_error *error) {
    struct packer *packer = &frame->cache.packer;
    if (!collect_run(frame, position)) {
        return fail_memory(error);
    }
    struct pass *pass = twotri_cache_pass(&frame->cache, frame->run.items, frame->run.count, frame->time, error);
    if (!pass) {
        return false;
    }
    twotri_point shift = twotri_layer_shift(packer->map, frame->run.items[0].layer, frame->view);
    struct job job = choose_job(frame, pass, shift, frame->pass_count);
    bool reads_table = pass->palette.animated.count || (pass->styled && pass->form.lookup != TT_LOOKUP_PLAIN);
    return twotri_frame_add_job(frame, &job, error) && twotri_frame_add_sprites_in(frame, pass, shift, error) &&
           twotri_upload_nodes(packer, pass, error) &&
           (!reads_table || twotri_table_flush(packer->device, &pass->table, error));
}

static bool add_layers(struct frame *frame, twotri_error *error) {
    const twotri_map *map = frame->cache.packer.map;
    bool ok = true;
    for (size_t position = 0; ok && position < map->layers.count;) {
        const struct layer *layer = map->layers.items[position];
        if (!draws_something(frame->view, layer)) {
            position++;
        } else if (is_drawn_as_sprites(layer)) {
            ok = twotri_frame_add_sprites_behind(frame, layer, error) && twotri_frame_add_objects(frame, layer, error);
            position++;
        } else {
            ok = twotri_frame_add_sprites_behind(frame, layer, error) && add_pass(frame, &position, error);
        }
    }
    return ok && twotri_frame_add_sprites_behind(frame, NULL, error);
}

static bool check_layers(const twotri_map *map, const twotri_view *view, twotri_error *error) {
    for (size_t i = 0; view->layers && i < view->layer_count; i++) {
        if (!twotri_layer_find(map, view->layers[i])) {
            return FAIL_ARGUMENT(error, "the view names layer %d, which the map does not have", view->layers[i]);
        }
    }
    return true;
}

static bool plan(struct frame *frame, twotri_error *error) {
    struct cache *cache = &frame->cache;
    frame->steps.count = frame->sprite_count = frame->next_sprite = 0;
    return twotri_cache_begin(cache, error) && add_layers(frame, error) &&
           twotri_atlas_flush(cache->packer.atlas, error) &&
           twotri_table_flush(cache->packer.device, &cache->sprites, error) && twotri_cache_make_room(cache, 0, error);
}

bool twotri_frame_plan(struct frame *frame, const twotri_view *view, struct box part, struct xy target_offset,
                       twotri_error *error) {
    const twotri_map *map = frame->cache.packer.map;
    frame->view = view;
    frame->time = twotri_microseconds(view->time);
    frame->part = part;
    frame->target_offset = target_offset;
    frame->pass_count = count_passes(map, view);
    if (!check_layers(map, view, error) || !twotri_frame_sort_sprites(frame, error)) {
        return false;
    }
    twotri_error fault = {0};
    bool had_data = twotri_cache_gpu_bytes(&frame->cache) != 0;
    bool ok = plan(frame, &fault);
    if (!ok && fault.code == TWOTRI_ERROR_LIMIT) {
        // Windows and stores that earlier views made large may be all that is in the way.
        twotri_cache_clear(&frame->cache);
        ok = had_data && plan(frame, &fault);
    }
    if (!ok && fault.code == TWOTRI_ERROR_LIMIT) {
        twotri_cache_clear(&frame->cache);
    }
    return ok || FAIL(error, fault.code, "%s", fault.message);
}

void twotri_frame_free(struct frame *frame) {
    struct heap *heap = frame->cache.packer.heap;
    twotri_cache_free(&frame->cache);
    heap_free(heap, frame->steps.items);
    heap_free(heap, frame->run.items);
    heap_free(heap, frame->sprite_order.items);
    heap_free(heap, frame->object_order.items);
}
