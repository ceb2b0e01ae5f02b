// What the demos do, apart from how they look.
#include "demo_run.h"

#include <app/demos/helpers.h>
#include <app/demos/iso_figure.h>
#include <app/demos/lagoon_motion.h>
#include <app/demos/life_board.h>
#include <math.h>
#include <stdlib.h>

static void assert_near(double actual, double expected) {
    if (!(fabs(actual - expected) < 1e-3)) {
        fail_test("%.6f should be %.6f", actual, expected);
    }
}

static void zoom_turns_six_degrees_a_second_about_the_middle_of_the_island(void **state) {
    (void)state;
    struct demo_run run = demo_start(&demo_zoom);
    assert_int_equal(twotri_map_describe(run.map)->width, 256);
    demo_wait(&run, 20, 0.25);
    assert_near(run.view.rotation, PI / 6);
    assert_near(run.view.zoom, 1.010008);
    assert_near(run.view.center_x, 2048);
    assert_near(run.view.center_y, 2048);
    demo_stop(&run);
}

static void zoom_wheel_keeps_the_point_under_the_mouse_even_at_its_limit(void **state) {
    (void)state;
    struct demo_run run = demo_start(&demo_zoom);
    demo_wait(&run, 4, 0.25);
    struct input input = {.has_mouse = true, .mouse = {40, 200}, .wheel = 5};
    twotri_point before = twotri_view_screen_to_map(&run.view, input.mouse);
    for (int i = 0; i < 20; i++) {
        demo_frame(&run, &input, 0);
    }
    twotri_point after = twotri_view_screen_to_map(&run.view, input.mouse);
    assert_near(after.x, before.x);
    assert_near(after.y, before.y);
    demo_wait(&run, 16, 0.25);
    assert_near(run.view.zoom, 32 * (2 + cos(3)));
    demo_stop(&run);
}

static void life_follows_the_rule_in_every_cell_and_joins_its_edges(void **state) {
    (void)state;
    struct life_board *before = check_calloc(2, sizeof *before), *after = before + 1;
    uint32_t seed = 1;
    life_board_sow(before, 0.4, &seed);
    life_board_step(before);
    *after = *before;
    life_board_step(after);
    for (int i = 0; i < LIFE_SIDE * LIFE_SIDE; i++) {
        int x = i % LIFE_SIDE, y = i / LIFE_SIDE, was = before->cells[y][x] & LIFE_ALIVE, neighbors = -was;
        for (int j = 0; j < 9; j++) {
            neighbors +=
                before->cells[(y + LIFE_SIDE + j / 3 - 1) % LIFE_SIDE][(x + LIFE_SIDE + j % 3 - 1) % LIFE_SIDE] &
                LIFE_ALIVE;
        }
        assert_int_equal(after->cells[y][x], (neighbors == 3 || (was && neighbors == 2)) + was * LIFE_WAS_ALIVE);
    }
    free(before);
}

static bool shows_alive(const struct demo_run *run, int x, int y) {
    return (twotri_map_tile(run->map, 0, x, y) - 1) & LIFE_ALIVE;
}

static void life_mouse_draws_an_unbroken_line_that_the_next_tick_steps(void **state) {
    (void)state;
    struct demo_run run = demo_start(&demo_life);
    demo_press(&run, 'C', 1);
    struct input input = {.held[KEY_MOUSE_LEFT] = true, .mouse = {163, 123}};
    demo_frame(&run, &input, 0);
    input.drag.x = 12;
    input.mouse.x += 12;
    demo_frame(&run, &input, 0);
    for (int x = 499; x <= 503; x++) {
        assert_int_equal(shows_alive(&run, x, 500), x >= 500 && x <= 502);
    }
    demo_wait(&run, 1, 0.02);
    assert_true(shows_alive(&run, 500, 500));
    demo_wait(&run, 1, 0.02);
    assert_true(shows_alive(&run, 501, 499) && shows_alive(&run, 501, 501) && !shows_alive(&run, 500, 500));
    demo_stop(&run);
}

