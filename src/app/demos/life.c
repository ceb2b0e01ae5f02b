// The life demo: a million cells, all replaced at every tick.
#include "helpers.h"
#include "life_board.h"

#include <stdio.h>
#include <stdlib.h>

enum { CELL = 6, LOOKS = 4, TICKS_PER_SECOND = 30, LAYER = 0 };

static const double soup_density = 0.3;

struct life {
    struct life_board board;
    twotri_tile tiles[LIFE_SIDE][LIFE_SIDE];
    twotri_map *map;
    uint32_t seed;
    double ticks_due;
    bool pen_down;
    twotri_cell pen;
};

/// A tile for each value of a cell's bits: a square with a dark line on two sides.
static bool add_tileset(twotri_map *map, twotri_error *error) {
    static const twotri_color line = {13, 18, 32, 255};
    static const twotri_color looks[LOOKS] = {{18, 25, 43, 255},
                                              [LIFE_ALIVE] = {247, 220, 116, 255},
                                              [LIFE_WAS_ALIVE] = {62, 48, 104, 255},
                                              [LIFE_ALIVE | LIFE_WAS_ALIVE] = {67, 190, 200, 255}};
    twotri_color pixels[CELL][LOOKS * CELL];
    for (int y = 0; y < CELL; y++) {
        for (int x = 0; x < LOOKS * CELL; x++) {
            pixels[y][x] = y && x % CELL ? looks[x / CELL] : line;
        }
    }
    twotri_image_desc sheet = {.pixels = (const uint8_t *)pixels, .width = LOOKS * CELL, .height = CELL};
    twotri_image *image = twotri_image_create(&sheet, error);
    twotri_tileset_desc cut = {.image = image, .tile_width = CELL, .tile_height = CELL};
    twotri_tileset *tileset = image ? twotri_tileset_create(&cut, error) : NULL;
    bool added = tileset && twotri_map_add_tileset(map, tileset, 1, error);
    twotri_tileset_destroy(tileset);
    twotri_image_destroy(image);
    return added;
}

static bool copy_board_to_map(struct life *life, twotri_error *error) {
    for (int y = 0; y < LIFE_SIDE; y++) {
        for (int x = 0; x < LIFE_SIDE; x++) {
            life->tiles[y][x] = 1u + life->board.cells[y][x];
        }
    }
    twotri_area all = {0, 0, LIFE_SIDE, LIFE_SIDE};
    return twotri_map_set_tiles(life->map, LAYER, all, (const twotri_tile *)life->tiles, error);
}

static void destroy(void *state) {
    struct life *life = state;
    twotri_map_destroy(life->map);
    free(life);
}

static void *create(twotri_view *view, twotri_error *error) {
    struct life *life = demo_allocate(sizeof *life, error);
    if (!life) {
        return NULL;
    }
    life_board_sow(&life->board, soup_density, &life->seed);
    twotri_map_desc grid = {.width = LIFE_SIDE, .height = LIFE_SIDE, .cell_width = CELL, .cell_height = CELL};
    life->map = twotri_map_create(&grid, error);
    if (!life->map || !add_tileset(life->map, error) || !twotri_map_add_layer(life->map, NULL, NULL, error) ||
        !copy_board_to_map(life, error)) {
        destroy(life);
        return NULL;
    }
    view->center_x = view->center_y = LIFE_SIDE * CELL / 2.0;
    view->zoom = 1;
    return life;
}

static const twotri_map *map(const void *state) {
    return ((const struct life *)state)->map;
}

/// Whether it drew.
static bool move_pen(struct life *life, const struct input *input, const twotri_view *view) {
    bool draws = input->held[KEY_MOUSE_LEFT] || input->pressed[KEY_MOUSE_LEFT];
    if (draws) {
        twotri_cell cell = twotri_map_cell_at(life->map, LAYER, twotri_view_screen_to_map(view, input->mouse));
        life_board_draw_line(&life->board, life->pen_down ? life->pen : cell, cell);
        life->pen = cell;
    }
    life->pen_down = input->held[KEY_MOUSE_LEFT];
    return draws;
}

static void move_camera(const struct life *life, const struct input *input, twotri_view *view) {
    struct input steering = *input;
    if (!input->held[KEY_MOUSE_RIGHT] && !input->held[KEY_MOUSE_MIDDLE]) {
        steering.drag = (twotri_point){0, 0};
    }
    demo_steer(view, &steering, life->map, 1.0 / 32, 16);
    if (input->pressed['A']) {
        twotri_view_fit(view, twotri_map_canvas(life->map));
    }
}

static bool update(void *state, const struct input *input, double seconds, twotri_view *view, twotri_error *error) {
    struct life *life = state;
    move_camera(life, input, view);
    life->ticks_due += seconds * TICKS_PER_SECOND;
    int ticks = (int)life->ticks_due;
    life->ticks_due -= ticks;
    for (int i = 0; i < ticks; i++) {
        life_board_step(&life->board);
    }
    bool restarts = input->pressed['R'] || input->pressed['C'];
    if (restarts) {
        life_board_sow(&life->board, input->pressed['R'] ? soup_density : 0, &life->seed);
    }
    bool drew = move_pen(life, input, view);
    return !(ticks || restarts || drew) || copy_board_to_map(life, error);
}

static bool add_sprites(const void *state, twotri_sprites *sprites, struct hud *hud, twotri_error *error) {
    (void)sprites;
    (void)error;
    const struct life *life = state;
    char text[200];
    snprintf(text, sizeof text,
             "Generation %llu of a million cells\n"
             "Left button: draw   Right: pan   Wheel: zoom   A: see all   C: clear   R: reseed",
             (unsigned long long)life->board.generation);
    hud_label(hud, (twotri_point){0, 0}, text, HUD_PANEL);
    return true;
}

const struct demo demo_life = {
    .name = "life",
    .summary = "Conway's Life on 1000x1000 cells. The mouse draws; other keys are on screen.",
    .background = {6, 8, 16, 255},
    .create = create,
    .destroy = destroy,
    .map = map,
    .update = update,
    .add_sprites = add_sprites,
};
