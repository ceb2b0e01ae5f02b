// The sprites demo: steer a ship between islands whose people walk behind the trees.
#include "common/camera.h"
#include "helpers.h"
#include "lagoon_motion.h"

#include <stdio.h>
#include <stdlib.h>

enum { WALKERS_AT_ONCE = 1000, NEAR_THE_SHIP = 500, EVERYWHERE = LAGOON_WIDTH * LAGOON_CELL };

struct lagoon {
    twotri_map *map;
    twotri_image *ship_image, *walkers, *foam;
    struct ship ship;
    struct crowd crowd;
};

static void destroy(void *state) {
    struct lagoon *lagoon = state;
    twotri_map_destroy(lagoon->map);
    twotri_image_destroy(lagoon->ship_image);
    twotri_image_destroy(lagoon->walkers);
    twotri_image_destroy(lagoon->foam);
    free(lagoon);
}

static void follow_ship(const struct lagoon *lagoon, twotri_view *view) {
    view->center_x = lagoon->ship.position.x;
    view->center_y = lagoon->ship.position.y;
    twotri_view_clamp(view, (twotri_rect){0, 0, LAGOON_WIDTH * LAGOON_CELL, LAGOON_HEIGHT * LAGOON_CELL});
}

static void *create(twotri_view *view, twotri_error *error) {
    static const uint8_t white[] = {255, 255, 255, 255};
    twotri_image_desc foam = {.pixels = white, .width = 1, .height = 1};
    struct lagoon *lagoon = demo_allocate(sizeof *lagoon, error);
    if (!lagoon) {
        return NULL;
    }
    lagoon->map = lagoon_map_create(error);
    lagoon->ship_image = lagoon->map ? demo_load_image("ship.png", error) : NULL;
    lagoon->walkers = lagoon->ship_image ? demo_load_image("walkers.png", error) : NULL;
    lagoon->foam = lagoon->walkers ? twotri_image_create(&foam, error) : NULL;
    if (!lagoon->foam) {
        destroy(lagoon);
        return NULL;
    }
    lagoon->ship = ship_launch();
    crowd_grow(&lagoon->crowd, lagoon->map, lagoon->ship.position, EVERYWHERE, WALKERS_AT_ONCE);
    view->zoom = 2;
    view->snap = true;
    follow_ship(lagoon, view);
    return lagoon;
}

static const twotri_map *map(const void *state) {
    return ((const struct lagoon *)state)->map;
}

static bool update(void *state, const struct input *input, double seconds, twotri_view *view, twotri_error *error) {
    (void)error;
    struct lagoon *lagoon = state;
    struct crowd *crowd = &lagoon->crowd;
    size_t more = (size_t)(input->pressed['+'] + input->pressed['=']) * WALKERS_AT_ONCE;
    size_t fewer = (size_t)input->pressed['-'] * WALKERS_AT_ONCE;
    crowd_grow(crowd, lagoon->map, lagoon->ship.position, NEAR_THE_SHIP, more);
    crowd->count -= fewer < crowd->count ? fewer : crowd->count;
    crowd_walk(crowd, lagoon->map, seconds);
    ship_sail(&lagoon->ship, camera_arrows(input), seconds);
    follow_ship(lagoon, view);
    return true;
}

static bool add_wake(const struct lagoon *lagoon, twotri_sprites *sprites, twotri_error *error) {
    for (int i = 0; i < LAGOON_WAKE; i++) {
        double age = (i + lagoon->ship.since_wake) / LAGOON_WAKE, size = 4 + 8 * age;
        twotri_sprite foam = {.image = lagoon->foam,
                              .place = TWOTRI_SPRITE_ABOVE_LAYER,
                              .layer = LAGOON_SCENERY,
                              .x = lagoon->ship.wake[i].x,
                              .y = lagoon->ship.wake[i].y,
                              .origin = {0.5, 0.5},
                              .scale = {size, size},
                              .rotation = PI / 4,
                              .transparency = 0.65 + 0.35 * age};
        if (!twotri_sprites_add(sprites, &foam, error)) {
            return false;
        }
    }
    return true;
}

static bool add_ship(const struct lagoon *lagoon, twotri_sprites *sprites, twotri_error *error) {
    const twotri_image_desc *picture = twotri_image_describe(lagoon->ship_image);
    twotri_sprite ship = {.image = lagoon->ship_image,
                          .place = TWOTRI_SPRITE_ABOVE_LAYER,
                          .layer = LAGOON_SCENERY,
                          .x = lagoon->ship.position.x,
                          .y = lagoon->ship.position.y,
                          .origin = {picture->width / 2.0, picture->height / 2.0},
                          .rotation = lagoon->ship.heading};
    twotri_sprite shadow = ship;
    shadow.x += 2;
    shadow.y += 3;
    shadow.has_tint = true;
    shadow.tint = (twotri_color){0, 20, 60, 80};
    return twotri_sprites_add(sprites, &shadow, error) && twotri_sprites_add(sprites, &ship, error);
}

static bool add_walkers(const struct lagoon *lagoon, twotri_sprites *sprites, twotri_error *error) {
    for (size_t i = 0; i < lagoon->crowd.count; i++) {
        const struct walker *walker = &lagoon->crowd.walkers[i];
        twotri_sprite sprite =
            demo_walker(lagoon->walkers, (int)(i % WALKER_OUTFITS), walker->distance, walker->velocity.x < 0);
        sprite.place = TWOTRI_SPRITE_IN_LAYER;
        sprite.layer = LAGOON_SCENERY;
        sprite.x = walker->position.x;
        sprite.y = walker->position.y;
        if (!twotri_sprites_add(sprites, &sprite, error)) {
            return false;
        }
    }
    return true;
}

static bool add_sprites(const void *state, twotri_sprites *sprites, struct hud *hud, twotri_error *error) {
    const struct lagoon *lagoon = state;
    char text[200];
    snprintf(text, sizeof text, "%u walkers\nLeft, right: steer   Up, down: speed   +: 1000 more   -: 1000 fewer",
             (unsigned)lagoon->crowd.count);
    hud_label(hud, (twotri_point){0, 0}, text, HUD_PANEL);
    return add_wake(lagoon, sprites, error) && add_ship(lagoon, sprites, error) && add_walkers(lagoon, sprites, error);
}

const struct demo demo_sprites = {
    .name = "sprites",
    .summary = "Steer a ship with the arrows. + and - add and remove 1000 walkers.",
    .background = {67, 171, 200, 255},
    .create = create,
    .destroy = destroy,
    .map = map,
    .update = update,
    .add_sprites = add_sprites,
};
