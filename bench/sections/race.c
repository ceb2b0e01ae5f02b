// twotri against what people would use instead, on the same maps and views.
#include "peers/check.h"
#include "sections/heats.h"
#include "sections/sections.h"

const struct peer *const peers[PEER_COUNT] = {&floor_peer, &twotri_peer, &kept_peer,
                                              &mesh_peer,  &sdl_gl_peer, &sdl_software_peer};

static const struct made_up_map {
    const char *name, *title;
    enum art art;
    int32_t side;
    int layers;
} made_up_maps[] = {
    {"1", "1 layer", ART_SQUARES, 2048, 1},      {"4", "4 layers", ART_SQUARES, 2048, 4},
    {"8", "8 layers", ART_SQUARES, 2048, 8},     {"iso", "Isometric with tall tiles", ART_BLOCKS, 1024, 1},
    {"hex", "Hexagonal", ART_HEXAGONS, 1024, 1},
};

static const struct numbers all_zooms = {{4, 2, 1, 1.0 / 4, 1.0 / 16}, 5};
static const struct numbers near_zooms = {{4, 2, 1, 1.0 / 4}, 4};
static const struct numbers both_turns = {{USUAL_TURN, 0}, 2};

struct entrant {
    const struct peer *peer;
    void *state; ///< NULL if it is absent or not chosen.
    twotri_view view;
};

struct race {
    struct bench *bench;
    json_t *absent; ///< Rows.
    bool is_absent[PEER_COUNT];
    struct heats heats;
    // Of the map being raced:
    const struct made_up_map *made_up; ///< NULL for a file.
    const char *title;
    struct course course;
    struct entrant entrants[PEER_COUNT];
};

static void draw_entrant(void *entrant, int frame) {
    const struct entrant *self = entrant;
    twotri_view view = view_at(self->view, frame);
    self->peer->draw(self->state, &view);
}

static void enter(void *entrant) {
    const struct entrant *self = entrant;
    self->peer->enter(self->state);
}

static void leave(void *entrant) {
    const struct entrant *self = entrant;
    self->peer->leave(self->state);
}

/// Far out, SDL takes seconds a frame.
static bool takes_part(const struct race *race, int peer, double zoom) {
    const struct options *options = &race->bench->options;
    return race->entrants[peer].state && (peer < SDL_GL || zoom >= 0.25 || options->full || options->peers);
}

/// Layers at fractional offsets, which only files have, can leave slivers too thin for the check to excuse.
static bool is_same(const struct race *race, double strays) {
    return strays <= (race->made_up ? 0 : 0.001);
}

/// A check that passes the wrong picture proves nothing.
static void check_the_check(const struct race *race, const struct expected *expected) {
    const struct entrant *entrant = &race->entrants[TWOTRI];
    twotri_view beside = expected->view;
    beside.center_x += 1 / beside.zoom;
    if (race->made_up && entrant->state &&
        is_same(race, stray_share(expected, &race->course, entrant->peer, entrant->state, beside))) {
        DIE("the picture check passes a view that is off by a pixel (%s, zoom %g)", race->title, beside.zoom);
    }
}

static void check_pictures(const struct race *race, twotri_view view, double strays[PEER_COUNT]) {
    struct expected expected = expect(&race->course, view);
    check_the_check(race, &expected);
    for (int i = 0; i < PEER_COUNT; i++) {
        strays[i] = NAN;
        if (takes_part(race, i, view.zoom) && peers[i]->likeness != DRAWS_NO_MAP) {
            strays[i] = stray_share(&expected, &race->course, peers[i], race->entrants[i].state, expected.view);
        }
        if (!is_same(race, strays[i]) && isfinite(strays[i]) && peers[i]->likeness == DRAWS_THE_SAME) {
            DIE("%s does not draw twotri's picture: %.2g%% of the pixels differ (%s, zoom %g, turn %g)", peers[i]->name,
                strays[i] * 100, race->title, view.zoom, view.rotation);
        }
    }
    expected_free(&expected);
}

static void add_heat_row(const struct race *race, json_t *rows, twotri_view view, const struct runner *runners,
                         const double *strays) {
    static const int ratios[][2] = {{TWOTRI, FLOOR}, {KEPT, FLOOR}, {MESH, TWOTRI}, {MESH, KEPT}};
    json_t *row = add_row(rows);
    set_cell(row, "zoom", zoom_cell(view.zoom));
    set_cell(row, "turn", json_sprintf("%g", view.rotation));
    for (int i = 0; i < PEER_COUNT; i++) {
        if (race->entrants[i].state) {
            set_cell(row, peers[i]->name, timing_cell(runners[i].timing));
        }
        if (isfinite(strays[i])) {
            set_cell(json_object_get(row, peers[i]->name), "same_picture", json_boolean(is_same(race, strays[i])));
            set_cell(json_object_get(row, peers[i]->name), "stray_pixel_share", json_real(strays[i]));
        }
    }
    for (size_t i = 0; i < COUNT(ratios); i++) {
        int above = ratios[i][0];
        int below = ratios[i][1];
        char column[32];
        snprintf(column, sizeof column, "%s/%s", peers[above]->name, peers[below]->name);
        if (race->entrants[above].state && race->entrants[below].state) {
            set_cell(row, column, number_cell(ratio_of(&runners[above], &runners[below])));
        }
    }
}

