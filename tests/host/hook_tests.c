// The host's GLSL function: what it is given, what becomes of its result, and how its mistakes are reported.
#include "host.h"
#include "scenery.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define RECOLOR "vec4 recolor(vec4 color, vec2 position, float time)"

static const twotri_color ORANGE = {200, 100, 50, 255};

static twotri_hook *create_hook(const struct host *host, const char *source) {
    twotri_hook *hook;
    assert_succeeds(hook = twotri_hook_create(host->renderer, source, &error));
    return hook;
}

// What a tile of one colour becomes, premultiplied. Both filters must agree on it.
static twotri_color recolored(const struct host *host, twotri_hook *hook, twotri_color tile, double time) {
    twotri_map *map = flat_map_create(1, &tile);
    twotri_view view = ONE_CELL;
    view.hook = hook;
    view.time = time;
    twotri_color results[2];
    for (view.filter = TWOTRI_FILTER_NEAREST; view.filter <= TWOTRI_FILTER_SMOOTH; view.filter++) {
        target_create(host, 8, 8, GL_RGBA8, 0);
        draw_map(host->renderer, map, &view);
        results[view.filter] = target_pixel(host, 4, 4);
    }
    twotri_map_destroy(map);
    assert_color_near(results[TWOTRI_FILTER_SMOOTH], results[TWOTRI_FILTER_NEAREST], 1);
    return results[TWOTRI_FILTER_NEAREST];
}

static void a_hook_that_returns_its_color_changes_nothing(void **state) {
    struct host *host = *state;
    struct scenery scenery = scenery_create();
    twotri_view view = scenery_view(&scenery);
    view.hook = create_hook(host, RECOLOR " { return color; }");
    for (view.filter = TWOTRI_FILTER_NEAREST; view.filter <= TWOTRI_FILTER_SMOOTH; view.filter++) {
        target_create(host, view.width, view.height, GL_RGBA8, 0);
        draw_map(host->renderer, scenery.map, &view);
        assert_viewport_is_right(host->renderer, scenery.map, &view);
    }
    twotri_hook_destroy(view.hook);
    scenery_destroy(&scenery);
}

static void a_hook_takes_and_returns_straight_alpha(void **state) {
    twotri_hook *hook = create_hook(*state, RECOLOR " { return vec4(color.b, color.a, color.r, 0.8); }");
    twotri_color result = recolored(*state, hook, (twotri_color){200, 100, 50, 128}, 0);
    assert_color_near(result, (twotri_color){40, 102, 160, 204}, 2);
    twotri_hook_destroy(hook);
}

static void a_hook_is_given_the_views_time(void **state) {
    twotri_hook *hook = create_hook(*state, RECOLOR " { return vec4(time / 255.0, 0, 0, 1); }");
    assert_color_near(recolored(*state, hook, ORANGE, 77), (twotri_color){77, 0, 0, 255}, 0);
    twotri_hook_destroy(hook);
}

static void a_hook_is_given_the_map_position_and_never_runs_outside_the_map(void **state) {
    struct host *host = *state;
    enum { WIDTH = 40, HEIGHT = 30 };
    twotri_map *map = flat_map_create(2, (const twotri_color[]){ORANGE, ORANGE, ORANGE, ORANGE});
    twotri_view view = {.x = 7, .y = 2, .width = WIDTH, .height = HEIGHT, .center_x = 9, .center_y = 7.5};
    view.zoom = 2.3;
    view.rotation = 0.4;
    view.hook = create_hook(host, RECOLOR " { return vec4(position * 15.0 / 255.0, 0, 1); }");
    for (int variant = 0; variant < 4; variant++) {
        view.top_down = variant & 1;
        view.filter = variant & 2 ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
        target_create(host, 50, 40, GL_RGBA8, 0);
        draw_map(host->renderer, map, &view);
        twotri_color pixels[HEIGHT][WIDTH];
        assert_true(twotri_renderer_read_pixels(host->renderer, &view, (uint8_t *)pixels, NULL));
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                twotri_point at = twotri_view_screen_to_map(&view, (twotri_point){x + 0.5, y + 0.5});
                double from_middle = fmax(fabs(at.x - 8), fabs(at.y - 8));
                if (from_middle < 7.5) {
                    twotri_color expected = {(uint8_t)lround(at.x * 15), (uint8_t)lround(at.y * 15), 0, 255};
                    assert_color_near(pixels[y][x], expected, 1);
                } else if (from_middle > 8.5) {
                    assert_color_near(pixels[y][x], (twotri_color){0, 0, 0, 0}, 0);
                }
            }
        }
    }
    twotri_hook_destroy(view.hook);
    twotri_map_destroy(map);
}

