// What all conformance tests share: one context, and one renderer, since compiling its programs takes time.
#ifndef TWOTRI_CONFORMANCE_SUITE_H
#define TWOTRI_CONFORMANCE_SUITE_H

#include "fixtures/build.h"

#include <support/counting_allocator.h>
#include <support/strict/strict.h>

#define PI 3.14159265358979323846

struct suite {
    struct gpu gpu;
    twotri_renderer *renderer;      ///< Calls GL through the spy and the strict layer.
    struct allocations allocations; ///< The renderer's and its scenes'.
    enum strict_sizes sizes;
    int32_t max_texture_size;
    twotri_method method;          ///< For each scene whose test does not name one.
    unsigned time_limit;           ///< For each test, in seconds.
    uint64_t first_seed, end_seed; ///< Seeded tests try each seed from the first, up to the end.
    uint64_t seed;
    bool seed_in_use;
    const char *maps; ///< A directory of real maps, or NULL.
};

extern struct suite suite;

struct group {
    const char *name;
    const struct CMUnitTest *tests;
    size_t count;
};

/// A test that has no use for cmocka's state.
#define TEST(name)                                                                                                     \
    static void name##_body(void);                                                                                     \
    static void name(void **state) {                                                                                   \
        (void)state;                                                                                                   \
        name##_body();                                                                                                 \
        suite.seed_in_use = false;                                                                                     \
    }                                                                                                                  \
    static void name##_body(void)
#define ENTRY(name) cmocka_unit_test_setup_teardown(name, before_test, after_test)
#define DEFINE_GROUP(name, ...)                                                                                        \
    static const struct CMUnitTest tests[] = {__VA_ARGS__};                                                            \
    const struct group name##_group = {#name, tests, COUNT_OF(tests)}

/// If the test fails from here on, after_test() names the seed.
void note_seed(uint64_t seed);
int before_test(void **state);
int after_test(void **state);

// So that --method reaches every scene, however a test makes it. It overrules `keep_pixels`, but not `method`.
#define twotri_scene_create create_scene_with_method
#define twotri_scene_set_options set_options_with_method
twotri_scene *create_scene_with_method(twotri_renderer *renderer, const twotri_map *map, twotri_error *error);
void set_options_with_method(twotri_scene *scene, const twotri_scene_options *options);

/// A renderer of the test's own. The options' get_proc is filled in, and their texture limit if it is 0.
twotri_renderer *renderer_with(twotri_renderer_options options);
twotri_scene *scene_of(const twotri_map *map);
/// A complete GL texture with the picture's bytes, for the test to delete.
GLuint texture_of(const struct picture *picture);
/// Draws into a framebuffer cleared to `background`, and reads that with plain GL. The viewport must be at (0, 0).
struct picture draw(twotri_scene *scene, const twotri_view *view, twotri_color background);
/// The same, with a new scene.
struct picture draw_afresh(const twotri_map *map, const twotri_view *view, twotri_color background);
/// Draws, and returns the statistics.
twotri_stats cost_of(twotri_scene *scene, const twotri_view *view);

/// (twotri_scene *scene, const twotri_map *map, const twotri_view *view)
/// The scene's picture must match the reference's. Gives the PSNR.
#define assert_draws_right(...) check_scene(HERE, __VA_ARGS__)
/// (const twotri_map *map, const twotri_view *view, const char *rows)
/// The CPU and the GPU must each give the picture_of() those rows.
#define assert_both_show(...) check_both_pictures(HERE, __VA_ARGS__)
/// (const twotri_map *map, const twotri_view *view, int32_t x, int32_t y, twotri_color color)
/// The CPU and the GPU must each give that pixel that colour.
#define assert_both_give(...) check_both_pixels(HERE, 0, __VA_ARGS__)
/// The same for a blended pixel, where the GPU may be out by 2.
#define assert_both_blend(...) check_both_pixels(HERE, 2, __VA_ARGS__)

double check_scene(struct source_line where, twotri_scene *scene, const twotri_map *map, const twotri_view *view);
void check_both_pictures(struct source_line where, const twotri_map *map, const twotri_view *view, const char *rows);
void check_both_pixels(struct source_line where, int tolerance, const twotri_map *map, const twotri_view *view,
                       int32_t x, int32_t y, twotri_color color);

#endif
