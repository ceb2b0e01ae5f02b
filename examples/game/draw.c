// The picture: figures, light, text and the minimap.
#include "game.h"

#include <math.h>

static bool add(struct game *game, twotri_sprite sprite) {
    return twotri_sprites_add(game->level->sprites, &sprite, &game->error);
}

// From 0 by day to 1 by night. A day takes 40 seconds.
static double darkness(const struct game *game) {
    double sun = cos((game->tick + 5.0 * TICKS_A_SECOND) / TICKS_A_SECOND * 6.2832 / 40);
    return game->level == &game->cellar ? 1 : fmin(fmax(0.5 - 2 * sun, 0), 1);
}

static double glow(twotri_point point, double x, double y, double reach) {
    return fmin(fmax(1.5 - 1.5 * hypot(point.x - x, point.y - y) / reach, 0), 1);
}

static bool update_light(struct game *game) {
    static const double night[3] = {68, 78, 150}, fire[3] = {255, 226, 170};
    const twotri_map *map = game->level->map;
    const twotri_object *lamp = twotri_map_find_object(map, "light", NULL, NULL);
    twotri_area cells = {0, 0, twotri_map_describe(map)->width, twotri_map_describe(map)->height};
    uint8_t pixels[MOST_CELLS * 4];
    for (int i = 0; i < cells.width * cells.height; i++) {
        twotri_point at = twotri_map_cell_center(map, TWOTRI_NO_LAYER, (twotri_cell){i % cells.width, i / cells.width});
        double lit = fmax(glow(at, game->hero.x, game->hero.y - 8, 64), lamp ? glow(at, lamp->x, lamp->y, 36) : 0);
        for (int channel = 0; channel < 3; channel++) {
            double color = night[channel] + (fire[channel] - night[channel]) * lit;
            pixels[i * 4 + channel] = (uint8_t)(255 + (color - 255) * darkness(game));
        }
        pixels[i * 4 + 3] = 255;
    }
    return twotri_image_set_pixels(game->level->light, cells, pixels, &game->error);
}

// They stand among the trees, which are the tile objects of the layer "things".
static bool add_figures(struct game *game) {
    int things = twotri_map_find_layer(game->level->map, "things");
    twotri_sprite hero = {.image = game->walkers,
                          .source = {game->stride / 7 % 4 * 12, 0, 12, 18},
                          .origin = {6, 16},
                          .x = game->hero.x,
                          .y = game->hero.y,
                          .flip_x = game->facing.x < 0,
                          .place = TWOTRI_SPRITE_IN_LAYER,
                          .layer = things};
    twotri_sprite torch = {.tile = game->torch,
                           .origin = {hero.flip_x ? 14 : 3, 18},
                           .x = hero.x,
                           .y = hero.y,
                           .place = TWOTRI_SPRITE_IN_LAYER,
                           .layer = things};
    bool ok = add(game, hero) && (darkness(game) < 0.3 || add(game, torch));
    for (const struct slime *slime = game->level->slimes; ok && slime < game->level->slimes + MOST_SLIMES; slime++) {
        double size = slime->health > 0 ? 1 : slime->hurt / 12.0;
        twotri_sprite sprite = {.tile = slime->tile,
                                .origin = {8, 14},
                                .x = slime->at.x,
                                .y = slime->at.y,
                                .scale = {size, size},
                                .flash = {255, 255, 255, slime->hurt > 4 ? 255 : 0},
                                .place = TWOTRI_SPRITE_IN_LAYER,
                                .layer = things};
        ok = size == 0 || add(game, sprite);
    }
    return ok;
}

