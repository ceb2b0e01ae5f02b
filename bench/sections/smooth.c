// The smooth filter against the nearest, at every zoom.
#include "sections/sections.h"

/// At 0.37 one level of detail fades into the next, which is the filter's dearest case.
static const struct numbers smooth_zooms = {{3.7, 1.2, 1, 0.73, 1.0 / 2, 0.37, 0.3, 1.0 / 8, 1.0 / 20, 1.0 / 64}, 10};
static const struct numbers turned = {{USUAL_TURN}, 1};

static double time_zoom(const struct bench *bench, json_t *row, const twotri_map *map, twotri_view view) {
    struct shot shots[2];
    struct runner runners[2];
    for (size_t i = 0; i < COUNT(shots); i++) {
        view.filter = i ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
        shots[i] = (struct shot){stage_scene(&bench->stage, map, (twotri_scene_options){0}), view};
        runners[i] = (struct runner){.frame = draw_moving, .state = &shots[i]};
    }
    measure(bench, runners, COUNT(runners));
    set_cell(row, "zoom", zoom_cell(view.zoom));
    set_cell(row, "turn", json_sprintf("%g", view.rotation));
    set_cell(row, "nearest", timing_cell(runners[0].timing));
    set_cell(row, "smooth", timing_cell(runners[1].timing));
    set_cell(row, "smooth/nearest", number_cell(ratio_of(&runners[1], &runners[0])));
    set_cell(row, "smooth, GPU MiB", number_cell((double)twotri_scene_stats(shots[1].scene).gpu_bytes / (1 << 20)));
    for (size_t i = 0; i < COUNT(shots); i++) {
        twotri_scene_destroy(shots[i].scene);
    }
    return ratio_of(&runners[1], &runners[0]);
}

static void time_map(struct bench *bench, json_t *targets, int layers, const char *title, const char *target) {
    struct numbers zooms = numbers_or(bench->options.zooms, smooth_zooms);
    struct numbers turns = numbers_or(bench->options.turns, turned);
    int32_t side = side_for(bench, 4096);
    twotri_map *map = world_create(ART_SQUARES, side, layers);
    json_t *rows = json_array();
    double ratios[MAX_NUMBERS * MAX_NUMBERS];
    for (size_t i = 0; i < zooms.count * turns.count; i++) {
        twotri_view view = view_of(&bench->stage, map, zooms.items[i % zooms.count], turns.items[i / zooms.count]);
        ratios[i] = time_zoom(bench, add_row(rows), map, view);
    }
    report_table(&bench->report, json_sprintf("Filters, %s of %d×%d cells: ms a frame", title, side, side), rows);
    add_target(targets, (struct target){target, AT_MOST, 3}, ratios, zooms.count * turns.count);
    twotri_map_destroy(map);
}

/// One layer is the hardest case for the ratio, because the nearest filter is at its cheapest there.
void smooth_section(struct bench *bench) {
    json_t *targets = json_array();
    time_map(bench, targets, 1, "1 layer", "1 layer: smooth against nearest at each zoom");
    if (bench->options.full) {
        time_map(bench, targets, 4, "4 layers", "4 layers: smooth against nearest at each zoom");
    }
    report_table(&bench->report, json_string("Targets for the filters"), targets);
}