static void life_line_is_cut_at_the_edge_of_the_board(void **state) {
    (void)state;
    struct life_board *board = check_calloc(1, sizeof *board);
    life_board_draw_line(board, (twotri_cell){-5, -5}, (twotri_cell){2000, 2000});
    for (int i = 0; i < LIFE_SIDE * LIFE_SIDE; i++) {
        assert_int_equal(board->cells[i / LIFE_SIDE][i % LIFE_SIDE], i / LIFE_SIDE == i % LIFE_SIDE);
    }
    free(board);
}

/// Walks for a minute, checking each step, and returns where the figure rests.
static twotri_block walk(const twotri_map *map, twotri_cell start, twotri_cell goal) {
    struct iso_figure figure = {.from = iso_land_top(map, start), .to = iso_land_top(map, start)};
    for (int i = 0; i < 240; i++) {
        iso_figure_walk(&figure, map, goal, 0.25);
        assert_true(iso_land_is_passable(map, figure.to));
        assert_true(abs(figure.to.x - figure.from.x) + abs(figure.to.y - figure.from.y) <= 1);
        assert_true(abs(figure.to.z - figure.from.z) <= 1);
    }
    assert_memory_equal(&figure.from, &figure.to, sizeof figure.to);
    return figure.to;
}

static void iso_figure_crosses_the_bridge_and_climbs_the_stairs(void **state) {
    (void)state;
    twotri_map *map = NULL;
    assert_succeeds(map = iso_land_create(&error));
    twotri_block end = walk(map, (twotri_cell){20, 8}, (twotri_cell){3, 3});
    assert_true(end.x == 3 && end.y == 3 && end.z == 6);
    assert_string_equal(iso_land_name(map, end), "paving");
    twotri_map_destroy(map);
}

static void iso_figure_obeys_the_passable_property_of_tiles(void **state) {
    (void)state;
    twotri_map *map = NULL;
    assert_succeeds(map = iso_land_create(&error));
    twotri_property closed = {.name = "passable", .type = TWOTRI_PROPERTY_BOOL};
    twotri_tile_desc planks = {.properties = {&closed, 1}};
    assert_succeeds(twotri_tileset_set_tile(twotri_map_tileset(map, 0, NULL), BLOCK_PLANKS, &planks, &error));
    twotri_block end = walk(map, (twotri_cell){20, 8}, (twotri_cell){3, 5});
    // With the bridge closed, this is where the east bank comes nearest.
    assert_true(end.x == 16 && end.y == 9);
    twotri_map_destroy(map);
}

static twotri_point top_of(const struct demo_run *run, int x, int y, int z) {
    twotri_point point = twotri_map_cell_center(run->map, ISO_LAYER, (twotri_cell){x, y});
    return (twotri_point){point.x, point.y - z * BLOCK_STEP};
}

static void assert_looks_at(const struct demo_run *run, twotri_point point) {
    assert_near(run->view.center_x, point.x);
    assert_near(run->view.center_y, point.y);
}

static void iso_camera_follows_a_cursor_that_stays_on_the_map(void **state) {
    (void)state;
    struct demo_run run = demo_start(&demo_iso);
    demo_frame(&run, &(struct input){.pressed[KEY_DOWN] = 2}, 0.01);
    assert_true(run.view.center_x > top_of(&run, 8, 10, 2).x + 20);
    demo_wait(&run, 16, 0.25);
    assert_looks_at(&run, top_of(&run, 8, 10, 2));
    demo_press(&run, KEY_RIGHT, 99);
    assert_looks_at(&run, top_of(&run, ISO_SIDE - 1, 10, 1));
    demo_stop(&run);
}

static void iso_click_picks_the_raised_block_and_not_the_cell_behind_it(void **state) {
    (void)state;
    struct demo_run run = demo_start(&demo_iso);
    run.view.zoom = 0.75;
    twotri_point plateau = top_of(&run, 7, 7, 6);
    demo_frame(&run, &(struct input){.clicked = true, .mouse = twotri_view_map_to_screen(&run.view, plateau)}, 0);
    assert_looks_at(&run, plateau);
    demo_frame(&run, &(struct input){.clicked = true, .mouse = {1, 1}}, 0);
    assert_looks_at(&run, plateau);
    demo_stop(&run);
}