// These are on top of the light, so night does not dim them.
static bool add_effects(struct game *game) {
    static const twotri_point arc[] = {{8, -11}, {14, -7}, {17, 0}, {14, 7}, {8, 11}, {12, 5}, {13, 0}, {12, -5}};
    twotri_sprite swing = {.points = arc,
                           .point_count = 8,
                           .x = game->hero.x,
                           .y = game->hero.y - 6,
                           .rotation = atan2(game->facing.y, game->facing.x) + (7 - game->swing) * 0.1,
                           .blend = TWOTRI_BLEND_ADD};
    twotri_point corners[6];
    size_t count = twotri_map_cell_outline(game->level->map, TWOTRI_NO_LAYER, game_target(game), corners);
    twotri_sprite target = {
        .points = corners, .point_count = count, .closed = true, .line_width = 1, .transparency = 0.4};
    return (game->swing < 3 || add(game, swing)) && (game->stride > 0 || darkness(game) > 0.3 || add(game, target));
}

// Sprites on the screen are placed in window units, and `zoom` of those make one of the game's pixels.
static bool add_message(struct game *game, double zoom) {
    static const twotri_point bar[] = {{0, -1}, {SCREEN_WIDTH, -1}, {SCREEN_WIDTH, 12}, {0, 12}};
    twotri_sprite text = {.y = (SCREEN_HEIGHT - 11) * zoom, .scale = {zoom, zoom}, .place = TWOTRI_SPRITE_ON_SCREEN};
    twotri_sprite shade = text;
    shade.points = bar;
    shade.point_count = 4;
    shade.has_tint = true;
    shade.tint = (twotri_color){24, 20, 37, 255};
    text.y += zoom;
    twotri_text_box box = {.width = SCREEN_WIDTH, .alignment = TWOTRI_ALIGN_TOP};
    return add(game, shade) &&
           twotri_sprites_add_text_box(game->level->sprites, game->font, game->message, &box, &text, &game->error);
}

// A second view of the same scene, of some layers only.
static bool draw_minimap(struct game *game, const twotri_view *screen) {
    const twotri_map *map = game->level->map;
    static const char *const names[] = {"ground", "turf", "paths", "walls", "things", "roofs"};
    int layers[6];
    for (int i = 0; i < 6; i++) {
        layers[i] = twotri_map_find_layer(map, names[i]);
    }
    twotri_rect canvas = twotri_map_canvas(map);
    int unit = (int)screen->zoom;
    twotri_view view = {.width = (int)canvas.width / 8 * unit,
                        .height = (int)canvas.height / 8 * unit,
                        .filter = TWOTRI_FILTER_SMOOTH,
                        .layers = layers,
                        .layer_count = 6,
                        .sprites = game->level->sprites};
    view.x = screen->x + screen->width - view.width - 4 * unit;
    view.y = screen->y + screen->height - view.height - 4 * unit;
    twotri_view_fit(&view, canvas);
    const twotri_point frame[] = {{0, 0}, {canvas.width, 0}, {canvas.width, canvas.height}, {0, canvas.height}};
    twotri_sprites_clear(game->level->sprites);
    return add(game, (twotri_sprite){.points = frame, .point_count = 4, .closed = true, .line_width = 2 * unit}) &&
           add(game, (twotri_sprite){.points = &game->hero,
                                     .point_count = 1,
                                     .line_width = 3 * unit,
                                     .has_tint = true,
                                     .tint = {230, 40, 60, 255}}) &&
           twotri_scene_draw(game->level->scene, &view, &game->error);
}

bool game_draw(struct game *game, int width, int height) {
    twotri_view view = {.center_x = game->camera.x,
                        .center_y = game->camera.y,
                        .low_resolution = true,
                        .time = (double)game->tick / TICKS_A_SECOND,
                        .sprites = game->level->sprites};
    twotri_view_letterbox(&view, width, height, SCREEN_WIDTH, SCREEN_HEIGHT);
    twotri_view_clamp(&view, twotri_map_canvas(game->level->map));
    twotri_sprites_clear(game->level->sprites);
    return update_light(game) && add_figures(game) && add_effects(game) && add_message(game, view.zoom) &&
           twotri_scene_draw(game->level->scene, &view, &game->error) &&
           (game->level == &game->cellar || draw_minimap(game, &view));
}