static void a_hook_recolors_sprites_in_the_map_but_not_on_the_screen(void **state) {
    struct host *host = *state;
    twotri_map *map = flat_map_create(1, &ORANGE);
    twotri_sprites *sprites = twotri_sprites_create(map, NULL);
    for (int place = TWOTRI_SPRITE_ON_TOP; place <= TWOTRI_SPRITE_ON_SCREEN; place++) {
        twotri_sprite sprite = {.tile = 1, .x = 8 + 8 * place, .place = (twotri_sprite_place)place};
        assert_true(twotri_sprites_add(sprites, &sprite, NULL));
    }
    twotri_view view = {.width = 40, .height = 8, .center_x = 20, .center_y = 4, .sprites = sprites};
    view.hook = create_hook(host, RECOLOR " { return vec4(floor(position.x) / 255.0, color.gb, 1); }");
    target_create(host, 40, 8, GL_RGBA8, 0);
    draw_map(host->renderer, map, &view);
    for (uint8_t x = 0; x < 40; x++) {
        assert_color_near(target_pixel(host, x, 4), x < 32 ? (twotri_color){x, 100, 50, 255} : ORANGE, 0);
    }
    twotri_hook_destroy(view.hook);
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
}

/// Ground of 200 under a layer of one grey tile; or, with `as_sprite`, under such a sprite.
static uint8_t grey_over_ground(const struct host *host, twotri_hook *hook, twotri_layer_desc desc, uint8_t grey,
                                bool as_sprite) {
    const twotri_color ground = {200, 200, 200, 255};
    twotri_map *map = flat_map_create(2, (const twotri_color[]){ground, {grey, grey, grey, 255}, ground, ground});
    twotri_sprites *sprites = twotri_sprites_create(map, NULL);
    assert_true(as_sprite
                    ? twotri_sprites_add(
                          sprites, &(twotri_sprite){.tile = 2, .blend = desc.blend, .no_hook = desc.no_hook}, NULL)
                    : twotri_map_add_layer(map, &desc, NULL, NULL) && twotri_map_set_tile(map, 1, 0, 0, 2, NULL));
    twotri_view view = ONE_CELL;
    view.hook = hook;
    view.sprites = sprites;
    target_create(host, 8, 8, GL_RGBA8, 0);
    draw_map(host->renderer, map, &view);
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
    return target_pixel(host, 4, 4).r;
}

static void a_hook_counts_once_under_any_blend_mode(void **state) {
    static const struct {
        twotri_blend blend;
        bool no_hook;
        uint8_t grey, expected;
    } cases[] = {
        {TWOTRI_BLEND_MULTIPLY, false, 255, 101}, {TWOTRI_BLEND_MULTIPLY, false, 51, 20},
        {TWOTRI_BLEND_ADD, false, 0, 101},        {TWOTRI_BLEND_ADD, false, 40, 111},
        {TWOTRI_BLEND_SCREEN, false, 0, 101},     {TWOTRI_BLEND_COLOR_BURN, false, 255, 101},
        {TWOTRI_BLEND_DIFFERENCE, false, 0, 101}, {TWOTRI_BLEND_NORMAL, false, 40, 61},
        {TWOTRI_BLEND_NORMAL, true, 40, 40},      {TWOTRI_BLEND_ADD, true, 40, 141},
    };
    // It takes the ground to 50 + 51.
    twotri_hook *hook = create_hook(*state, RECOLOR " { return vec4(color.rgb * 0.25 + 0.2, color.a); }");
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        twotri_layer_desc desc = {.blend = cases[i / 2].blend, .no_hook = cases[i / 2].no_hook};
        assert_int_equal(grey_over_ground(*state, hook, desc, cases[i / 2].grey, i % 2), cases[i / 2].expected);
    }
    twotri_hook_destroy(hook);
}

