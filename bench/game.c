#include "game.h"

#include <app/platform/context.h>
#include <math.h>
#include <string.h>

enum { ZOOM = 3, SPRITES = 50, SHORT = 24, LONG = 120 };

// ---- Counting what the library does ---------------------------------------------------------------------------------

// get_proc has no argument that could carry these.
static PFNGLLINKPROGRAMPROC drivers_link_program;
static size_t link_count;

static void GLAD_API_PTR count_link(GLuint program) {
    link_count++;
    drivers_link_program(program);
}

static twotri_proc counting_get_proc(const char *name) {
    if (strcmp(name, "glLinkProgram") != 0) {
        return context_get_proc(name);
    }
    drivers_link_program = (PFNGLLINKPROGRAMPROC)context_get_proc(name);
    return (twotri_proc)count_link;
}

size_t programs_linked(void) {
    return link_count;
}

static bool read_and_count(void *game, const char *path, const void **data, size_t *size) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return false;
    }
    long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (length < 0 || fseek(file, 0, SEEK_SET) != 0) {
        DIE("%s cannot be read", path);
    }
    void *bytes = zeroed((size_t)length, 1);
    *size = fread(bytes, 1, (size_t)length, file);
    *data = bytes;
    fclose(file);
    ((struct game *)game)->images_read += strstr(path, ".png") != NULL;
    return true;
}

static void release_file(void *game, const void *data) {
    (void)game;
    free((void *)data);
}

// ---- The script -----------------------------------------------------------------------------------------------------

static void leave_map(struct game *game) {
    twotri_sprites_destroy(game->sprites);
    twotri_scene_destroy(game->scene);
    twotri_map_destroy(game->map);
}

static void enter_map(struct game *game, const char *name) {
    twotri_map *map = must_load(join_path(game->directory, name).text, &game->loading);
    leave_map(game);
    game->map = map;
    game->scene = gpu_scene(&game->gpu, map, (twotri_scene_options){0});
    game->sprites = must_have(twotri_sprites_create(map, NULL));
    game->camera = camera_on(&game->gpu, map, ZOOM, 0);
    // It stays among the houses, where there are roofs to fade and trees to walk behind.
    game->camera.range = (twotri_point){fmin(game->camera.range.x, 480), fmin(game->camera.range.y, 240)};
}

/// From just over 0 to 1 in the course of the moment.
static double progress(const struct game *game) {
    return (game->step + 1.0) / game->moment->frames;
}

static void style_roofs(struct game *game, twotri_style style) {
    twotri_error error;
    int layer = twotri_map_find_layer(game->map, "roofs");
    twotri_layer_desc desc = *twotri_map_layer(game->map, layer);
    desc.style = style;
    must(twotri_map_set_layer(game->map, layer, &desc, &error), &error);
}

static void fade_roofs(struct game *game) {
    style_roofs(game, (twotri_style){.transparency = 0.95 * progress(game)});
}

static void hide_roofs(struct game *game) {
    if (game->step == 0 || game->step == game->moment->frames - 1) {
        style_roofs(game, (twotri_style){.hidden = game->step == 0});
    }
}

static void show_minimap(struct game *game) {
    game->minimap = (twotri_view){.width = game->view.width / 5,
                                  .height = game->view.height / 5,
                                  .time = game->view.time,
                                  .filter = TWOTRI_FILTER_SMOOTH};
    twotri_view_fit(&game->minimap, twotri_map_canvas(game->map));
}

static void use_hook(struct game *game) {
    game->view.hook = game->hook;
}

static twotri_cell players_cell(const struct game *game) {
    return twotri_map_cell_at(game->map, 0, (twotri_point){game->view.center_x, game->view.center_y});
}

static void tint_cell(struct game *game) {
    twotri_error error;
    if (game->step == 0) {
        game->tinted = players_cell(game);
        must(twotri_map_set_tint(game->map, 0, game->tinted.x, game->tinted.y, (twotri_color){255, 0, 0, 255}, &error),
             &error);
    }
}

static void untint_cell(struct game *game) {
    twotri_error error;
    if (game->step == 0) {
        twotri_color white = {255, 255, 255, 255};
        must(twotri_map_set_tint(game->map, 0, game->tinted.x, game->tinted.y, white, &error), &error);
    }
}