static void run_heat(struct race *race, json_t *rows, double zoom, double turn) {
    twotri_view view = view_of(race->course.stage, race->course.map, zoom, turn);
    view.no_parallax = true;
    view.layers = race->course.quads->layer_numbers;
    view.layer_count = race->course.quads->layer_count;
    double strays[PEER_COUNT];
    check_pictures(race, view_at(view, 0), strays);

    struct runner runners[PEER_COUNT];
    for (int i = 0; i < PEER_COUNT; i++) {
        race->entrants[i].view = view;
        bool apart = peers[i]->enter;
        runners[i] = (struct runner){.frame = takes_part(race, i, zoom) ? draw_entrant : NULL,
                                     .before = apart ? enter : NULL,
                                     .after = apart ? leave : NULL,
                                     .state = &race->entrants[i],
                                     .warm = isfinite(strays[i]) && zoom >= LEAST_CHECKED_ZOOM,
                                     .off_stage = apart};
    }
    measure(race->bench, runners, PEER_COUNT);
    add_heat_row(race, rows, view, runners, strays);
    if (race->made_up && view.width == race->bench->options.width) {
        struct heat heat = {race->made_up->name, race->title, zoom, turn, {0}};
        for (int i = 0; i < PEER_COUNT; i++) {
            heat.times[i] = runners[i].timing.median;
        }
        race->heats.items = grown(race->heats.items, race->heats.count, sizeof heat);
        race->heats.items[race->heats.count++] = heat;
    }
}

static void open_entrants(struct race *race) {
    for (int i = 0; i < PEER_COUNT; i++) {
        const char *absence = NULL;
        bool wanted = is_chosen(race->bench->options.peers, peers[i]->name) && !race->is_absent[i];
        race->entrants[i] = (struct entrant){peers[i], wanted ? peers[i]->open(&race->course, &absence) : NULL, {0}};
        if (absence) {
            race->is_absent[i] = true;
            json_array_append_new(race->absent, json_pack("{s:s, s:s}", "peer", peers[i]->name, "why", absence));
        }
    }
}

/// Takes the map.
static void race_map(struct race *race, twotri_map *map) {
    struct bench *bench = race->bench;
    struct quads quads = quads_from_map(map);
    race->course = (struct course){&bench->stage, map, &quads};
    open_entrants(race);
    bool far = bench->options.full || (race->made_up && race->made_up->art == ART_SQUARES);
    struct numbers zooms = numbers_or(bench->options.zooms, far ? all_zooms : near_zooms);
    struct numbers turns = numbers_or(bench->options.turns, both_turns);
    json_t *rows = json_array();
    for (size_t i = 0; i < zooms.count * turns.count; i++) {
        run_heat(race, rows, zooms.items[i % zooms.count], turns.items[i / zooms.count]);
    }
    const twotri_map_desc *desc = twotri_map_describe(map);
    report_table(&bench->report,
                 json_sprintf("%s, %d×%d cells, at %d×%d: ms a frame", race->title, desc->width, desc->height,
                              bench->stage.width, bench->stage.height),
                 rows);
    for (int i = 0; i < PEER_COUNT; i++) {
        if (race->entrants[i].state) {
            peers[i]->close(race->entrants[i].state);
        }
    }
    race->course = (struct course){0};
    quads_free(&quads);
    twotri_map_destroy(map);
}

static void race_all_maps(struct race *race) {
    const struct options *options = &race->bench->options;
    for (int i = 0; i < options->file_count; i++) {
        twotri_error error;
        twotri_map *map = twotri_map_load(options->files[i], NULL, &error);
        must(map, &error);
        race->made_up = NULL;
        race->title = options->files[i];
        race_map(race, map);
    }
    for (const struct made_up_map *map = made_up_maps; map < made_up_maps + COUNT(made_up_maps); map++) {
        if (is_chosen(options->maps, map->name)) {
            race->made_up = map;
            race->title = map->title;
            race_map(race, world_create(map->art, side_for(race->bench, map->side), map->layers));
        }
    }
}

void race_section(struct bench *bench) {
    const struct options *options = &bench->options;
    struct race race = {.bench = bench, .absent = json_array()};
    race_all_maps(&race);
    if (options->full && options->width != 3840) {
        stage_resize(&bench->stage, 3840, 2160);
        race_all_maps(&race);
        stage_resize(&bench->stage, options->width, options->height);
    }
    report_table(&bench->report, json_string("Absent peers"), race.absent);
    report_race_targets(bench, race.heats);
    if (options->chart) {
        write_chart(options->chart, race.heats);
    }
    free(race.heats.items);
}