static void a_sprite_and_the_tiles_in_front_of_it_opt_out_each_for_itself(void **state) {
    struct host *host = *state;
    twotri_map *map = flat_map_create(2, (const twotri_color[]){{255, 0, 0, 51}, {0, 255, 0, 255}, ORANGE, ORANGE});
    twotri_view view = ONE_CELL;
    view.hook = create_hook(host, RECOLOR " { return vec4(color.rgb * 0.4, color.a); }");
    for (int variant = 0; variant < 4; variant++) {
        twotri_sprites *sprites = twotri_sprites_create(map, NULL);
        twotri_sprite sprite = {.tile = 2, .place = TWOTRI_SPRITE_IN_LAYER, .no_hook = variant & 1};
        assert_true(twotri_sprites_add(sprites, &sprite, NULL));
        assert_true(twotri_map_set_layer(map, 0, &(twotri_layer_desc){.no_hook = variant & 2}, NULL));
        view.sprites = sprites;
        target_create(host, 8, 8, GL_RGBA8, 0);
        draw_map(host->renderer, map, &view);
        assert_color_near(target_pixel(host, 4, 4),
                          (twotri_color){variant & 2 ? 51 : 20, variant & 1 ? 204 : 82, 0, 255}, 1);
        twotri_sprites_destroy(sprites);
    }
    twotri_hook_destroy(view.hook);
    twotri_map_destroy(map);
}

static void a_hook_can_have_its_exact_position_far_from_the_origin(void **state) {
    struct host *host = *state;
    enum { WIDTH = 40, HEIGHT = 30 };
    twotri_map *map = flat_map_create(1, &ORANGE);
    assert_true(twotri_map_set_layer(map, 0, &(twotri_layer_desc){.wrap_x = true, .wrap_y = true}, NULL));
    twotri_view view = {.width = WIDTH, .height = HEIGHT, .center_x = 8589934592.0 + 100, .center_y = -1000000007.25};
    view.hook =
        create_hook(host, RECOLOR " {\n"
                                  "    vec2 sixteenths = floor(tt_map_fraction() * 16.0);\n"
                                  "    return vec4(tt_map_pixel() & 255, dot(sixteenths, vec2(16, 1)), 255) / 255.0;\n"
                                  "}");
    for (int variant = 0; variant < 4; variant++) {
        view.zoom = variant & 1 ? 7.3 : 0.5;
        view.rotation = variant & 2 ? 2.1 : 0;
        target_create(host, WIDTH, HEIGHT, GL_RGBA8, 0);
        draw_map(host->renderer, map, &view);
        twotri_color pixels[HEIGHT][WIDTH];
        twotri_transform t;
        assert_true(twotri_renderer_read_pixels(host->renderer, &view, (uint8_t *)pixels, NULL));
        assert_true(twotri_view_transform(&view, &t, NULL));
        for (int64_t i = 0; i < (int64_t)WIDTH * HEIGHT; i++) {
            int64_t column = i % WIDTH, row = i / WIDTH;
            uint64_t x = (uint64_t)(t.start_x + column * t.cosine + row * t.sine) >> (t.shift - 4);
            uint64_t y = (uint64_t)(t.start_y - column * t.sine + row * t.cosine) >> (t.shift - 4);
            twotri_color expected = {(uint8_t)((uint64_t)t.origin_x + x / 16), (uint8_t)((uint64_t)t.origin_y + y / 16),
                                     (uint8_t)(x % 16 * 16 + y % 16), 255};
            assert_color_near(pixels[row][column], expected, 0);
        }
    }
    twotri_hook_destroy(view.hook);
    twotri_map_destroy(map);
}

static void a_uniform_that_is_declared_but_unused_can_be_set(void **state) {
    twotri_hook *hook = create_hook(*state, "const int N = 2; // uniform float line;\r\n"
                                            "/* uniform float block; */ uniform highp vec2 a, b[N] ,c;\n"
                                            "struct Lamp { vec3 at; float power; }; uniform Lamp lamps[2];\n"
                                            "#define REAL float\n"
                                            "uniform\nREAL d; uniform sampler2D noise;\n" RECOLOR " { return color; }");
    const float values[4] = {0};
    assert_succeeds(twotri_hook_set_uniform(hook, "a", values, 2, &error));
    assert_succeeds(twotri_hook_set_uniform(hook, "b", values, 4, &error));
    assert_succeeds(twotri_hook_set_uniform(hook, "d", values, 1, &error));
    assert_succeeds(twotri_hook_set_uniform(hook, "lamps[1].at", values, 3, &error));
    assert_succeeds(twotri_hook_set_texture(hook, "noise", 1, &error));
    assert_fails(twotri_hook_set_uniform(hook, "c", values, 4, &error), TWOTRI_ERROR_ARGUMENT, "takes 2 floats");
    assert_fails(twotri_hook_set_texture(hook, "a", 1, &error), TWOTRI_ERROR_ARGUMENT, "no sampler");
    const char *const others[] = {"line", "block", "N", "vec2", "color", "noise", "at", "lamps[0].glow", "a.at", ""};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_fails(twotri_hook_set_uniform(hook, others[i], values, 1, &error), TWOTRI_ERROR_ARGUMENT, "no uniform");
    }
    assert_color_near(recolored(*state, hook, ORANGE, 0), ORANGE, 0);
    twotri_hook_destroy(hook);
}

