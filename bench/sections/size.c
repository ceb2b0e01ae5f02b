// What large maps and large tilesets cost: in a frame, in the first frame and in memory.
#include "camera.h"
#include "made_up.h"
#include "peers/peer.h"
#include "sections/sections.h"
#include "timing.h"

#include <app/platform/context.h>

/// The first frame of a whole map, from nothing but the map.
struct first_view {
    struct gpu *gpu;
    twotri_map *map;
    twotri_filter filter;
    twotri_scene *scene;
    struct quads quads;
    void *mesh;
};

static void draw_new_scene(void *state, int frame) {
    (void)frame;
    struct first_view *self = state;
    self->scene = gpu_scene(self->gpu, self->map, (twotri_scene_options){0});
    draw_view(self->scene, view_of_whole(self->gpu, self->map, self->filter));
}

static void destroy_scene(void *state) {
    twotri_scene_destroy(((struct first_view *)state)->scene);
}

static void draw_new_mesh(void *state, int frame) {
    (void)frame;
    struct first_view *self = state;
    self->quads = quads_from_map(self->map);
    self->mesh = mesh_peer.open(&(struct workload){self->gpu, self->map, &self->quads, NULL}, NULL);
    twotri_view view = view_of_whole(self->gpu, self->map, self->filter);
    mesh_peer.draw(self->mesh, &view);
}

static void destroy_mesh(void *state) {
    struct first_view *self = state;
    mesh_peer.close(self->mesh);
    quads_free(&self->quads);
}

static void time_first_view(struct bench *bench, json_t *row, const char *name, enum art art) {
    int32_t side = side_for(bench, 1000);
    struct first_view view = {.gpu = &bench->gpu, .map = made_up_map(art, side, 1)};
    struct runner runners[] = {{.frame = draw_new_scene, .after = destroy_scene, .state = &view},
                               {.frame = draw_new_mesh, .after = destroy_mesh, .state = &view}};
    measure(bench, 2, runners, COUNT(runners));
    set_cell(row, "map", json_sprintf("%s, %d×%d", name, side, side));
    set_cell(row, "twotri", number_cell(runners[0].timing.mean));
    set_cell(row, "building and drawing the mesh", number_cell(runners[1].timing.mean));
    set_cell(row, "mesh/twotri", number_cell(runners[1].timing.mean / runners[0].timing.mean));
    twotri_map_destroy(view.map);
}

static void time_sizes(struct bench *bench) {
    static const int32_t sides[] = {256, 4096, 16384};
    twotri_map *maps[COUNT(sides)];
    struct walk walks[COUNT(sides)];
    struct runner runners[COUNT(sides)];
    for (size_t i = 0; i < COUNT(sides); i++) {
        maps[i] = made_up_map(ART_SQUARES, side_for(bench, sides[i]), 1);
        walks[i] = (struct walk){gpu_scene(&bench->gpu, maps[i], (twotri_scene_options){0}),
                                 camera_on(&bench->gpu, maps[i], 1, 0)};
        runners[i] = (struct runner){.frame = draw_walk, .state = &walks[i]};
    }
    measure(bench, 48, runners, COUNT(runners));
    // So that the first row does not pay for the smooth filter's programs.
    draw_view(walks[0].scene, view_of_whole(&bench->gpu, maps[0], TWOTRI_FILTER_SMOOTH));
    json_t *rows = json_array();
    for (size_t i = 0; i < COUNT(sides); i++) {
        double side = side_for(bench, sides[i]);
        struct first_view whole = {.gpu = &bench->gpu, .map = maps[i], .filter = TWOTRI_FILTER_SMOOTH};
        json_t *row = add_row(rows);
        set_cell(row, "cells a side", count_cell((size_t)side));
        set_cell(row, "CPU bytes a cell", number_cell((double)twotri_map_memory(maps[i]).map_bytes / side / side));
        set_cell(row, "a frame at zoom 1", timing_cell(runners[i].timing));
        set_cell(row, "first smooth frame of all",
                 number_cell(time_frame(bench, &(struct runner){.frame = draw_new_scene, .state = &whole}, 0)));
        set_cell(row, "its GPU MiB", mebibytes_cell(twotri_scene_stats(whole.scene).gpu_bytes));
        destroy_scene(&whole);
        twotri_scene_destroy(walks[i].scene);
        twotri_map_destroy(maps[i]);
    }
    report_table(&bench->report, json_string("Map size: ms"), rows);
}

/// For a new renderer that has drawn all of a map that uses one in `every` of its 10,000 tiles.
static size_t atlas_bytes(const struct bench *bench, int32_t every) {
    enum { SIDE = 100 };
    twotri_error error;
    twotri_map *map = made_up_map(ART_SQUARES, SIDE, 1);
    uint32_t *pixels = zeroed(SIDE * 16 * SIDE * 16, sizeof *pixels);
    for (uint32_t i = 0; i < SIDE * 16 * SIDE * 16; i++) {
        pixels[i] = noise(i, 0, 0) | 0x80808080;
    }
    twotri_image *sheet = must_have(twotri_image_create(
        &(twotri_image_desc){.pixels = (const uint8_t *)pixels, .width = SIDE * 16, .height = SIDE * 16}, NULL));
    twotri_tileset *tileset = must_have(
        twotri_tileset_create(&(twotri_tileset_desc){.image = sheet, .tile_width = 16, .tile_height = 16}, NULL));
    must(twotri_map_add_tileset(map, tileset, 1 + ART_TILES, &error), &error);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        must(twotri_map_set_tile(map, 0, i % SIDE, i / SIDE, (twotri_tile)(1 + ART_TILES + i / every * every), &error),
             &error);
    }
    struct gpu gpu = gpu_with_new_renderer(&bench->gpu, context_get_proc);
    struct first_view view = {.gpu = &gpu, .map = map};
    draw_new_scene(&view, 0);
    size_t bytes = twotri_scene_stats(view.scene).atlas_bytes;
    destroy_scene(&view);
    twotri_renderer_destroy(gpu.renderer);
    twotri_map_destroy(map);
    twotri_tileset_destroy(tileset);
    twotri_image_destroy(sheet);
    free(pixels);
    return bytes;
}

void size_section(struct bench *bench) {
    time_sizes(bench);

    json_t *rows = json_array();
    time_first_view(bench, add_row(rows), "isometric", ART_BLOCKS);
    time_first_view(bench, add_row(rows), "hexagonal", ART_HEXAGONS);
    report_table(&bench->report, json_string("The first view of a whole made-up map: ms"), rows);

    size_t few = atlas_bytes(bench, 100);
    size_t all = atlas_bytes(bench, 1);
    rows = json_array();
    json_t *row = add_row(rows);
    set_cell(row, "the map uses 1%", mebibytes_cell(few));
    set_cell(row, "it uses all", mebibytes_cell(all));
    set_cell(row, "ratio", number_cell((double)few / (double)all));
    report_table(&bench->report, json_string("The atlas for a tileset of 10,000 tiles: MiB"), rows);
}
