// The rules: walking, doors, digging and slimes.
#include "game.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static bool open_level(struct game *game, struct level *level, const char *path) {
    static const uint8_t dark[MOST_CELLS * 4];
    twotri_error *error = &game->error;
    level->map = twotri_map_load(path, &(twotri_load_options){.assets = game->assets}, error);
    if (!level->map) {
        return false;
    }
    const twotri_map_desc *size = twotri_map_describe(level->map);
    if ((int64_t)size->width * size->height > MOST_CELLS ||
        !twotri_map_find_object(level->map, "arrival", NULL, NULL)) {
        snprintf(error->message, sizeof error->message, "%.900s is too large, or has no point of arrival", path);
        return false;
    }
    int places = twotri_map_find_layer(level->map, "places");
    const twotri_object *object;
    for (size_t i = 0, count = 0; count < MOST_SLIMES && (object = twotri_map_object(level->map, places, i)); i++) {
        if (strcmp(object->name, "slime") == 0) {
            level->slimes[count++] = (struct slime){object->tile, {object->x + CELL / 2.0, object->y}, 2, 0};
        }
    }
    level->light =
        twotri_image_create(&(twotri_image_desc){.pixels = dark, .width = size->width, .height = size->height}, error);
    twotri_layer_desc light = {.name = "light",
                               .kind = TWOTRI_IMAGE_LAYER,
                               .image = level->light,
                               .scale = {CELL, CELL},
                               .interpolate = true,
                               .blend = TWOTRI_BLEND_MULTIPLY};
    level->sprites = level->light ? twotri_sprites_create(level->map, error) : NULL;
    level->scene = level->sprites ? twotri_scene_create(game->renderer, level->map, error) : NULL;
    return level->scene && twotri_map_add_layer(level->map, &light, NULL, error);
}

static void enter(struct game *game, struct level *level, const char *place) {
    const twotri_object *point = twotri_map_find_object(level->map, place, NULL, NULL);
    point = point ? point : twotri_map_find_object(level->map, "arrival", NULL, NULL);
    game->level = level;
    game->camera = game->hero = (twotri_point){point->x, point->y};
}

bool game_open(struct game *game, const char *folder, twotri_proc (*get_proc)(const char *name)) {
    *game = (struct game){.facing = {1, 0}, .message = "Arrows walk, X digs and Z strikes."};
    twotri_error *error = &game->error;
    char walkers[1024], cove[1024], cellar[1024];
    snprintf(walkers, sizeof walkers, "%s/walkers.png", folder);
    snprintf(cove, sizeof cove, "%s/town/cove.tmx", folder);
    snprintf(cellar, sizeof cellar, "%s/town/cellar.tmx", folder);
    game->renderer = twotri_renderer_create(&(twotri_renderer_options){.get_proc = get_proc}, error);
    game->assets = game->renderer ? twotri_assets_create(NULL, error) : NULL; // The maps share their tilesets.
    game->font = game->assets ? twotri_font_create(NULL, error) : NULL;
    game->walkers = game->font ? twotri_image_load(walkers, NULL, error) : NULL;
    if (!game->walkers || !open_level(game, &game->cove, cove) || !open_level(game, &game->cellar, cellar)) {
        return false;
    }
    const twotri_object *torch = twotri_map_find_object(game->cove.map, "torch", NULL, NULL);
    game->torch = torch ? torch->tile : 0;
    enter(game, &game->cove, "start");
    return true;
}

void game_close(struct game *game) {
    for (int i = 0; i < 2; i++) {
        struct level *level = i ? &game->cellar : &game->cove;
        twotri_scene_destroy(level->scene);
        twotri_sprites_destroy(level->sprites);
        twotri_image_destroy(level->light);
        twotri_map_destroy(level->map);
    }
    twotri_font_destroy(game->font);
    twotri_image_destroy(game->walkers);
    twotri_assets_destroy(game->assets);
    twotri_renderer_destroy(game->renderer);
}

static bool is_blocked(const twotri_map *map, twotri_rect rect) {
    return twotri_map_objects_touching(map, twotri_map_find_layer(map, "obstacles"), rect, NULL, 0) > 0;
}

static void step(const twotri_map *map, twotri_point *feet, double x, double y) {
    enum { OPEN_WATER = 1 };
    twotri_point to = {feet->x + x, feet->y + y};
    int ground = twotri_map_find_layer(map, "ground");
    twotri_cell cell = twotri_map_cell_at(map, ground, to);
    if (twotri_map_tile(map, ground, cell.x, cell.y) > OPEN_WATER &&
        !is_blocked(map, (twotri_rect){to.x - 3, to.y - 3, 6, 3})) {
        *feet = to;
    }
}

twotri_cell game_target(const struct game *game) {
    twotri_cell cell = twotri_map_cell_at(game->level->map, TWOTRI_NO_LAYER, game->hero);
    return (twotri_cell){cell.x + 2 * game->facing.x, cell.y + 2 * game->facing.y};
}