static void uniforms_of_every_kind_reach_the_hook_and_can_change(void **state) {
    twotri_hook *hook = create_hook(*state, "uniform float f; uniform vec2 v2; uniform vec3 v3[2]; uniform vec4 v4;\n"
                                            "uniform mat2 m2; uniform mat3 m3; uniform mat4 m4;\n"
                                            "uniform int i; uniform bool b;\n" RECOLOR " {\n"
                                            "    float matrices = m2[1][0] + m3[2][1] + m4[3][2];\n"
                                            "    vec3 sums = vec3(f + v2.y + v3[1].z + v4.w, matrices, b ? i : 0);\n"
                                            "    return vec4(sums / 255.0, 1);\n"
                                            "}");
    const float values[16] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
    const struct {
        const char *name;
        size_t count;
    } uniforms[] = {{"f", 1}, {"v2", 2}, {"v3", 6}, {"v4", 4}, {"m2", 4}, {"m3", 9}, {"m4", 16}, {"i", 1}, {"b", 1}};
    for (size_t i = 0; i < COUNT_OF(uniforms); i++) {
        assert_succeeds(twotri_hook_set_uniform(hook, uniforms[i].name, values, uniforms[i].count, &error));
    }
    assert_color_near(recolored(*state, hook, ORANGE, 0), (twotri_color){1 + 2 + 6 + 4, 3 + 8 + 15, 1, 255}, 0);
    assert_true(twotri_hook_set_uniform(hook, "i", &(float){99}, 1, NULL));
    assert_color_near(recolored(*state, hook, ORANGE, 0), (twotri_color){13, 26, 99, 255}, 0);
    twotri_hook_destroy(hook);
}

static void eight_textures_reach_the_hook_and_stay_the_hosts(void **state) {
    struct host *host = *state;
    twotri_hook *hook = create_hook(host, "uniform sampler2D t0, t1, t2, t3, t4, t5, t6, t7;\n"
                                          "#define AT(t) texture(t, vec2(0.5)).r\n" RECOLOR " {\n"
                                          "    return vec4(AT(t0) + AT(t1) + AT(t2), AT(t3) + AT(t4) + AT(t5),\n"
                                          "                AT(t6) + AT(t7), 1);\n"
                                          "}");
    GLuint texture = 0;
    for (int i = 0; i < 8; i++) {
        char name[16];
        snprintf(name, sizeof name, "t%d", i);
        texture = host_texture(host, (twotri_color){(uint8_t)(1 << i), 0, 0, 255});
        assert_true(twotri_hook_set_texture(hook, name, texture, NULL));
    }
    assert_color_near(recolored(host, hook, ORANGE, 0), (twotri_color){1 + 2 + 4, 8 + 16 + 32, 64 + 128, 255}, 0);
    twotri_hook_destroy(hook);
    assert_true(host->gpu.gl.IsTexture(texture));
}

static void hooks_do_not_leak_into_each_other_or_into_plain_draws(void **state) {
    const char *source = "uniform float k;\n" RECOLOR " { return vec4(k, 0, 0, 1); }";
    twotri_hook *first = create_hook(*state, source);
    twotri_hook *second = create_hook(*state, source);
    assert_true(twotri_hook_set_uniform(first, "k", &(float){1}, 1, NULL));
    assert_true(twotri_hook_set_uniform(second, "k", &(float){0.2F}, 1, NULL));
    assert_color_near(recolored(*state, first, ORANGE, 0), (twotri_color){255, 0, 0, 255}, 0);
    assert_color_near(recolored(*state, second, ORANGE, 0), (twotri_color){51, 0, 0, 255}, 0);
    assert_color_near(recolored(*state, NULL, ORANGE, 0), ORANGE, 0);
    twotri_hook_destroy(first);
    twotri_hook_destroy(second);
}

static void everyday_names_are_free_for_the_hook(void **state) {
    twotri_hook *hook = create_hook(*state, "uniform float atlas, view, tile, layer, cell, pixel, zoom, index;\n"
                                            "float over(float a) { return a; }\n"
                                            "float resolve(float a) { return a; }\n" RECOLOR " {\n"
                                            "    return color + over(resolve(atlas + view + tile + layer + cell));\n"
                                            "}");
    assert_color_near(recolored(*state, hook, ORANGE, 0), ORANGE, 0);
    twotri_hook_destroy(hook);
}

