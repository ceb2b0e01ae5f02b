// A dense layer of 268 million cells: built, seen whole, and flown over within a GPU budget.
#include "sections/sections.h"

enum { BUDGET = 32 << 20, MINIMAP = 256, SPEED = 32 };

struct flight {
    struct shot shot;
    twotri_view minimap; ///< Of no size for none.
    double radius;
    size_t most_gpu_bytes;
};

/// Round a circle so wide that every frame brings cells that were never shown.
static void fly(void *state, int frame) {
    struct flight *self = state;
    twotri_view view = self->shot.view;
    double angle = frame * SPEED / view.zoom / self->radius;
    view.center_x += self->radius * cos(angle);
    view.center_y += self->radius * sin(angle);
    draw_view(self->shot.scene, view);
    draw_view(self->shot.scene, self->minimap);
    size_t held = twotri_scene_stats(self->shot.scene).gpu_bytes;
    self->most_gpu_bytes = held > self->most_gpu_bytes ? held : self->most_gpu_bytes;
}

static const struct route {
    const char *name;
    twotri_filter filter;
    double zoom;
    bool minimap;
} routes[] = {
    {"nearest, zoom 1/4", TWOTRI_FILTER_NEAREST, 0.25, false},
    {"nearest, zoom 1/4, with a minimap", TWOTRI_FILTER_NEAREST, 0.25, true},
    {"smooth, zoom 1, with a minimap", TWOTRI_FILTER_SMOOTH, 1, true},
};

static struct flight open_flight(const struct bench *bench, const twotri_map *map, const struct route *route) {
    struct flight flight = {.shot = {stage_scene(&bench->stage, map, (twotri_scene_options){.gpu_budget = BUDGET}),
                                     view_of(&bench->stage, map, route->zoom, USUAL_TURN)},
                            .radius = twotri_map_canvas(map).width / 3};
    flight.shot.view.filter = route->filter;
    if (route->minimap) {
        flight.minimap = (twotri_view){.width = MINIMAP, .height = MINIMAP, .filter = TWOTRI_FILTER_SMOOTH};
        twotri_view_fit(&flight.minimap, twotri_map_canvas(map));
    }
    return flight;
}

static void time_flights(struct bench *bench, json_t *targets, const twotri_map *map) {
    enum { ROUTES = COUNT(routes) };
    struct flight flights[ROUTES];
    struct runner runners[ROUTES + 1];
    for (size_t i = 0; i < ROUTES; i++) {
        flights[i] = open_flight(bench, map, &routes[i]);
        runners[i] = (struct runner){.frame = fly, .state = &flights[i]};
    }
    // A still view shows how much of the tail is the machine's own.
    struct flight still = open_flight(bench, map, &routes[0]);
    runners[ROUTES] = (struct runner){.frame = draw_still, .state = &still.shot};
    measure_at(bench, (struct pace){.frames = 30, .patience = INFINITY}, runners, COUNT(runners));

    json_t *rows = json_array();
    double tails[ROUTES + 1];
    double mebibytes[ROUTES + 1];
    for (size_t i = 0; i <= ROUTES; i++) {
        struct flight *flight = i < ROUTES ? &flights[i] : &still;
        tails[i] = runners[i].timing.p99 / runners[i].timing.median;
        mebibytes[i] = i < ROUTES ? (double)flight->most_gpu_bytes / (1 << 20) : NAN;
        json_t *row = add_row(rows);
        set_cell(row, "flight", json_string(i < ROUTES ? routes[i].name : "standing still, for comparison"));
        set_cell(row, "median", timing_cell(runners[i].timing));
        set_cell(row, "99th percentile", number_cell(runners[i].timing.p99));
        set_cell(row, "ratio", number_cell(tails[i]));
        set_cell(row, "most GPU MiB", number_cell(mebibytes[i]));
        twotri_scene_destroy(flight->shot.scene);
    }
    report_table(&bench->report,
                 json_sprintf("Flights over it at %d pixels a frame, within %d MiB: ms a frame", SPEED, BUDGET >> 20),
                 rows);
    add_target(targets, (struct target){"99th-percentile frame of a flight against its median", AT_MOST, 2}, tails,
               ROUTES);
    add_target(targets, (struct target){"GPU MiB held in flight", AT_MOST, BUDGET >> 20}, mebibytes, ROUTES);
}

static void add_step(json_t *rows, const char *step, double milliseconds) {
    json_t *row = add_row(rows);
    set_cell(row, "step", json_string(step));
    set_cell(row, "ms", number_cell(milliseconds));
}

static void time_whole_view(struct bench *bench, json_t *rows, json_t *targets, const twotri_map *map) {
    struct shot shot = {stage_scene(&bench->stage, map, (twotri_scene_options){.gpu_budget = BUDGET}),
                        view_of_whole(&bench->stage, map, TWOTRI_FILTER_SMOOTH)};
    double start = wall_milliseconds();
    draw_still(&shot, 0);
    bench->stage.gl.Finish();
    add_step(rows, "the first smooth frame of all of it (timed once)", wall_milliseconds() - start);
    struct runner runner = {.frame = draw_still, .state = &shot, .warm = true};
    measure(bench, &runner, 1);
    add_step(rows, "a later frame", runner.timing.median);
    add_single_target(targets, "GPU MiB held to show all of it, smooth", AT_MOST, BUDGET >> 20,
                      (double)twotri_scene_stats(shot.scene).gpu_bytes / (1 << 20));
    twotri_scene_destroy(shot.scene);
}

void large_section(struct bench *bench) {
    json_t *rows = json_array();
    json_t *targets = json_array();
    int32_t side = side_for(bench, 16384);
    double start = wall_milliseconds();
    twotri_map *map = world_create(ART_SQUARES, side, 1);
    add_step(rows, "make up its cells and build it (timed once)", wall_milliseconds() - start);
    add_single_target(targets, "CPU bytes a cell of the dense layer", AT_MOST, 5,
                      (double)twotri_map_memory(map).map_bytes / side / side);
    time_whole_view(bench, rows, targets, map);
    report_table(&bench->report, json_sprintf("A dense layer of %d×%d cells", side, side), rows);
    time_flights(bench, targets, map);
    report_table(&bench->report, json_string("Targets for large worlds"), targets);
    twotri_map_destroy(map);
}
