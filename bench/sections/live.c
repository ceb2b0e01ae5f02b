// Things that change: edits, animation and sprites.
#include "sections/sections.h"

enum { BOARD = 1000, SPRITES = 10000 };

struct live {
    struct bench *bench;
    twotri_scene_options options;
    json_t *rows, *targets;
};

/// A scene with what one of the frame functions below changes before it draws.
struct changing {
    struct shot shot;
    twotri_map *map;
    size_t most_uploaded;
    twotri_tile *boards[2];
    twotri_sprites *sprites;
    twotri_sprite_place place;
};

static struct changing open_changing(const struct live *live, twotri_map *map, double zoom) {
    const struct stage *stage = &live->bench->stage;
    return (struct changing){.shot = {stage_scene(stage, map, live->options), view_of(stage, map, zoom, 0)},
                             .map = map};
}

static int32_t side_of(const struct changing *changing) {
    return twotri_map_describe(changing->map)->width;
}

static void edit_one_cell(void *state, int frame) {
    struct changing *self = state;
    twotri_error error;
    twotri_cell cell = {side_of(self) / 2 + frame % 5 - 2, side_of(self) / 2 + frame % 3 - 1};
    twotri_tile tile = (twotri_map_tile(self->map, 0, cell.x, cell.y) & TWOTRI_TILE_ID_MASK) % ART_THIRD + 1;
    must(twotri_map_set_tile(self->map, 0, cell.x, cell.y, tile, &error), &error);
    draw_still(&self->shot, frame);
    size_t uploaded = twotri_scene_stats(self->shot.scene).bytes_uploaded;
    if (frame > 0 && uploaded > self->most_uploaded) {
        self->most_uploaded = uploaded;
    }
}

static void time_edits(struct live *live, twotri_map *big_map, twotri_map *small_map) {
    struct changing big = open_changing(live, big_map, 2);
    struct changing small = open_changing(live, small_map, 2);
    struct runner runners[] = {{.frame = edit_one_cell, .state = &big}, {.frame = edit_one_cell, .state = &small}};
    measure(live->bench, runners, COUNT(runners));
    double ratio = add_pair(live->rows, json_sprintf("edit one of %d² cells and draw", side_of(&big)), &runners[0],
                            json_sprintf("one of %d²", side_of(&small)), &runners[1]);
    add_single_target(live->targets, "an edit on 8192² against one on 64²", AT_MOST, 1.2, ratio);
    add_single_target(live->targets, "bytes uploaded for that edit", AT_MOST, 4095, (double)big.most_uploaded);
    twotri_scene_destroy(big.shot.scene);
    twotri_scene_destroy(small.shot.scene);
}

static void replace_board(void *state, int frame) {
    struct changing *self = state;
    twotri_error error;
    twotri_tile *next = self->boards[0];
    self->boards[0] = self->boards[1];
    self->boards[1] = next;
    must(twotri_map_set_tiles(self->map, 0, (twotri_area){0, 0, side_of(self), side_of(self)}, next, &error), &error);
    draw_still(&self->shot, frame);
}

static void time_replacing(struct live *live) {
    int32_t side = side_for(live->bench, BOARD);
    struct changing boards[2];
    for (size_t i = 0; i < COUNT(boards); i++) {
        boards[i] = open_changing(live, world_create(ART_SQUARES, side, 1), 1);
        boards[i].shot.view = view_of_whole(&live->bench->stage, boards[i].map, TWOTRI_FILTER_NEAREST);
    }
    for (int32_t k = 0; k < 2; k++) {
        boards[0].boards[k] = zeroed((size_t)side * (size_t)side, sizeof(twotri_tile));
        for (int32_t i = 0; i < side * side; i++) {
            boards[0].boards[k][i] = world_tile(ART_SQUARES, 0, i, k);
        }
    }
    struct runner runners[] = {{.frame = replace_board, .state = &boards[0]},
                               {.frame = draw_still, .state = &boards[1].shot}};
    measure(live->bench, runners, COUNT(runners));
    double ratio = add_pair(live->rows, json_sprintf("replace all %d² cells and draw them all", side), &runners[0],
                            json_string("a still frame"), &runners[1]);
    add_single_target(live->targets, "replacing a million cells against a still frame", AT_MOST, 2, ratio);
    for (size_t i = 0; i < COUNT(boards); i++) {
        free(boards[0].boards[i]);
        twotri_scene_destroy(boards[i].shot.scene);
        twotri_map_destroy(boards[i].map);
    }
}

/// The last opaque tile is animated, and one cell in `every` holds it. 0 leaves the map without animation.
static twotri_map *animated_world(int32_t side, int32_t every) {
    static const twotri_frame frames[] = {{0, 100}, {1, 100}, {2, 100}, {3, 100}, {4, 100}};
    twotri_error error;
    twotri_map *map = world_create(ART_SQUARES, side, 1);
    twotri_tile_desc tile = {.frames = frames, .frame_count = every ? COUNT(frames) : 0};
    must(twotri_tileset_set_tile(twotri_map_tileset(map, 0, NULL), ART_THIRD - 1, &tile, &error), &error);
    if (every == 1) {
        must(twotri_map_fill(map, 0, (twotri_area){0, 0, side, side}, ART_THIRD, &error), &error);
    }
    return map;
}