static void a_compile_error_has_the_drivers_log_and_the_line_in_the_hosts_text(void **state) {
    struct host *host = *state;
    twotri_error error = {0};
    const char *source = "// 1\n// 2\n// 3\n// 4\n// 5\n" RECOLOR " {\n    return color * undeclared_name;\n}\n";
    assert_null(twotri_hook_create(host->renderer, source, &error));
    assert_int_equal(error.code, TWOTRI_ERROR_SHADER);
    bool has_line = strstr(error.message, ":7(") || strstr(error.message, ":7:") || strstr(error.message, "(7)");
    if (!has_line || !strstr(error.message, "undeclared_name")) {
        fail_test("the line or the name is not in: %s", error.message);
    }
}

static void a_source_without_recolor_is_refused(void **state) {
    struct host *host = *state;
    assert_fails(twotri_hook_create(host->renderer, "vec4 recolour(vec4 color) { return color; }", &error),
                 TWOTRI_ERROR_SHADER, "recolor");
}

static void a_wrong_uniform_is_refused_by_name_and_changes_nothing(void **state) {
    twotri_hook *hook = create_hook(*state, "uniform vec3 glow;\n" RECOLOR " { return vec4(glow, 1); }");
    const float values[6] = {1, 0, 1, 1, 1, 1};
    assert_true(twotri_hook_set_uniform(hook, "glow", values, 3, NULL));
    assert_fails(twotri_hook_set_uniform(hook, "gloom", values, 3, &error), TWOTRI_ERROR_ARGUMENT, "gloom");
    assert_fails(twotri_hook_set_uniform(hook, "glow", values + 2, 2, &error), TWOTRI_ERROR_ARGUMENT, "glow");
    assert_fails(twotri_hook_set_uniform(hook, "glow", values, 6, &error), TWOTRI_ERROR_ARGUMENT, "glow");
    assert_fails(twotri_hook_set_texture(hook, "glow", 1, &error), TWOTRI_ERROR_ARGUMENT, "glow");
    assert_color_near(recolored(*state, hook, ORANGE, 0), (twotri_color){255, 0, 255, 255}, 0);
    twotri_hook_destroy(hook);
}

static void a_hook_of_another_renderer_is_refused(void **state) {
    struct host *host = *state;
    twotri_renderer *other = twotri_renderer_create(&(twotri_renderer_options){.get_proc = context_get_proc}, NULL);
    twotri_map *map = flat_map_create(1, &ORANGE);
    twotri_scene *scene = twotri_scene_create(other, map, NULL);
    assert_non_null(scene);
    twotri_view view = ONE_CELL;
    view.hook = create_hook(host, RECOLOR " { return color; }");
    target_create(host, 8, 8, GL_RGBA8, 0);
    assert_fails(twotri_scene_draw(scene, &view, &error), TWOTRI_ERROR_ARGUMENT, "hook");
    twotri_hook_destroy(view.hook);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
    twotri_renderer_destroy(other);
}

int run_hook_tests(void) {
    const struct CMUnitTest tests[] = {
        host_test(a_hook_that_returns_its_color_changes_nothing),
        host_test(a_hook_takes_and_returns_straight_alpha),
        host_test(a_hook_is_given_the_views_time),
        host_test(a_hook_is_given_the_map_position_and_never_runs_outside_the_map),
        host_test(a_hook_recolors_sprites_in_the_map_but_not_on_the_screen),
        host_test(a_hook_counts_once_under_any_blend_mode),
        host_test(a_sprite_and_the_tiles_in_front_of_it_opt_out_each_for_itself),
        host_test(a_hook_can_have_its_exact_position_far_from_the_origin),
        host_test(a_uniform_that_is_declared_but_unused_can_be_set),
        host_test(uniforms_of_every_kind_reach_the_hook_and_can_change),
        host_test(eight_textures_reach_the_hook_and_stay_the_hosts),
        host_test(hooks_do_not_leak_into_each_other_or_into_plain_draws),
        host_test(everyday_names_are_free_for_the_hook),
        host_test(a_compile_error_has_the_drivers_log_and_the_line_in_the_hosts_text),
        host_test(a_source_without_recolor_is_refused),
        host_test(a_wrong_uniform_is_refused_by_name_and_changes_nothing),
        host_test(a_hook_of_another_renderer_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
