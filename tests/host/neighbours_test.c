// A host with its own glad, GLEW, stb_image and Jansson, all in use beside twotri's.
#include "support/check.h"

#include <GL/glew.h>
#include <app/platform/context.h>
#include <jansson.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>
#include <twotri_reference.h>

// In neighbours.c, as glad's header and GLEW's cannot meet.
bool own_glad_loads(void);

enum { SIDE = 64 };

static twotri_map *load_island(void) {
    twotri_load_options options = {.atlas = ASSETS "/terrain.png", .tile_width = 16, .tile_height = 16};
    twotri_map *map;
    assert_succeeds(map = twotri_map_load(ASSETS "/island.png", &options, &error));
    return map;
}

static void the_hosts_gl_loaders_work_beside_twotris(void **state) {
    (void)state;
    struct context *context;
    assert_succeeds(context = context_create(CONTEXT_COMPATIBILITY, &error));
    assert_true(own_glad_loads());
    glewInit(); // It reports the lack of an X display only after it has loaded GL's functions.
    assert_true(GLEW_VERSION_3_3);

    twotri_map *map = load_island();
    twotri_view view = {.width = SIDE, .height = SIDE, .center_x = 2048, .center_y = 2048};
    twotri_renderer *renderer;
    twotri_scene *scene;
    static uint8_t drawn[SIDE * SIDE * 4], painted[SIDE * SIDE * 4];
    twotri_renderer_options options = {.get_proc = context_get_proc};
    assert_succeeds(renderer = twotri_renderer_create(&options, &error));
    assert_succeeds(scene = twotri_scene_create(renderer, map, &error));
    assert_succeeds(twotri_scene_capture(scene, &view, NULL, drawn, &error));
    assert_succeeds(twotri_reference_draw(map, &view, NULL, painted, &error));
    assert_memory_equal(drawn, painted, sizeof drawn);
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    assert_int_not_equal(buffer, 0);

    twotri_scene_destroy(scene);
    twotri_renderer_destroy(renderer);
    twotri_map_destroy(map);
    context_destroy(context);
}

static void the_hosts_stb_image_settings_do_not_reach_twotri(void **state) {
    (void)state;
    stbi_set_flip_vertically_on_load(1);
    twotri_image *image;
    assert_succeeds(image = twotri_image_load(ASSETS "/terrain.png", NULL, &error));
    const twotri_image_desc *upright = twotri_image_describe(image);
    int width, height;
    uint8_t *flipped = stbi_load(ASSETS "/terrain.png", &width, &height, NULL, 4);
    assert_non_null(flipped);
    size_t row = (size_t)width * 4;
    assert_memory_not_equal(upright->pixels, flipped, row);
    assert_memory_equal(upright->pixels, flipped + row * (size_t)(height - 1), row);
    stbi_image_free(flipped);
    twotri_image_destroy(image);
}

static void *hosts_malloc(size_t size) {
    return malloc(size);
}

static bool read_small_map(void *user, const char *path, const void **data, size_t *size) {
    (void)user;
    *data = "{\"type\": \"map\", \"orientation\": \"orthogonal\", \"width\": 3, \"height\": 2, \"tilewidth\": 8,"
            " \"tileheight\": 8, \"layers\": [], \"tilesets\": []}";
    *size = strlen(*data);
    return strcmp(path, "archive/small.tmj") == 0;
}

static void the_hosts_jansson_keeps_its_allocator(void **state) {
    (void)state;
    json_set_alloc_funcs(hosts_malloc, free);
    twotri_map *map;
    twotri_load_options options = {.reader.read = read_small_map};
    assert_succeeds(map = twotri_map_load("archive/small.tmj", &options, &error));
    assert_int_equal(twotri_map_describe(map)->width, 3);
    twotri_map_destroy(map);
    json_malloc_t current;
    json_get_alloc_funcs(&current, NULL);
    assert_true(current == hosts_malloc);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hosts_gl_loaders_work_beside_twotris),
        cmocka_unit_test(the_hosts_stb_image_settings_do_not_reach_twotri),
        cmocka_unit_test(the_hosts_jansson_keeps_its_allocator),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
