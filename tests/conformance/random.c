// Seeded random maps under random views, compared on every pixel. Each test adds one kind of feature, so that the first
// to fail names the culprit.
#include "suite.h"

#include "fixtures/world.h"

#define BASICS (WITH_LAYERS | WITH_FLIPS | WITH_OVERHANG)

// A random view may miss the map, or be so far out that the map is a speck. It is compared all the same, but a seed
// passes only once enough views have shown much of the map. If a map is tiny or hidden, others are tried.
enum { FULL_VIEWS_A_SEED = 4, MOST_VIEWS_A_MAP = 8, MOST_MAPS_A_SEED = 20 };

static bool map_fills_a_third(const struct picture *picture, twotri_color background) {
    int32_t pixels = picture->width * picture->height, drawn = 0;
    for (int32_t i = 0; i < pixels; i++) {
        drawn += !colors_are_near(picture_get(picture, i % picture->width, i / picture->width), background, 0);
    }
    return drawn * 3 >= pixels;
}

static GLuint texture_from(const twotri_image *image) {
    const twotri_image_desc *desc = twotri_image_describe(image);
    struct picture picture = picture_create(desc->width, desc->height, CLEAR);
    for (size_t i = 0; i < (size_t)desc->width * (size_t)desc->height * 4; i++) {
        picture.pixels[i] = (uint8_t)((desc->pixels[i] * (i % 4 == 3 ? 255 : desc->pixels[i | 3]) + 127) / 255);
    }
    GLuint texture = texture_of(&picture);
    picture_destroy(&picture);
    return texture;
}

/// Compares views of one map until `wanted` of them were full, or it has had its share. Returns how many were full.
static int try_map(struct source_line where, struct recipe recipe, bool keep_pixels, int wanted) {
    struct world world = world_create(recipe);
    world.texture = texture_from(world.image);
    twotri_scene *scene = scene_of(world.map);
    twotri_scene_set_options(scene, &(twotri_scene_options){.keep_pixels = keep_pixels});
    int full = 0;
    for (int i = 0; i < MOST_VIEWS_A_MAP && full < wanted; i++) {
        twotri_view view = random_view(&world);
        twotri_color background = random_chance(&world.random, 50) ? CLEAR : random_color(&world.random, true);
        struct picture picture = draw(scene, &view, background);
        check_reference(where, &picture, world.map, &view, background);
        full += map_fills_a_third(&picture, background);
        picture_destroy(&picture);
    }
    twotri_scene_destroy(scene);
    suite.gpu.gl.DeleteTextures(1, &world.texture);
    world_destroy(&world);
    return full;
}

static void try_recipe(struct source_line where, struct recipe recipe, bool keep_pixels) {
    note_seed(recipe.seed);
    int full = 0;
    for (int i = 0; i < MOST_MAPS_A_SEED && full < FULL_VIEWS_A_SEED; i++) {
        full += try_map(where, recipe, keep_pixels, FULL_VIEWS_A_SEED - full);
        recipe.seed += UINT64_C(1) << 56;
    }
    if (full < FULL_VIEWS_A_SEED) {
        check_fail(where.file, where.line, "only %d views showed much of a map, so this compared too little", full);
    }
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

TEST(sprite_effects_and_sprites_among_objects_match_the_cpu) {
    try_features(HERE, BASICS | WITH_SPRITES | WITH_SPRITE_EFFECTS | WITH_OBJECTS | WITH_BLOCKS);
}

TEST(shapes_match_the_cpu) {
    try_features(HERE, BASICS | WITH_SPRITES | WITH_SHAPES | WITH_VIEW_OPTIONS);
}

TEST(low_resolution_matches_the_cpu) {
    try_features(HERE, BASICS | WITH_LOW_RESOLUTION | WITH_SPRITES | WITH_SHAPES | WITH_VIEW_OPTIONS | WITH_FRACTIONS |
                           WITH_PARALLAX | WITH_BLEND_MODES);
}

TEST(all_features_together_match_the_cpu) {
    try_features(HERE, WITH_EVERYTHING);
}

static struct recipe infinite_recipe_for(uint64_t seed) {
    static const int32_t corners[] = {-40, -TWOTRI_MAX_CELL, TWOTRI_MAX_CELL - 75};
    // Loose tiles have 32-bit pixels, and parallax would carry a layer out of sight.
    struct recipe recipe = recipe_for(seed, WITH_EVERYTHING & ~(WITH_WRAP | WITH_LOOSE_TILES | WITH_PARALLAX));
    recipe.infinite = true;
    recipe.corner = (twotri_cell){corners[seed % 3], corners[seed / 3 % 3]};
    return recipe;
}

TEST(infinite_maps_match_the_cpu_round_the_origin_and_at_the_ends_of_the_world) {
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        try_recipe(HERE, infinite_recipe_for(seed), false);
    }
}

TEST(kept_pixels_match_the_cpu) {
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        try_recipe(HERE, recipe_for(seed, seed % 2 ? WITH_EVERYTHING : BASICS | WITH_ANIMATION | WITH_SPRITES), true);
    }
}

// These have views at zooms of 1/128 and 1/448, with millions of allowed combinations of texels under one pixel.
TEST(far_views_of_many_images_at_fractional_positions_match_the_cpu) {
    struct recipe infinite = infinite_recipe_for(30078);
    infinite.features &= WITH_NO_EFFECTS;
    try_map(HERE, infinite, false, MOST_VIEWS_A_MAP);
    try_map(HERE, recipe_for(40063, WITH_NO_EFFECTS), false, MOST_VIEWS_A_MAP);
}

DEFINE_GROUP(random, ENTRY(plain_orthogonal_layer_matches_the_cpu), ENTRY(orthogonal_layers_match_the_cpu),
             ENTRY(every_grid_matches_the_cpu), ENTRY(flipped_and_turned_tiles_of_any_size_match_the_cpu),
             ENTRY(stretched_tiles_match_the_cpu), ENTRY(animations_match_the_cpu),
             ENTRY(groups_opacity_tints_and_offsets_match_the_cpu),
             ENTRY(fractional_offsets_and_parallax_match_the_cpu), ENTRY(blend_modes_match_the_cpu),
             ENTRY(blocks_match_the_cpu), ENTRY(loose_tiles_and_layers_with_their_own_grid_match_the_cpu),
             ENTRY(wrapping_layers_match_the_cpu), ENTRY(image_layers_match_the_cpu), ENTRY(tile_objects_match_the_cpu),
             ENTRY(sprites_among_tall_tiles_and_blocks_match_the_cpu),
             ENTRY(snapping_pixel_ratios_and_lists_of_layers_match_the_cpu),
             ENTRY(sprite_effects_and_sprites_among_objects_match_the_cpu), ENTRY(shapes_match_the_cpu),
             ENTRY(low_resolution_matches_the_cpu), ENTRY(all_features_together_match_the_cpu),
             ENTRY(infinite_maps_match_the_cpu_round_the_origin_and_at_the_ends_of_the_world),
             ENTRY(kept_pixels_match_the_cpu), ENTRY(far_views_of_many_images_at_fractional_positions_match_the_cpu));
