// The smooth filter against the nearest, at every zoom.
#include "camera.h"
#include "made_up.h"
#include "sections/sections.h"
#include "timing.h"

static void time_zoom(const struct bench *bench, json_t *row, const twotri_map *map, double zoom, double turn) {
    struct walk walks[2];
    struct runner runners[2];
    for (size_t i = 0; i < COUNT(walks); i++) {
        walks[i] = (struct walk){gpu_scene(&bench->gpu, map, (twotri_scene_options){0}),
                                 camera_on(&bench->gpu, map, zoom, turn)};
        walks[i].camera.view.filter = i ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
        runners[i] = (struct runner){.frame = draw_walk, .state = &walks[i]};
    }
    measure(bench, 32, runners, COUNT(runners));
    set_cell(row, "zoom", zoom_cell(zoom));
    set_cell(row, "turn", json_sprintf("%g", turn));
    set_cell(row, "nearest", timing_cell(runners[0].timing));
    set_cell(row, "smooth", timing_cell(runners[1].timing));
    set_cell(row, "smooth/nearest", number_cell(runners[1].timing.mean / runners[0].timing.mean));
    set_cell(row, "smooth, GPU MiB", mebibytes_cell(twotri_scene_stats(walks[1].scene).gpu_bytes));
    for (size_t i = 0; i < COUNT(walks); i++) {
        twotri_scene_destroy(walks[i].scene);
    }
}

/// Takes the map.
static void time_map(struct bench *bench, const char *title, twotri_map *map, struct numbers usual_zooms) {
    struct numbers zooms = numbers_or(bench->options.zooms, usual_zooms);
    struct numbers turns = numbers_or(bench->options.turns, (struct numbers){{USUAL_TURN}, 1});
    json_t *rows = json_array();
    for (size_t i = 0; i < zooms.count * turns.count; i++) {
        time_zoom(bench, add_row(rows), map, zooms.items[i % zooms.count], turns.items[i / zooms.count]);
    }
    report_table(&bench->report, json_sprintf("Filters on %s: ms a frame", title), rows);
    twotri_map_destroy(map);
}

/// One layer is the hardest case for the ratio, because the nearest filter is at its cheapest there.
void smooth_section(struct bench *bench) {
    if (is_chosen(bench->options.maps, "town")) {
        time_map(bench, "town.tmx", load_town(bench), (struct numbers){{3.7, 1.2, 0.73, 0.37}, 4});
    }
    if (is_chosen(bench->options.maps, "1")) {
        time_map(bench, "a made-up map of 1 layer", made_up_map(ART_SQUARES, side_for(bench, 4096), 1),
                 (struct numbers){{3.7, 1.2, 1, 0.73, 1.0 / 2, 0.37, 0.3, 1.0 / 8, 1.0 / 20, 1.0 / 64}, 10});
    }
}
