// Maps that change in every frame, and scenes that are drawn several times in one. The camera stands still.
#include "camera.h"
#include "crowd.h"
#include "made_up.h"
#include "sections/sections.h"
#include "timing.h"

enum { BOARD_SIDE = 1000, CAMERAS = 3, LAYERS = 25, SPRITES = 2000 };

/// What a frame works on. Each runner has its own.
struct live {
    twotri_map *map;
    twotri_scene *scenes[LAYERS]; ///< Most frames need only the first.
    twotri_view view;
    twotri_tile *boards[2]; ///< What the cells become in even and in odd frames.
    struct crowd crowd;
    twotri_sprites *sprites;
    size_t uploaded; ///< In the latest frame.
};

// ---- Maps -----------------------------------------------------------------------------------------------------------

static void open_town(const struct bench *bench, struct live *self) {
    self->map = load_town(bench);
    self->crowd = crowd_create(bench->options.assets, (size_t)side_for(bench, SPRITES));
    self->sprites = must_have(twotri_sprites_create(self->map, NULL));
}

static void open_sea(const struct bench *bench, struct live *self) {
    static const twotri_frame frames[] = {{0, 100}, {1, 100}, {2, 100}, {3, 100}, {4, 100}};
    twotri_error error;
    int32_t side = side_for(bench, 256);
    self->map = made_up_map(ART_SQUARES, side, 1);
    twotri_tile_desc water = {.frames = frames, .frame_count = COUNT(frames)};
    must(twotri_tileset_set_tile(twotri_map_tileset(self->map, 0, NULL), 0, &water, &error), &error);
    must(twotri_map_fill(self->map, 0, (twotri_area){0, 0, side, side}, 1, &error), &error);
}

static void open_boards(const struct bench *bench, struct live *self) {
    int32_t side = side_for(bench, BOARD_SIDE);
    self->map = made_up_map(ART_SQUARES, side, 1);
    for (int32_t k = 0; k < 2; k++) {
        self->boards[k] = zeroed((size_t)side * (size_t)side, sizeof(twotri_tile));
        for (int32_t i = 0; i < side * side; i++) {
            self->boards[k][i] = made_up_tile(ART_SQUARES, 0, i, k);
        }
    }
}

/// Two generations in a row, from early in a random start. Tile 1 is dead and tile 2 alive.
static void open_life(const struct bench *bench, struct live *self) {
    open_boards(bench, self);
    int32_t side = twotri_map_describe(self->map)->width;
    int32_t count = side * side;
    for (int generation = 0; generation < 3; generation++) {
        const twotri_tile *old = self->boards[generation % 2];
        for (int32_t i = 0; i < count; i++) {
            int alive = 0;
            for (int32_t k = 0; k < 9; k++) {
                alive += old[(count + i + (k / 3 - 1) * side + k % 3 - 1) % count] % 2 == 0;
            }
            self->boards[1 - generation % 2][i] = alive == 3 || (alive == 4 && old[i] % 2 == 0) ? 2 : 1;
        }
    }
}

static void open_wide(const struct bench *bench, struct live *self) {
    self->map = made_up_map(ART_SQUARES, side_for(bench, 1024), 4);
}

static void open_layered(const struct bench *bench, struct live *self) {
    self->map = made_up_map(ART_SQUARES, side_for(bench, 128), LAYERS);
}

// ---- Frames ---------------------------------------------------------------------------------------------------------

static void draw(struct live *self, int scene, twotri_view view) {
    draw_view(self->scenes[scene], view);
    self->uploaded += twotri_scene_stats(self->scenes[scene]).bytes_uploaded;
}

static void still(void *state, int frame) {
    (void)frame;
    struct live *self = state;
    draw(self, 0, self->view);
}

static twotri_cell middle_cell(const struct live *self) {
    return twotri_map_cell_at(self->map, 0, (twotri_point){self->view.center_x, self->view.center_y});
}