// Water needs a beach, so the grass goes from the cells round it. Each call picks the tiles that fit.
static void dig(struct game *game) {
    twotri_map *map = game->level->map;
    twotri_cell cell = game_target(game);
    twotri_area round = {cell.x - 1, cell.y - 1, 3, 3};
    twotri_brush water = {.terrain = "water", .cell = cell};
    if (game->level != &game->cove ||
        is_blocked(map, (twotri_rect){round.x * CELL, round.y * CELL, 3 * CELL, 3 * CELL}) ||
        !twotri_map_paint_terrain(map, twotri_map_find_layer(map, "ground"), &water, NULL)) {
        game->message = "You cannot dig there.";
        return;
    }
    twotri_brush eraser = {.set = twotri_tileset_wang_set(twotri_map_tileset(map, 0, NULL), 1)};
    for (int i = 0; i < 9; i++) {
        eraser.cell = (twotri_cell){round.x + i % 3, round.y + i / 3};
        twotri_map_paint_terrain(map, twotri_map_find_layer(map, "turf"), &eraser, NULL); // Fails off the map.
    }
    twotri_map_clear(map, twotri_map_find_layer(map, "paths"), round, NULL);
    twotri_map_clear(map, twotri_map_find_layer(map, "details"), round, NULL);
    game->message = "The sea flows in, and the shore mends itself.";
}

static void move_slime(struct game *game, struct slime *slime) {
    twotri_point away = {slime->at.x - game->hero.x, slime->at.y - game->hero.y};
    double distance = fmax(hypot(away.x, away.y), 1);
    if (game->swing == 8 && slime->health > 0 && distance < 26 &&
        away.x * game->facing.x + away.y * game->facing.y > 0) {
        slime->hurt = 16;
        game->message = --slime->health > 0 ? "A hit!" : "Voilà. The slime is no more.";
    }
    double speed = slime->hurt > 0 ? slime->hurt / 14.0 : distance > 16 && distance < 64 ? -0.25 : 0;
    step(game->level->map, &slime->at, away.x / distance * speed, away.y / distance * speed);
    slime->hurt -= slime->hurt > 0;
}

// Goes through a door under the hero's feet, and fades the roof over the hero's head.
static bool visit_places(struct game *game) {
    twotri_map *map = game->level->map;
    int places = twotri_map_find_layer(map, "places"), roofs = twotri_map_find_layer(map, "roofs");
    size_t found[4];
    size_t count = twotri_map_objects_touching(map, places, (twotri_rect){game->hero.x, game->hero.y, 0, 0}, found, 4);
    bool indoors = false;
    for (size_t i = 0; i < count && i < 4; i++) {
        const twotri_object *place = twotri_map_object(map, places, found[i]);
        const twotri_property *to = twotri_properties_find(place->properties, "map");
        indoors = indoors || strcmp(place->name, "house") == 0;
        if (to) {
            bool down = strcmp(to->string, "cellar.tmx") == 0;
            enter(game, down ? &game->cellar : &game->cove, "arrival");
            game->message = down ? "Something stirs in the cellar…" : "Home again.";
        }
    }
    twotri_layer_desc roof = twotri_map_layer(map, roofs) ? *twotri_map_layer(map, roofs) : (twotri_layer_desc){0};
    double before = roof.style.transparency;
    roof.style.transparency = fmin(fmax(before + (indoors ? 0.04 : -0.04), 0), 1);
    return roof.style.transparency == before || twotri_map_set_layer(map, roofs, &roof, &game->error);
}

bool game_tick(struct game *game, struct input input) {
    game->tick++;
    game->stride = input.x || input.y ? game->stride + 1 : 0;
    if (game->stride) {
        game->facing = (twotri_cell){input.x, input.x ? 0 : input.y};
        step(game->level->map, &game->hero, input.x, 0);
        step(game->level->map, &game->hero, 0, input.y);
    }
    if (game->swing > 0) {
        game->swing--;
    } else if (input.dig || input.strike) {
        game->swing = 12;
        if (input.dig) {
            dig(game);
        }
    }
    for (int i = 0; i < MOST_SLIMES; i++) {
        move_slime(game, &game->level->slimes[i]);
    }
    // The camera eases after the hero once the hero leaves the middle of the screen.
    twotri_point lead = {game->hero.x - game->camera.x, game->hero.y - game->camera.y};
    game->camera.x += (lead.x - fmin(fmax(lead.x, -24), 24)) / 8;
    game->camera.y += (lead.y - fmin(fmax(lead.y, -40), 40)) / 8;
    return visit_places(game);
}

bool tour_input(int tick, struct input *input) {
    static const struct {
        int ticks;
        struct input input;
    } steps[] = {
        {20, {0}},
        {20, {.dig = true}},
        {17, {.x = -1}},
        {1, {.x = 1}},
        {20, {.dig = true}},
        {17, {.x = -1}},
        {1, {.x = 1}},
        {20, {.dig = true}},
        {20, {0}},
        {18, {.x = -1, .y = 1}},
        {92, {.x = -1}},
        {1, {.strike = true}},
        {24, {0}},
        {6, {.x = -1}},
        {1, {.strike = true}},
        {30, {0}},
        {76, {.x = -1}},
        {66, {.y = -1}},
        {20, {0}},
        {24, {.x = 1}},
        {24, {.y = 1}},
        {50, {.x = 1}},
        {1, {.strike = true}},
        {50, {0}},
    };
    for (size_t i = 0; i < sizeof steps / sizeof *steps; tick -= steps[i++].ticks) {
        if (tick < steps[i].ticks) {
            *input = steps[i].input;
            return true;
        }
    }
    return false;
}
