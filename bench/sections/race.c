#include "sections/race.h"

#include "camera.h"
#include "peers/check.h"
#include "sections/results.h"
#include "timing.h"

#include <math.h>

const struct peer *const peers[PEER_COUNT] = {&floor_peer, &twotri_peer, &lookup_peer,      &pages_peer,
                                              &mesh_peer,  &sdl_gl_peer, &sdl_software_peer};

struct open_peer {
    const struct peer *peer;
    void *state; ///< NULL if it is absent or not chosen.
    const struct camera *camera;
    struct crowd *crowd; ///< NULL for no sprites.
};

/// Where the sprites go is the game's work, and is not timed. Handing them over is.
static void before_frame(void *state, int frame) {
    const struct open_peer *self = state;
    if (self->crowd) {
        twotri_view view = camera_view(self->camera, frame);
        crowd_move(self->crowd, &view);
    }
    if (self->peer->enter) {
        self->peer->enter(self->state);
    }
}

static void draw_frame(void *state, int frame) {
    const struct open_peer *self = state;
    twotri_view view = camera_view(self->camera, frame);
    self->peer->draw(self->state, &view);
}

static void after_frame(void *state) {
    const struct open_peer *self = state;
    if (self->peer->leave) {
        self->peer->leave(self->state);
    }
}

/// Layers at fractional offsets and sprites can leave slivers too thin for the check to excuse.
static bool is_same(const struct race *race, double strays) {
    return strays <= (race->made_up ? 0 : 0.001);
}

/// Adds to each peer's cell in `row` whether it draws the right picture.
static void check_pictures(struct bench *bench, const struct race *race, const struct workload *workload,
                           const struct open_peer *open, twotri_view view, json_t *row) {
    struct expected expected = expect(workload, view);
    for (int i = 0; i < PEER_COUNT; i++) {
        if (!open[i].state || peers[i]->likeness == DRAWS_NO_MAP) {
            continue;
        }
        double strays = stray_share(&expected, workload, peers[i], open[i].state, expected.view);
        set_cell(json_object_get(row, peers[i]->name), "same_picture", json_boolean(is_same(race, strays)));
        set_cell(json_object_get(row, peers[i]->name), "stray_pixel_share", json_real(strays));
        if (!is_same(race, strays) && peers[i]->likeness == DRAWS_THE_SAME) {
            fprintf(stderr, "twotri_bench: %.2g%% of the pixels of %s are wrong (%s, zoom %g, turn %g)\n", strays * 100,
                    peers[i]->name, race->title, view.zoom, view.rotation);
            bench->wrong_pictures++;
        }
    }
    // A check that passes the wrong picture proves nothing.
    twotri_view beside = expected.view;
    beside.center_x += 1 / beside.zoom;
    if (race->made_up && open[TWOTRI].state &&
        is_same(race, stray_share(&expected, workload, &twotri_peer, open[TWOTRI].state, beside))) {
        DIE("the picture check passes a view that is off by a pixel (%s, zoom %g)", race->title, beside.zoom);
    }
    expected_free(&expected);
}

static void set_ratio(json_t *row, const struct result *result, int above, int below) {
    char column[32];
    snprintf(column, sizeof column, "%s/%s", peers[above]->name, peers[below]->name);
    if (isfinite(result->times[above] / result->times[below])) {
        set_cell(row, column, number_cell(result->times[above] / result->times[below]));
    }
}

/// Fills in the result's times and the row.
static void run_case(struct bench *bench, const struct race *race, const struct workload *workload,
                     struct open_peer *open, struct result *result, json_t *row) {
    struct camera camera = camera_on(&bench->gpu, race->map, result->zoom, result->turn);
    camera.view.no_parallax = true;
    struct open_peer walking[PEER_COUNT];
    struct runner runners[PEER_COUNT];
    for (int i = 0; i < PEER_COUNT; i++) {
        if (open[i].state && peers[i]->keeps_pixels) {
            peers[i]->close(open[i].state);
            open[i].state = peers[i]->open(workload, NULL);
        }
        walking[i] = open[i];
        walking[i].camera = &camera;
        runners[i] = (struct runner){.frame = open[i].state ? draw_frame : NULL,
                                     .before = before_frame,
                                     .after = after_frame,
                                     .state = &walking[i],
                                     .own_context = peers[i]->enter,
                                     .allowance = race->sprites ? 0 : peers[i]->allowance};
    }
    int last = measure(bench, race->frames, runners, PEER_COUNT);

    set_cell(row, "zoom", zoom_cell(result->zoom));
    set_cell(row, "turn", json_sprintf("%g", result->turn));
    for (int i = 0; i < PEER_COUNT; i++) {
        result->times[i] = runners[i].timing.mean;
        if (open[i].state) {
            set_cell(row, peers[i]->name, timing_cell(runners[i].timing));
        }
    }
    set_ratio(row, result, MESH, TWOTRI);
    set_ratio(row, result, TWOTRI, FLOOR);
    check_pictures(bench, race, workload, open, camera_view(&camera, last), row);
}

static void *open_if_chosen(struct bench *bench, const struct race *race, const struct workload *workload, int peer) {
    if (!is_chosen(race->peers, peers[peer]->name) || (race->sprites && !peers[peer]->draws_sprites) ||
        bench->absent_peers & 1U << peer) {
        return NULL;
    }
    const char *absence = NULL;
    void *state = peers[peer]->open(workload, &absence);
    if (!state) {
        fprintf(stderr, "twotri_bench: %s is left out: %s\n", peers[peer]->name, absence);
        bench->absent_peers |= 1U << peer;
    }
    return state;
}

void run_race(struct bench *bench, struct race race) {
    race.peers = bench->options.peers ? bench->options.peers : race.peers;
    race.zooms = numbers_or(bench->options.zooms, race.zooms);
    race.turns = numbers_or(bench->options.turns, race.turns);
    struct quads quads = quads_from_map(race.map);
    struct crowd crowd = race.sprites ? crowd_create(bench->options.assets, race.sprites) : (struct crowd){0};
    struct workload workload = {&bench->gpu, race.map, &quads, race.sprites ? &crowd : NULL};
    struct open_peer open[PEER_COUNT];
    for (int i = 0; i < PEER_COUNT; i++) {
        open[i] = (struct open_peer){peers[i], open_if_chosen(bench, &race, &workload, i), NULL,
                                     race.sprites ? &crowd : NULL};
    }

    json_t *rows = json_array();
    for (size_t i = 0; i < race.zooms.count * race.turns.count; i++) {
        struct result result = {.starts_series = i % race.zooms.count == 0,
                                .real_map_alone = !race.made_up && !race.sprites,
                                .zoom = race.zooms.items[i % race.zooms.count],
                                .turn = race.turns.items[i / race.zooms.count]};
        snprintf(result.title, TITLE_SIZE, "%s%s", race.title, result.turn == 0 ? "" : ", turned");
        run_case(bench, &race, &workload, open, &result, add_row(rows));
        bench->results = grown(bench->results, bench->result_count, sizeof result);
        bench->results[bench->result_count++] = result;
    }
    const twotri_map_desc *desc = twotri_map_describe(race.map);
    report_table(&bench->report,
                 json_sprintf("%s (%d×%d cells, tile layers: %zu): ms a frame", race.title, desc->width, desc->height,
                              quads.layer_count),
                 rows);

    for (int i = 0; i < PEER_COUNT; i++) {
        if (open[i].state) {
            peers[i]->close(open[i].state);
        }
    }
    crowd_destroy(&crowd);
    quads_free(&quads);
}