static void edit_a_cell(void *state, int frame) {
    struct live *self = state;
    twotri_error error;
    twotri_cell cell = middle_cell(self);
    twotri_tile flipped = twotri_map_tile(self->map, 0, cell.x, cell.y) ^ TWOTRI_FLIP_X;
    must(twotri_map_set_tile(self->map, 0, cell.x, cell.y, flipped, &error), &error);
    still(self, frame);
}

static void tint_a_cell(void *state, int frame) {
    struct live *self = state;
    twotri_error error;
    twotri_cell cell = middle_cell(self);
    must(twotri_map_set_tint(self->map, 0, cell.x, cell.y, (twotri_color){255, (uint8_t)frame, 0, 255}, &error),
         &error);
    still(self, frame);
}

static void move_a_layer(void *state, int frame) {
    struct live *self = state;
    twotri_error error;
    int layer = twotri_map_find_layer(self->map, "details");
    twotri_layer_desc desc = *twotri_map_layer(self->map, layer);
    desc.style.offset.x = frame;
    must(twotri_map_set_layer(self->map, layer, &desc, &error), &error);
    still(self, frame);
}

static void step_the_animation(void *state, int frame) {
    struct live *self = state;
    self->view.time = 0.05 + 0.1 * frame;
    still(self, frame);
}

static void replace_all_cells(void *state, int frame) {
    struct live *self = state;
    twotri_error error;
    int32_t side = twotri_map_describe(self->map)->width;
    must(twotri_map_set_tiles(self->map, 0, (twotri_area){0, 0, side, side}, self->boards[frame % 2], &error), &error);
    still(self, frame);
}

static void draw_sprites(struct live *self, int frame, twotri_sprite_place place) {
    twotri_view view = self->view;
    view.time = (double)frame / FRAMES_A_SECOND;
    view.sprites = self->sprites;
    crowd_move(&self->crowd, &view);
    crowd_queue(&self->crowd, self->sprites, place, twotri_map_find_layer(self->map, "scenery"));
    draw(self, 0, view);
}

static void sprites_in_layer(void *state, int frame) {
    draw_sprites(state, frame, TWOTRI_SPRITE_IN_LAYER);
}

static void sprites_on_top(void *state, int frame) {
    draw_sprites(state, frame, TWOTRI_SPRITE_ON_TOP);
}

/// Far apart, and all in the same viewport, as when each has a render target.
static void draw_cameras(struct live *self, bool share_a_scene) {
    for (int i = 0; i < CAMERAS; i++) {
        twotri_view view = self->view;
        view.center_x *= (i + 1) / 2.0;
        view.center_y *= (i + 1) / 2.0;
        draw(self, share_a_scene ? 0 : i, view);
    }
}

static void draw_layers(struct live *self, bool share_a_scene) {
    for (int layer = 0; layer < LAYERS; layer++) {
        twotri_view view = self->view;
        view.layers = &layer;
        view.layer_count = 1;
        draw(self, share_a_scene ? 0 : layer, view);
    }
}

static void cameras_together(void *state, int frame) {
    (void)frame;
    draw_cameras(state, true);
}

static void cameras_apart(void *state, int frame) {
    (void)frame;
    draw_cameras(state, false);
}

static void layers_together(void *state, int frame) {
    (void)frame;
    draw_layers(state, true);
}

static void layers_apart(void *state, int frame) {
    (void)frame;
    draw_layers(state, false);
}

// ---- Cases ----------------------------------------------------------------------------------------------------------