static void ship_covers_the_same_way_at_any_frame_rate(void **state) {
    (void)state;
    for (int rate = 4; rate <= 256; rate *= 8) {
        struct ship ship = ship_launch();
        for (int i = 0; i < 3 * rate; i++) {
            ship_sail(&ship, (twotri_point){0, 0}, 1.0 / rate);
        }
        assert_near(ship.position.x - ship_launch().position.x, 3 * ship.speed);
    }
}

static void ship_stops_at_the_shore_and_can_turn_away(void **state) {
    (void)state;
    struct ship ship = ship_launch();
    ship.heading = PI / 2;
    for (int i = 0; i < 20; i++) {
        ship_sail(&ship, (twotri_point){0, -1}, 0.25);
        assert_true(lagoon_is_water(ship.position));
    }
    twotri_point aground = ship.position;
    assert_false(lagoon_is_water((twotri_point){aground.x, aground.y + LAGOON_CELL}));
    for (int i = 0; i < 7; i++) {
        ship_sail(&ship, (twotri_point){1, 0}, 0.25);
    }
    assert_true(ship.position.y < aground.y - LAGOON_CELL);
}

static void walkers_move_and_keep_to_open_land(void **state) {
    (void)state;
    twotri_map *map = NULL;
    assert_succeeds(map = lagoon_map_create(&error));
    struct crowd *crowd = check_calloc(1, sizeof *crowd);
    crowd_grow(crowd, map, (twotri_point){0, 0}, 100, 300);
    assert_int_equal(crowd->count, 300);
    for (int frame = 0; frame < 100; frame++) {
        crowd_walk(crowd, map, 0.25);
    }
    for (size_t i = 0; i < crowd->count; i++) {
        twotri_point at = crowd->walkers[i].position;
        assert_true(crowd->walkers[i].distance > LAGOON_CELL);
        assert_false(lagoon_is_water(at));
        assert_int_equal(twotri_map_tile(map, LAGOON_SCENERY, (int)at.x / LAGOON_CELL, (int)at.y / LAGOON_CELL), 0);
    }
    free(crowd);
    twotri_map_destroy(map);
}

static size_t count_sprites_in_layers(const twotri_sprites *sprites) {
    size_t count = 0;
    for (size_t i = 0; i < twotri_sprites_count(sprites); i++) {
        count += twotri_sprites_get(sprites, i)->place == TWOTRI_SPRITE_IN_LAYER;
    }
    return count;
}

static void keys_add_and_remove_a_thousand_walkers_within_bounds(void **state) {
    (void)state;
    struct demo_run run = demo_start(&demo_sprites);
    demo_press(&run, '-', 1);
    assert_int_equal(count_sprites_in_layers(run.sprites), 0);
    demo_press(&run, '+', 2);
    assert_int_equal(count_sprites_in_layers(run.sprites), 2000);
    demo_press(&run, '=', 99);
    assert_int_equal(count_sprites_in_layers(run.sprites), LAGOON_MAX_WALKERS);
    demo_stop(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zoom_turns_six_degrees_a_second_about_the_middle_of_the_island),
        cmocka_unit_test(zoom_wheel_keeps_the_point_under_the_mouse_even_at_its_limit),
        cmocka_unit_test(life_follows_the_rule_in_every_cell_and_joins_its_edges),
        cmocka_unit_test(life_mouse_draws_an_unbroken_line_that_the_next_tick_steps),
        cmocka_unit_test(life_line_is_cut_at_the_edge_of_the_board),
        cmocka_unit_test(iso_figure_crosses_the_bridge_and_climbs_the_stairs),
        cmocka_unit_test(iso_figure_obeys_the_passable_property_of_tiles),
        cmocka_unit_test(iso_camera_follows_a_cursor_that_stays_on_the_map),
        cmocka_unit_test(iso_click_picks_the_raised_block_and_not_the_cell_behind_it),
        cmocka_unit_test(ship_covers_the_same_way_at_any_frame_rate),
        cmocka_unit_test(ship_stops_at_the_shore_and_can_turn_away),
        cmocka_unit_test(walkers_move_and_keep_to_open_land),
        cmocka_unit_test(keys_add_and_remove_a_thousand_walkers_within_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
