// Cells whose animations run ahead.
#include "suite.h"

#include "fixtures/world.h"

#include <math.h>

/// Four cells that are red for 0.1 seconds, green for 0.2 and blue for 0.4.
static twotri_map *flashing_row(void) {
    twotri_map *map = square_map(4, 1, 1);
    twotri_tile first = add_sheet(map, picture_of("RGB"), (twotri_tileset_desc){.tile_width = 1, .tile_height = 1});
    animate(map, first, (const twotri_frame[]){{0, 100}, {1, 200}, {2, 400}}, 3);
    add_full_layer(map, first);
    return map;
}

TEST(a_phase_skips_that_many_frames_and_wraps_round) {
    twotri_map *map = flashing_row();
    const uint8_t phases[] = {0, 1, 2, 253};
    for (int32_t x = 0; x < 4; x++) {
        assert_succeeds(twotri_map_set_phase(map, 0, x, 0, phases[x], &error));
    }
    // The second time round, a tint makes the layer need stacks.
    for (int i = 0; i < 2; i++) {
        twotri_view view = view_of(0, 0, 3 + !i, 1);
        assert_both_show(map, &view, i ? "RGB" : "RGBG");
        view.time = 0.2;
        assert_both_show(map, &view, i ? "GBB" : "GBBB");
        view.time = 0.4;
        assert_both_show(map, &view, i ? "BBR" : "BBRB");
        assert_succeeds(twotri_map_set_tint(map, 0, 3, 0, RED, &error));
    }
    twotri_map_destroy(map);
}

TEST(the_next_change_follows_the_phases_in_view) {
    twotri_map *map = flashing_row();
    twotri_scene *scene = scene_of(map);
    twotri_view view = view_of(0, 0, 4, 1);
    assert_draws_right(scene, map, &view);
    assert_true(fabs(twotri_scene_next_change(scene, &view) - 0.1) < 1e-9);
    for (int32_t x = 0; x < 4; x++) {
        assert_succeeds(twotri_map_set_phase(map, 0, x, 0, 2, &error));
    }
    assert_true(twotri_scene_next_change(scene, &view) == 0);
    assert_draws_right(scene, map, &view);
    assert_true(fabs(twotri_scene_next_change(scene, &view) - 0.4) < 1e-9);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

TEST(random_phases_match_the_cpu_as_they_change) {
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        note_seed(seed);
        const unsigned basics = WITH_LAYERS | WITH_FLIPS | WITH_ANIMATION;
        struct world world = world_create(seed % 2 ? recipe_for(seed, basics | WITH_OVERHANG | WITH_BLOCKS | WITH_WRAP)
                                                   : (struct recipe){.seed = seed, .features = basics});
        twotri_scene *scene = scene_of(world.map);
        twotri_view view = {0};
        for (int i = 0; i < 6; i++) {
            view = i % 3 ? view : random_view(&world);
            view.time += 0.07;
            assert_draws_right(scene, world.map, &view);
            for (int edits = 0; edits < world.cells.width * world.cells.height / 2; edits++) {
                int layer = random_int(&world.random, 0, (int32_t)twotri_map_layer_count(world.map) - 1);
                twotri_cell cell = random_cell(&world.random, world.cells);
                assert_succeeds(twotri_map_set_phase(world.map, layer, cell.x, cell.y,
                                                     (uint8_t)random_bits(&world.random), &error));
            }
        }
        twotri_scene_destroy(scene);
        world_destroy(&world);
    }
}

DEFINE_GROUP(phases, ENTRY(a_phase_skips_that_many_frames_and_wraps_round),
             ENTRY(the_next_change_follows_the_phases_in_view), ENTRY(random_phases_match_the_cpu_as_they_change));