/// Every frame shows another frame of the animation.
static void draw_later(void *state, int frame) {
    struct shot *shot = state;
    shot->view.time += 0.1;
    draw_still(shot, frame);
}

static void time_animation(struct live *live) {
    const int32_t shares[] = {1, ART_THIRD, 0};
    struct changing worlds[COUNT(shares)];
    struct runner runners[COUNT(shares)];
    for (size_t i = 0; i < COUNT(shares); i++) {
        worlds[i] = open_changing(live, animated_world(side_for(live->bench, 256), shares[i]), 1);
        worlds[i].shot.view.time = 0.05;
        runners[i] = (struct runner){.frame = draw_later, .state = &worlds[i].shot};
    }
    measure(live->bench, runners, COUNT(runners));
    double ratio = add_pair(live->rows, json_string("every cell animated"), &runners[0],
                            json_sprintf("one cell in %d", ART_THIRD), &runners[1]);
    add_pair(live->rows, json_sprintf("one cell in %d animated", ART_THIRD), &runners[1], json_string("no animation"),
             &runners[2]);
    add_single_target(live->targets, "every cell animated against a few", AT_MOST, 1.25, ratio);
    for (size_t i = 0; i < COUNT(shares); i++) {
        twotri_scene_destroy(worlds[i].shot.scene);
        twotri_map_destroy(worlds[i].map);
    }
}

/// Fills the queue anew, as a game does, with sprites that all lie in the view.
static void draw_sprites(void *state, int frame) {
    struct changing *self = state;
    const twotri_view *view = &self->shot.view;
    twotri_error error;
    twotri_sprites_clear(self->sprites);
    for (uint32_t i = 0; i < SPRITES; i++) {
        twotri_point screen = {(noise(i, 0, 0) + (uint32_t)frame) % (uint32_t)view->width,
                               noise(i, 1, 0) % (uint32_t)view->height};
        twotri_point at = twotri_view_screen_to_map(view, screen);
        twotri_sprite sprite = {.tile = 1 + ART_TILES + ART_THIRD + i % (2 * ART_THIRD),
                                .x = at.x,
                                .y = at.y,
                                .origin = {8, 16},
                                .place = self->place};
        must(twotri_sprites_add(self->sprites, &sprite, &error), &error);
    }
    draw_still(&self->shot, frame);
}

static void time_sprites(struct live *live) {
    twotri_error error;
    twotri_map *map = world_create(ART_BLOCKS, side_for(live->bench, 256), 1);
    twotri_tileset *figures = art_tileset(ART_SQUARES);
    must(twotri_map_add_tileset(map, figures, 1 + ART_TILES, &error), &error);
    twotri_tileset_destroy(figures);
    struct changing crowds[2];
    struct runner runners[2];
    for (size_t i = 0; i < COUNT(crowds); i++) {
        crowds[i] = open_changing(live, map, 1);
        crowds[i].place = i ? TWOTRI_SPRITE_ON_TOP : TWOTRI_SPRITE_IN_LAYER;
        crowds[i].shot.view.sprites = crowds[i].sprites = twotri_sprites_create(map, &error);
        must(crowds[i].sprites, &error);
        runners[i] = (struct runner){.frame = draw_sprites, .state = &crowds[i]};
    }
    measure(live->bench, runners, COUNT(runners));
    double ratio = add_pair(live->rows, json_string("10,000 sprites sorted into an isometric layer"), &runners[0],
                            json_string("the same on top"), &runners[1]);
    add_single_target(live->targets, "10,000 sprites in a layer against on top", AT_MOST, 2, ratio);
    add_single_target(live->targets, "draw calls of that frame", AT_MOST, 4,
                      (double)twotri_scene_stats(crowds[0].shot.scene).draw_calls);
    for (size_t i = 0; i < COUNT(crowds); i++) {
        twotri_sprites_destroy(crowds[i].sprites);
        twotri_scene_destroy(crowds[i].shot.scene);
    }
    twotri_map_destroy(map);
}

void live_section(struct bench *bench) {
    twotri_map *big = world_create(ART_SQUARES, side_for(bench, 8192), 1);
    twotri_map *small = world_create(ART_SQUARES, 64, 1);
    for (int keep = 0; keep < 2; keep++) {
        const char *suffix = keep ? ", with keep_pixels" : "";
        struct live live = {bench, {.keep_pixels = keep}, json_array(), json_array()};
        time_edits(&live, big, small);
        time_replacing(&live);
        time_animation(&live);
        time_sprites(&live);
        report_table(&bench->report, json_sprintf("Edits, animation and sprites%s", suffix), live.rows);
        report_table(&bench->report, json_sprintf("Targets for edits, animation and sprites%s", suffix), live.targets);
    }
    twotri_map_destroy(big);
    twotri_map_destroy(small);
}
