// Plays examples/game by its tour, without a window. With a folder as its argument, it also saves 10 frames a second
// there.
#undef twotri_scene_draw

#include "game.h"
#include "support/gpu.h"

#include <stdio.h>

enum {
    ZOOM = 2,
    WIDTH = ZOOM * SCREEN_WIDTH,
    HEIGHT = ZOOM * SCREEN_HEIGHT,
    TICKS_A_JUDGED_FRAME = 100,
    TICKS_A_SAVED_FRAME = 6
};

static const twotri_color BLACK = {0, 0, 0, 255};

static struct gpu gpu;
static struct framebuffer framebuffer;
static struct game game;
static const char *folder;
static struct { bool hero_in_the_open, hero_behind_a_tree, flash, roof, no_roof, day, night; } seen;

bool draw_for_the_game(twotri_scene *scene, const twotri_view *view, twotri_error *error);

static bool is_judged(void) {
    return game.tick % TICKS_A_JUDGED_FRAME == 0 || game.level->slimes[0].hurt == 14;
}

static twotri_color color_at(const struct picture *picture, const twotri_view *view, double x, double y) {
    twotri_point at = twotri_view_map_to_screen(view, (twotri_point){x, y});
    return twotri_view_contains(view, at) ? picture_get(picture, (int32_t)at.x, (int32_t)at.y) : BLACK;
}

static void judge(const twotri_view *view) {
    struct picture picture = framebuffer_read(&gpu, &framebuffer);
    assert_matches_reference(&picture, game.level->map, view, BLACK);
    const struct slime *slime = &game.level->slimes[0];
    twotri_color body = color_at(&picture, view, slime->at.x, slime->at.y - 2);
    seen.flash |= slime->hurt > 0 && body.r > 200 && body.g > 200;
    twotri_color meadow = color_at(&picture, view, 264, 124),
                 hair = color_at(&picture, view, game.hero.x, game.hero.y - 12);
    seen.day |= meadow.g > 100;
    seen.night |= game.level == &game.cove && meadow.g > 0 && meadow.g < 70 && hair.g > 100;
    picture_destroy(&picture);
}

static void look_at_the_hero(const twotri_view *view) {
    const twotri_map *map = game.level->map;
    int layers[] = {twotri_map_find_layer(map, "things")};
    twotri_view things = *view;
    things.layers = layers;
    things.layer_count = 1;
    twotri_point head = twotri_view_map_to_screen(view, (twotri_point){game.hero.x, game.hero.y - 10});
    twotri_hit hit;
    assert_true(twotri_map_pick_with_sprites(map, &things, head, &hit));
    seen.hero_in_the_open |= hit.is_sprite && hit.sprite == 0;
    seen.hero_behind_a_tree |= !hit.is_sprite && game.level == &game.cove;
}

// The minimap is the game's only other draw.
bool draw_for_the_game(twotri_scene *scene, const twotri_view *view, twotri_error *error) {
    bool ok = !(folder || is_judged()) || twotri_scene_draw(scene, view, error);
    if (ok && !view->layers) {
        look_at_the_hero(view);
        if (is_judged()) {
            judge(view);
        }
    }
    return ok;
}

static void save_frame(void) {
    char path[1024];
    (void)snprintf(path, sizeof path, "%s/%04d.png", folder, game.tick);
    struct picture picture = framebuffer_read(&gpu, &framebuffer);
    assert_succeeds(twotri_png_save(
        path, &(twotri_image_desc){.pixels = picture.pixels, .width = WIDTH, .height = HEIGHT}, &error));
    picture_destroy(&picture);
}

static twotri_tile tile_at(const char *layer, int32_t x, int32_t y) {
    return twotri_map_tile(game.cove.map, twotri_map_find_layer(game.cove.map, layer), x, y);
}

static void the_tour_digs_fights_and_goes_down_to_the_cellar(void **state) {
    (void)state;
    enum { WATER = 1, SAND_ABOVE = WATER + 3, SAND_BELOW = WATER + 12, SAND = WATER + 15 };
    gpu_open(&gpu, CONTEXT_CORE);
    framebuffer = framebuffer_create(&gpu, WIDTH, HEIGHT, BLACK);
    if (!game_open(&game, ROOT "/assets", context_get_proc)) {
        fail_test("%s", game.error.message);
    }
    assert_true(tile_at("ground", 20, 8) == SAND && tile_at("turf", 20, 8) != 0);
    for (struct input input; tour_input(game.tick, &input);) {
        bool ok = game_tick(&game, input);
        if (folder || is_judged()) {
            framebuffer_clear(&gpu, BLACK);
        }
        if (!ok || !game_draw(&game, WIDTH, HEIGHT)) {
            fail_test("%s", game.error.message);
        }
        double roof =
            twotri_map_layer(game.cove.map, twotri_map_find_layer(game.cove.map, "roofs"))->style.transparency;
        seen.roof |= roof == 0;
        seen.no_roof |= roof == 1;
        if (folder && game.tick % TICKS_A_SAVED_FRAME == 0) {
            save_frame();
        }
    }
    assert_true(tile_at("ground", 20, 8) == WATER && tile_at("turf", 20, 8) == 0);
    assert_true(tile_at("ground", 20, 7) == SAND_ABOVE && tile_at("ground", 20, 9) == SAND_BELOW);
    assert_true(seen.hero_in_the_open && seen.hero_behind_a_tree);
    assert_true(seen.flash && game.cove.slimes[0].health == 0);
    assert_true(seen.day && seen.night);
    assert_true(seen.roof && seen.no_roof);
    assert_ptr_equal(game.level, &game.cellar);
    game_close(&game);
    framebuffer_destroy(&gpu, &framebuffer);
    gpu_close(&gpu);
}

int main(int argc, char **argv) {
    folder = argc > 1 ? argv[1] : NULL;
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_tour_digs_fights_and_goes_down_to_the_cellar)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
