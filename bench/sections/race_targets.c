#include "sections/heats.h"

/// Against the floor a figure is our time over its time. Against the mesh it is the other way up: a speed.
static const struct race_target {
    const char *what;
    const char *maps; ///< NULL for all.
    double zoom;      ///< 0 for all.
    int against;
    double goal;
} race_targets[] = {
    {"1 layer: time against the floor", "1", 0, FLOOR, 1.75},
    {"8 layers: time against the floor", "8", 0, FLOOR, 2.8},
    {"speed against the mesh at zoom 1/16", "1,4,8", 1.0 / 16, MESH, 25},
    {"speed against the mesh at zoom 1/4", "1,4,8", 1.0 / 4, MESH, 5},
    {"speed against the mesh at zoom 1", "1,4,8", 1, MESH, 1.6},
    {"speed against the mesh at zoom 2", "1,4,8", 2, MESH, 1},
    {"speed against the mesh at zoom 4", "1,4,8", 4, MESH, 0.65},
    {"isometric: speed against the mesh at zoom 1", "iso", 1, MESH, 1},
    {"further goal: speed against the mesh in every case", NULL, 0, MESH, 1},
    {"further goal: time against the floor in every case", NULL, 0, FLOOR, 1.25},
};

static void judge(json_t *rows, const struct race_target *target, struct heats heats, int ours) {
    bool by_floor = target->against == FLOOR;
    double *figures = zeroed(heats.count, sizeof *figures);
    size_t count = 0;
    for (size_t i = 0; i < heats.count; i++) {
        const struct heat *heat = &heats.items[i];
        if (is_chosen(target->maps, heat->map) && (target->zoom == 0 || target->zoom == heat->zoom)) {
            const double *times = heat->times;
            figures[count++] = by_floor ? times[ours] / times[FLOOR] : times[MESH] / times[ours];
        }
    }
    add_target(rows, (struct target){target->what, by_floor ? AT_MOST : AT_LEAST, target->goal}, figures, count);
    free(figures);
}

void report_race_targets(struct bench *bench, struct heats heats) {
    for (int ours = TWOTRI; ours <= KEPT; ours++) {
        json_t *rows = json_array();
        for (size_t i = 0; i < COUNT(race_targets); i++) {
            judge(rows, &race_targets[i], heats, ours);
        }
        report_table(&bench->report, json_sprintf("Targets of the race%s", ours == KEPT ? ", with keep_pixels" : ""),
                     rows);
    }
}