static const struct live_case {
    const char *work;
    void (*open)(const struct bench *bench, struct live *self);
    double zoom; ///< 0 to see the whole map.
    int frames;
    void (*frame)(void *state, int frame);
    const char *beside;
    void (*other_frame)(void *state, int frame);
} cases[] = {
    {"town: edit a cell", open_town, 3, 24, edit_a_cell, "still", still},
    {"town: tint a cell", open_town, 3, 24, tint_a_cell, "still", still},
    {"town: move a layer", open_town, 3, 40, move_a_layer, "still", still},
    {"town: 2000 sprites among tiles", open_town, 2, 12, sprites_in_layer, "on top", sprites_on_top},
    {"a sea, all animated", open_sea, 3, 24, step_the_animation, "still", still},
    {"a sea, all animated", open_sea, 1, 24, step_the_animation, "still", still},
    {"Life on 1000×1000", open_life, 0, 24, replace_all_cells, "still", still},
    {"Life on 1000×1000", open_life, 1, 24, replace_all_cells, "still", still},
    {"replace a million cells", open_boards, 0, 24, replace_all_cells, "still", still},
    {"3 cameras on one scene", open_wide, 1, 12, cameras_together, "a scene each", cameras_apart},
    {"25 draws of one layer each", open_layered, 2, 3, layers_together, "a scene each", layers_apart},
};

static struct live open_live(const struct bench *bench, const struct live_case *which, twotri_method method) {
    struct live self = {0};
    which->open(bench, &self);
    for (size_t i = 0; i < COUNT(self.scenes); i++) {
        self.scenes[i] = gpu_scene(&bench->gpu, self.map, (twotri_scene_options){.method = method});
    }
    self.view = which->zoom > 0 ? camera_on(&bench->gpu, self.map, which->zoom, 0).view
                                : view_of_whole(&bench->gpu, self.map, TWOTRI_FILTER_NEAREST);
    return self;
}

static void close_live(struct live *self) {
    for (size_t i = 0; i < COUNT(self->scenes); i++) {
        twotri_scene_destroy(self->scenes[i]);
    }
    free(self->boards[0]);
    free(self->boards[1]);
    crowd_destroy(&self->crowd);
    twotri_sprites_destroy(self->sprites);
    twotri_map_destroy(self->map);
}

static void forget_uploads(void *state, int frame) {
    (void)frame;
    ((struct live *)state)->uploaded = 0;
}

static void run_case(const struct bench *bench, const struct live_case *which, json_t *row) {
    enum { USUAL, LOOKED_UP, BESIDE, RUNNERS };
    struct live states[RUNNERS];
    struct runner runners[RUNNERS];
    for (int i = 0; i < RUNNERS; i++) {
        states[i] = open_live(bench, which, i == LOOKED_UP ? TWOTRI_METHOD_LOOKUP : TWOTRI_METHOD_AUTO);
        runners[i] = (struct runner){
            .frame = i == BESIDE ? which->other_frame : which->frame, .before = forget_uploads, .state = &states[i]};
    }
    measure(bench, which->frames, runners, RUNNERS);
    set_cell(row, "work", json_string(which->work));
    set_cell(row, "zoom", which->zoom > 0 ? zoom_cell(which->zoom) : json_string("all"));
    set_cell(row, "twotri", timing_cell(runners[USUAL].timing));
    set_cell(row, "lookup", timing_cell(runners[LOOKED_UP].timing));
    set_cell(row, "beside", json_string(which->beside));
    set_cell(row, "its time", timing_cell(runners[BESIDE].timing));
    set_cell(row, "twotri/that", number_cell(runners[USUAL].timing.mean / runners[BESIDE].timing.mean));
    set_cell(row, "bytes uploaded", count_cell(states[USUAL].uploaded));
    set_cell(row, "GPU MiB", mebibytes_cell(twotri_scene_stats(states[USUAL].scenes[0]).gpu_bytes));
    for (int i = 0; i < RUNNERS; i++) {
        close_live(&states[i]);
    }
}

void live_section(struct bench *bench) {
    json_t *rows = json_array();
    for (size_t i = 0; i < COUNT(cases); i++) {
        run_case(bench, &cases[i], add_row(rows));
    }
    report_table(&bench->report, json_string("The same work in every frame: ms a frame"), rows);
}
