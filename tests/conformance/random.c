// Seeded random maps under random views, compared on every pixel. Each test adds one kind of feature, so that the first
// to fail names the culprit.
#include "suite.h"

#include "fixtures/world.h"

#define VIEWS_A_MAP 5
#define BASICS (WITH_LAYERS | WITH_FLIPS | WITH_OVERHANG)

static void try_recipe(struct source_line where, struct recipe recipe, bool keep_pixels) {
    note_seed(recipe.seed);
    struct world world = world_create(recipe);
    twotri_scene *scene = scene_of(world.map);
    twotri_scene_set_options(scene, &(twotri_scene_options){.keep_pixels = keep_pixels});
    for (int i = 0; i < VIEWS_A_MAP; i++) {
        twotri_view view = random_view(&world);
        twotri_color background = random_chance(&world.random, 50) ? CLEAR : random_color(&world.random, true);
        struct picture picture = draw(scene, &view, background);
        check_reference(where, &picture, world.map, &view, background);
        picture_destroy(&picture);
    }
    twotri_scene_destroy(scene);
    world_destroy(&world);
}

static void try_features(struct source_line where, unsigned features) {
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        try_recipe(where, recipe_for(seed, features), false);
    }
}

static void try_orthogonal(struct source_line where, unsigned features) {
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        try_recipe(where, (struct recipe){.seed = seed, .features = features}, false);
    }
}

TEST(plain_orthogonal_layer_matches_the_cpu) {
    try_orthogonal(HERE, WITH_FLIPS);
}

TEST(orthogonal_layers_match_the_cpu) {
    try_orthogonal(HERE, WITH_FLIPS | WITH_LAYERS);
}

TEST(every_grid_matches_the_cpu) {
    try_features(HERE, WITH_LAYERS);
}

TEST(flipped_and_turned_tiles_of_any_size_match_the_cpu) {
    try_features(HERE, BASICS);
}

TEST(stretched_tiles_match_the_cpu) {
    try_features(HERE, BASICS | WITH_STRETCHING);
}

TEST(animations_match_the_cpu) {
    try_features(HERE, BASICS | WITH_ANIMATION);
}

TEST(groups_opacity_tints_and_offsets_match_the_cpu) {
    try_features(HERE, BASICS | WITH_STYLES | WITH_CELL_TINTS);
}

TEST(fractional_offsets_and_parallax_match_the_cpu) {
    try_features(HERE, BASICS | WITH_STYLES | WITH_FRACTIONS | WITH_PARALLAX);
}

TEST(blend_modes_match_the_cpu) {
    try_features(HERE, BASICS | WITH_STYLES | WITH_BLEND_MODES);
}

TEST(blocks_match_the_cpu) {
    try_features(HERE, BASICS | WITH_BLOCKS | WITH_CELL_TINTS);
}

TEST(loose_tiles_and_layers_with_their_own_grid_match_the_cpu) {
    try_orthogonal(HERE, BASICS | WITH_LOOSE_TILES | WITH_STYLES);
}

TEST(wrapping_layers_match_the_cpu) {
    try_features(HERE, BASICS | WITH_WRAP | WITH_BLOCKS);
}

TEST(image_layers_match_the_cpu) {
    try_features(HERE, WITH_LAYERS | WITH_IMAGES | WITH_STYLES | WITH_FRACTIONS | WITH_PARALLAX | WITH_BLEND_MODES);
}

TEST(tile_objects_match_the_cpu) {
    try_features(HERE, BASICS | WITH_OBJECTS | WITH_STRETCHING | WITH_ANIMATION | WITH_STYLES | WITH_BLEND_MODES);
}

TEST(sprites_among_tall_tiles_and_blocks_match_the_cpu) {
    try_features(HERE, BASICS | WITH_SPRITES | WITH_BLOCKS);
}

TEST(snapping_pixel_ratios_and_lists_of_layers_match_the_cpu) {
    try_features(HERE, BASICS | WITH_VIEW_OPTIONS | WITH_SPRITES | WITH_STYLES | WITH_FRACTIONS | WITH_PARALLAX);
}

TEST(all_features_together_match_the_cpu) {
    try_features(HERE, WITH_EVERYTHING);
}

TEST(infinite_maps_match_the_cpu_round_the_origin_and_at_the_ends_of_the_world) {
    static const int32_t corners[] = {-40, -TWOTRI_MAX_CELL, TWOTRI_MAX_CELL - 75};
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        // Loose tiles have 32-bit pixels, and parallax would carry a layer out of sight.
        struct recipe recipe = recipe_for(seed, WITH_EVERYTHING & ~(WITH_WRAP | WITH_LOOSE_TILES | WITH_PARALLAX));
        recipe.infinite = true;
        recipe.corner = (twotri_cell){corners[seed % 3], corners[seed / 3 % 3]};
        try_recipe(HERE, recipe, false);
    }
}

TEST(kept_pixels_match_the_cpu) {
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        try_recipe(HERE, recipe_for(seed, seed % 2 ? WITH_EVERYTHING : BASICS | WITH_ANIMATION | WITH_SPRITES), true);
    }
}

DEFINE_GROUP(random, ENTRY(plain_orthogonal_layer_matches_the_cpu), ENTRY(orthogonal_layers_match_the_cpu),
             ENTRY(every_grid_matches_the_cpu), ENTRY(flipped_and_turned_tiles_of_any_size_match_the_cpu),
             ENTRY(stretched_tiles_match_the_cpu), ENTRY(animations_match_the_cpu),
             ENTRY(groups_opacity_tints_and_offsets_match_the_cpu),
             ENTRY(fractional_offsets_and_parallax_match_the_cpu), ENTRY(blend_modes_match_the_cpu),
             ENTRY(blocks_match_the_cpu), ENTRY(loose_tiles_and_layers_with_their_own_grid_match_the_cpu),
             ENTRY(wrapping_layers_match_the_cpu), ENTRY(image_layers_match_the_cpu), ENTRY(tile_objects_match_the_cpu),
             ENTRY(sprites_among_tall_tiles_and_blocks_match_the_cpu),
             ENTRY(snapping_pixel_ratios_and_lists_of_layers_match_the_cpu), ENTRY(all_features_together_match_the_cpu),
             ENTRY(infinite_maps_match_the_cpu_round_the_origin_and_at_the_ends_of_the_world),
             ENTRY(kept_pixels_match_the_cpu));
