// What the size of a map costs: nothing in a frame, and little on the GPU.
#include "sections/sections.h"

static const int32_t sides[] = {64, 256, 1024, 4096, 16384};
enum { SIZES = COUNT(sides), SMALL = 1, BIG = 3 };

/// The times of `draw_moving` on each map from `first` to `last`.
static void time_sizes(const struct bench *bench, twotri_map *const *maps, struct runner *runners, size_t first,
                       size_t last, double zoom, bool call_only) {
    struct shot shots[SIZES] = {0};
    for (size_t i = 0; i < SIZES; i++) {
        runners[i] = (struct runner){0};
        if (i >= first && i <= last) {
            shots[i] = (struct shot){stage_scene(&bench->stage, maps[i], (twotri_scene_options){0}),
                                     view_of(&bench->stage, maps[i], zoom, USUAL_TURN)};
            runners[i] = (struct runner){.frame = draw_moving, .state = &shots[i], .call_only = call_only};
        }
    }
    measure(bench, runners, SIZES);
    for (size_t i = 0; i < SIZES; i++) {
        twotri_scene_destroy(shots[i].scene);
        runners[i].state = NULL;
    }
}

static double widest_ratio(const struct runner *runners) {
    double least = INFINITY;
    double most = 0;
    for (size_t i = 0; i < SIZES; i++) {
        least = fmin(least, runners[i].timing.median);
        most = fmax(most, runners[i].timing.median);
    }
    return most / least;
}

static void judge_memory(const struct bench *bench, json_t *targets, const twotri_map *map) {
    const twotri_map_desc *desc = twotri_map_describe(map);
    twotri_scene *scene = stage_scene(&bench->stage, map, (twotri_scene_options){0});
    twotri_view view = view_of_whole(&bench->stage, map, TWOTRI_FILTER_NEAREST);
    draw_view(scene, view);
    size_t allocations = bench->stage.allocations;
    draw_view(scene, view);
    twotri_stats stats = twotri_scene_stats(scene);
    add_single_target(targets, "GPU bytes a cell, with all of a plain layer in view", AT_MOST, 4,
                      (double)stats.gpu_bytes / desc->width / desc->height);
    add_single_target(targets, "allocations in a repeated draw", AT_MOST, 0,
                      (double)(bench->stage.allocations - allocations));
    add_single_target(targets, "bytes uploaded in a repeated draw", AT_MOST, 0, (double)stats.bytes_uploaded);
    twotri_scene_destroy(scene);
}

void size_section(struct bench *bench) {
    twotri_map *maps[SIZES];
    for (size_t i = 0; i < SIZES; i++) {
        maps[i] = world_create(ART_SQUARES, side_for(bench, sides[i]), 1);
    }
    // At these zooms the smallest map that is timed still fills the viewport.
    struct runner calls[SIZES];
    struct runner frames[SIZES];
    time_sizes(bench, maps, calls, 0, SIZES - 1, 4, true);
    time_sizes(bench, maps, frames, SMALL, SIZES - 1, 1, false);

    json_t *rows = json_array();
    for (size_t i = 0; i < SIZES; i++) {
        json_t *row = add_row(rows);
        set_cell(row, "cells a side", count_cell((size_t)twotri_map_describe(maps[i])->width));
        set_cell(row, "the draw call alone, zoom 4", timing_cell(calls[i].timing));
        set_cell(row, "the frame, zoom 1", timing_cell(frames[i].timing));
    }
    report_table(&bench->report, json_string("Map size: ms"), rows);

    json_t *targets = json_array();
    double growth = ratio_of(&frames[BIG], &frames[SMALL]);
    add_single_target(targets, "frame on 256² and 4096² cells, slower against faster", AT_MOST, 1.25,
                      fmax(growth, 1 / growth));
    add_single_target(targets, "draw call from 64² to 16384² cells, slowest against fastest", AT_MOST, 1.25,
                      widest_ratio(calls));
    judge_memory(bench, targets, maps[BIG]);
    report_table(&bench->report, json_string("Targets for map size"), targets);
    for (size_t i = 0; i < SIZES; i++) {
        twotri_map_destroy(maps[i]);
    }
}