static void plant_trees(struct game *game) {
    twotri_error error;
    twotri_cell cell = players_cell(game);
    uint32_t oak = 0;
    twotri_map_tileset(game->map, 1, &oak);
    int layer = twotri_map_find_layer(game->map, "scenery");
    must(twotri_map_set_tile(game->map, layer, cell.x, cell.y + game->step % 5, oak, &error), &error);
}

static void show_sprites(struct game *game) {
    crowd_move(&game->crowd, &game->view);
    crowd_queue(&game->crowd, game->sprites, TWOTRI_SPRITE_IN_LAYER, twotri_map_find_layer(game->map, "scenery"));
    game->view.sprites = game->sprites;
}

static void zoom_out(struct game *game) {
    game->view.zoom = ZOOM + (1 - ZOOM) * progress(game);
}

static void turn(struct game *game) {
    game->view.rotation = progress(game);
}

static void use_smooth_filter(struct game *game) {
    game->view.filter = TWOTRI_FILTER_SMOOTH;
    game->view.zoom = 2.5;
}

const struct moment script[MOMENT_COUNT] = {
    {"walk", LONG, NULL, NULL},
    {"roofs fade", SHORT, fade_roofs, NULL},
    {"roofs hide", SHORT, hide_roofs, NULL},
    {"minimap", SHORT, show_minimap, NULL},
    {"hook", SHORT, use_hook, NULL},
    {"tint", SHORT, tint_cell, NULL},
    {"tint off", SHORT, untint_cell, NULL},
    {"edits", SHORT, plant_trees, NULL},
    {"sprites", SHORT, show_sprites, NULL},
    {"zoom", SHORT, zoom_out, NULL},
    {"turn", SHORT, turn, NULL},
    {"smooth", SHORT, use_smooth_filter, NULL},
    {"walk", LONG, NULL, NULL},
    {"door in", SHORT, NULL, "town/inn.tmx"},
    {"door out", SHORT, NULL, "town/town.tmx"},
};

// ---- Playing it -----------------------------------------------------------------------------------------------------

void game_open(struct game *game, const struct bench *bench) {
    static const char dusk[] = "vec4 recolor(vec4 color, vec2 position, float time) {\n"
                               "    return color * vec4(0.7, 0.6, 0.9, 1.0);\n"
                               "}\n";
    twotri_error error;
    *game = (struct game){.directory = bench->options.assets,
                          .gpu = gpu_with_new_renderer(&bench->gpu, counting_get_proc),
                          .loading = {.reader = {read_and_count, release_file, game}},
                          .crowd = crowd_create(bench->options.assets, SPRITES)};
    game->loading.assets = twotri_assets_create(&game->loading, &error);
    must(game->loading.assets, &error);
    game->hook = twotri_hook_create(game->gpu.renderer, dusk, &error);
    must(game->hook, &error);
    enter_map(game, "town/town.tmx");
}

void game_close(struct game *game) {
    leave_map(game);
    twotri_assets_destroy(game->loading.assets);
    crowd_destroy(&game->crowd);
    twotri_hook_destroy(game->hook);
    twotri_renderer_destroy(game->gpu.renderer);
}

void game_prepare(void *game, int frame) {
    const struct game *self = game;
    twotri_error error;
    twotri_view view = camera_view(&self->camera, frame);
    view.hook = self->hook;
    must(twotri_scene_prepare(self->scene, &view, &error), &error);
}

static void draw(struct game *game, twotri_view view) {
    draw_view(game->scene, view);
    game->bytes_uploaded += twotri_scene_stats(game->scene).bytes_uploaded;
}

void game_play(void *game, int frame) {
    struct game *self = game;
    if (self->moment->door && self->step == 0) {
        enter_map(self, self->moment->door);
    }
    self->view = camera_view(&self->camera, frame);
    self->minimap = (twotri_view){0};
    if (self->moment->play) {
        self->moment->play(self);
    }
    draw(self, self->view);
    if (self->minimap.width) {
        draw(self, self->minimap);
    }
}
