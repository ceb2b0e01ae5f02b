// twotri draws into whatever the host has bound, under the host's scissor and stencil, and in line with its geometry.
#include "scenery.h"
#include "snapshot.h"

#include <math.h>

static const twotri_color RED = {255, 0, 0, 255}, GREEN = {0, 255, 0, 255}, BLUE = {0, 0, 255, 255};
static const twotri_color WHITE = {255, 255, 255, 255}, BACKDROP = {10, 20, 30, 40};

static twotri_map *create_four_colors(void) {
    return flat_map_create(2, (const twotri_color[]){RED, GREEN, BLUE, WHITE});
}

static void assert_offset_viewport_is_right(struct host *host, bool top_down) {
    twotri_map *map = create_four_colors();
    struct target target = target_create(host, 40, 30, GL_RGBA8, 0);
    target_clear(host, BACKDROP);
    // The map is larger than the viewport, so only the viewport can be what bounds the drawing.
    twotri_view view = {.x = 13, .y = 7, .width = 12, .height = 10, .center_x = 8, .center_y = 8, .zoom = 2};
    view.top_down = top_down;
    draw_map(host->renderer, map, &view);
    for (int y = 0; y < target.height; y++) {
        for (int x = 0; x < target.width; x++) {
            bool inside = x >= 13 && x < 25 && y >= 7 && y < 17;
            bool top = (y < 12) == top_down;
            twotri_color corner = top ? (x < 19 ? RED : GREEN) : (x < 19 ? BLUE : WHITE);
            assert_color_near(target_pixel(host, x, y), inside ? corner : BACKDROP, 0);
        }
    }
    assert_viewport_is_right(host->renderer, map, &view);
    twotri_map_destroy(map);
}

static void an_offset_viewport_has_the_right_corners_and_nothing_outside(void **state) {
    assert_offset_viewport_is_right(*state, false);
}

static void a_top_down_target_has_the_top_in_its_first_row(void **state) {
    assert_offset_viewport_is_right(*state, true);
}

static void assert_scenery_is_right_on(struct host *host, GLenum format, GLsizei samples, bool top_down) {
    struct scenery scenery = scenery_create();
    twotri_view view = scenery_view(&scenery);
    view.x = 5;
    view.y = 3;
    view.top_down = top_down;
    target_create(host, 64, 40, format, samples);
    for (view.filter = TWOTRI_FILTER_NEAREST; view.filter <= TWOTRI_FILTER_SMOOTH; view.filter++) {
        target_clear(host, (twotri_color){0, 0, 0, 0});
        draw_map(host->renderer, scenery.map, &view);
        assert_viewport_is_right(host->renderer, scenery.map, &view);
    }
    scenery_destroy(&scenery);
}

static void sprites_and_both_filters_follow_a_top_down_target(void **state) {
    assert_scenery_is_right_on(*state, GL_RGBA8, 0, true);
}

static void a_multisampled_target_gets_the_exact_picture(void **state) {
    assert_scenery_is_right_on(*state, GL_RGBA8, 4, false);
    assert_scenery_is_right_on(*state, GL_RGBA8, 4, true);
}

static void targets_of_other_formats_are_drawn_and_read_back(void **state) {
    struct host *host = *state;
    twotri_map *map = flat_map_create(1, &(twotri_color){200, 100, 50, 255});
    const GLenum formats[] = {GL_RGB8, GL_RGB10_A2, GL_SRGB8_ALPHA8};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        for (GLsizei samples = 0; samples <= 4; samples += 4) {
            target_create(host, 8, 8, formats[i], samples);
            draw_map(host->renderer, map, &ONE_CELL);
            twotri_color pixels[8 * 8] = {{0}};
            assert_succeeds(twotri_renderer_read_pixels(host->renderer, &ONE_CELL, (uint8_t *)pixels, &error));
            assert_color_near(pixels[27], (twotri_color){200, 100, 50, 255}, 1);
        }
    }
    twotri_map_destroy(map);
}

/// OpenGL ES has such textures from 3.1.
static void attach_multisampled_texture(const struct host *host, GLenum format) {
    const GladGLContext *gl = &host->gpu.gl;
    PFNGLTEXIMAGE2DMULTISAMPLEPROC make =
        host->gles ? (PFNGLTEXIMAGE2DMULTISAMPLEPROC)context_get_proc("glTexStorage2DMultisample")
                   : gl->TexImage2DMultisample;
    GLuint texture;
    target_create(host, 8, 8, GL_RGBA8, 4);
    gl->GenTextures(1, &texture);
    gl->BindTexture(GL_TEXTURE_2D_MULTISAMPLE, texture);
    make(GL_TEXTURE_2D_MULTISAMPLE, 4, format, 8, 8, GL_TRUE);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D_MULTISAMPLE, texture, 0);
    assert_int_equal(gl->CheckFramebufferStatus(GL_FRAMEBUFFER), GL_FRAMEBUFFER_COMPLETE);
}

static void multisampled_textures_of_each_format_are_read_back(void **state) {
    static const struct {
        GLenum format;
        int tolerance;
        bool on_gles;
    } cases[] = {{GL_RGBA8, 0, true},          {GL_RGB8, 0, true},    {GL_SRGB8_ALPHA8, 1, true},
                 {GL_RGB10_A2, 1, true},       {GL_RGB565, 8, true},  {GL_RGB5_A1, 8, true},
                 {GL_RGBA4, 17, true},         {GL_RGBA16, 0, false}, {GL_RGBA16F, 1, false},
                 {GL_R11F_G11F_B10F, 4, false}};
    struct host *host = *state;
    GLint minor_version = 0;
    host->gpu.gl.GetIntegerv(GL_MINOR_VERSION, &minor_version);
    if (host->gles && minor_version == 0) {
        skip();
    }
    twotri_map *map = flat_map_create(1, &(twotri_color){200, 100, 50, 255});
    for (size_t i = 0; i < COUNT_OF(cases) && (cases[i].on_gles || !host->gles); i++) {
        attach_multisampled_texture(host, cases[i].format);
        draw_map(host->renderer, map, &ONE_CELL);
        twotri_color pixels[8 * 8] = {{0}};
        assert_succeeds(twotri_renderer_read_pixels(host->renderer, &ONE_CELL, (uint8_t *)pixels, &error));
        gpu_check(&host->gpu);
        assert_color_near(pixels[27], (twotri_color){200, 100, 50, 255}, cases[i].tolerance);
    }
    twotri_map_destroy(map);
}

static void a_blend_mode_reads_a_target_of_any_format(void **state) {
    static const struct {
        GLenum format;
        int tolerance;
    } cases[] = {{GL_RGBA8, 0}, {GL_RGB8, 0}, {GL_SRGB8_ALPHA8, 1}, {GL_RGB10_A2, 1}, {GL_RGB565, 12}, {GL_RGBA4, 17}};
    struct host *host = *state;
    twotri_map *ground = flat_map_create(1, &(twotri_color){200, 100, 50, 255}), *map = flat_map_create(1, &WHITE);
    assert_true(twotri_map_set_layer(map, 0, &(twotri_layer_desc){.blend = TWOTRI_BLEND_DIFFERENCE}, NULL));
    // It hangs over the target's left and top edges.
    twotri_view view = ONE_CELL;
    view.x = -2;
    view.y = 3;
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        target_create(host, 8, 8, cases[i / 2].format, i % 2 ? 4 : 0);
        draw_map(host->renderer, ground, &ONE_CELL);
        host->gpu.gl.ReadBuffer(GL_NONE);
        draw_map(host->renderer, map, &view);
        GLint read_buffer = GL_BACK;
        host->gpu.gl.GetIntegerv(GL_READ_BUFFER, &read_buffer);
        assert_int_equal(read_buffer, GL_NONE);
        twotri_color pixels[8][8] = {{{0}}};
        assert_succeeds(twotri_renderer_read_pixels(host->renderer, &ONE_CELL, (uint8_t *)pixels, &error));
        gpu_check(&host->gpu);
        assert_color_near(pixels[4][5], (twotri_color){55, 155, 205, 255}, cases[i / 2].tolerance);
        assert_color_near(pixels[5][6], (twotri_color){200, 100, 50, 255}, cases[i / 2].tolerance);
    }
    twotri_map_destroy(ground);
    twotri_map_destroy(map);
}

static void what_lies_past_a_multisampled_target_reads_as_nothing(void **state) {
    struct host *host = *state;
    target_create(host, 8, 8, GL_RGBA8, 4);
    target_clear(host, RED);
    host->gpu.gl.ColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    twotri_view view = {.x = 4, .width = 8, .height = 1};
    twotri_color pixels[8];
    assert_succeeds(twotri_renderer_read_pixels(host->renderer, &view, (uint8_t *)pixels, &error));
    assert_color_near(pixels[3], RED, 0);
    assert_color_near(pixels[4], (twotri_color){0, 0, 0, 0}, 0);
}

static void a_grey_tint_stores_128_with_srgb_writes_on_and_off(void **state) {
    struct host *host = *state;
    twotri_map *map = flat_map_create(1, &WHITE);
    const twotri_color grey = {128, 128, 128, 255};
    assert_true(twotri_map_set_layer(map, 0, &(twotri_layer_desc){.style = {.has_tint = true, .tint = grey}}, NULL));
    twotri_sprites *sprites = twotri_sprites_create(map, NULL);
    assert_true(twotri_sprites_add(sprites, &(twotri_sprite){.tile = 1, .x = 4, .has_tint = true, .tint = grey}, NULL));
    bool switchable = host_has(host, SRGB_CONTROL);
    for (int variant = 0; variant < 8; variant++) {
        target_create(host, 8, 8, variant & 1 ? GL_SRGB8_ALPHA8 : GL_RGBA8, 0);
        bool writes = variant & 2;
        if (switchable) {
            (writes ? host->gpu.gl.Enable : host->gpu.gl.Disable)(GL_FRAMEBUFFER_SRGB);
        }
        twotri_view view = ONE_CELL;
        view.filter = variant & 4 ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
        view.sprites = sprites;
        draw_map(host->renderer, map, &view);
        assert_true(!switchable || host->gpu.gl.IsEnabled(GL_FRAMEBUFFER_SRGB) == writes);
        assert_color_near(target_pixel(host, 1, 4), grey, 1);
        assert_color_near(target_pixel(host, 6, 4), grey, 1);
    }
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
}

static void translucent_tiles_blend_over_what_the_host_drew(void **state) {
    struct host *host = *state;
    twotri_map *map = flat_map_create(1, &(twotri_color){0, 0, 255, 128});
    target_create(host, 12, 8, GL_RGBA8, 0);
    target_clear(host, RED);
    draw_map(host->renderer, map, &(twotri_view){.width = 12, .height = 8, .center_x = 6, .center_y = 4});
    assert_color_near(target_pixel(host, 7, 4), (twotri_color){127, 0, 128, 255}, 1);
    assert_color_near(target_pixel(host, 8, 4), RED, 0);
    twotri_map_destroy(map);
}

static void split_screen_views_of_one_scene_do_not_touch_each_other(void **state) {
    struct host *host = *state;
    struct scenery scenery = scenery_create();
    twotri_scene *scene = twotri_scene_create(host->renderer, scenery.map, NULL);
    target_create(host, SCENERY_WIDTH * 2, SCENERY_HEIGHT * 2, GL_RGBA8, 0);
    twotri_view views[4];
    for (int i = 0; i < 4; i++) {
        views[i] = scenery_view(&scenery);
        views[i].x = i % 2 * SCENERY_WIDTH;
        views[i].y = i / 2 * SCENERY_HEIGHT;
        views[i].zoom = 1 + i;
        views[i].rotation = i;
        assert_true(twotri_scene_draw(scene, &views[i], NULL));
    }
    for (int i = 0; i < 4; i++) {
        assert_viewport_is_right(host->renderer, scenery.map, &views[i]);
    }
    twotri_scene_destroy(scene);
    scenery_destroy(&scenery);
}

// Draws with each filter, with `mask` letting through only columns 10 to 29 of rows 5 to 19.
static void assert_mask_is_honoured(struct host *host, void (*mask)(const GladGLContext *gl)) {
    struct scenery scenery = scenery_create();
    twotri_view view = scenery_view(&scenery);
    view.top_down = true;
    for (view.filter = TWOTRI_FILTER_NEAREST; view.filter <= TWOTRI_FILTER_SMOOTH; view.filter++) {
        twotri_color whole[SCENERY_HEIGHT][SCENERY_WIDTH], masked[SCENERY_HEIGHT][SCENERY_WIDTH];
        target_create(host, view.width, view.height, GL_RGBA8, 0);
        draw_map(host->renderer, scenery.map, &view);
        assert_true(twotri_renderer_read_pixels(host->renderer, &view, (uint8_t *)whole, NULL));
        target_clear(host, (twotri_color){0, 0, 0, 0});
        mask(&host->gpu.gl);
        draw_map(host->renderer, scenery.map, &view);
        assert_true(twotri_renderer_read_pixels(host->renderer, &view, (uint8_t *)masked, NULL));
        assert_int_equal(masked[12][20].a, 255);
        for (int y = 0; y < view.height; y++) {
            for (int x = 0; x < view.width; x++) {
                bool inside = x >= 10 && x < 30 && y >= 5 && y < 20;
                assert_color_near(masked[y][x], inside ? whole[y][x] : (twotri_color){0, 0, 0, 0}, 0);
            }
        }
        host->gpu.gl.Disable(GL_SCISSOR_TEST);
        host->gpu.gl.Disable(GL_STENCIL_TEST);
    }
    scenery_destroy(&scenery);
}

static void mask_with_scissor(const GladGLContext *gl) {
    gl->Enable(GL_SCISSOR_TEST);
    gl->Scissor(10, 5, 20, 15);
}

static void mask_with_stencil(const GladGLContext *gl) {
    mask_with_scissor(gl);
    gl->ClearBufferiv(GL_STENCIL, 0, &(GLint){1});
    gl->Disable(GL_SCISSOR_TEST);
    gl->Enable(GL_STENCIL_TEST);
    gl->StencilFunc(GL_EQUAL, 1, 0xff);
}

static void the_hosts_scissor_test_is_honoured(void **state) {
    assert_mask_is_honoured(*state, mask_with_scissor);
}

static void the_hosts_stencil_test_is_honoured(void **state) {
    assert_mask_is_honoured(*state, mask_with_stencil);
}

static void the_hosts_depth_buffer_is_not_written(void **state) {
    struct host *host = *state;
    twotri_map *map = flat_map_create(1, &RED);
    target_create(host, 8, 8, GL_RGBA8, 0);
    host->gpu.gl.Enable(GL_DEPTH_TEST);
    draw_map(host->renderer, map, &ONE_CELL);
    GLuint array;
    host->gpu.gl.GenVertexArrays(1, &array);
    host->gpu.gl.BindVertexArray(array);
    host->gpu.gl.UseProgram(host_program(
        host, "void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0.99, 1); }",
        "out vec4 color; void main() { color = vec4(1); }"));
    host->gpu.gl.Viewport(0, 0, 8, 8);
    host->gpu.gl.DrawArrays(GL_TRIANGLES, 0, 3);
    assert_color_near(target_pixel(host, 4, 4), WHITE, 0);
    twotri_map_destroy(map);
}

// Adds red over the top right cell of the four, whose top left corner is the matrix's origin.
static void draw_hosts_square(const struct host *host, const twotri_view *view, twotri_point origin) {
    GLuint program = host_program(host,
                                  "uniform mat4 matrix;\n"
                                  "void main() {\n"
                                  "    gl_Position = matrix * vec4(gl_VertexID % 2 * 8, gl_VertexID / 2 * 8, 0, 1);\n"
                                  "}",
                                  "out vec4 color; void main() { color = vec4(1, 0, 0, 0); }");
    float matrix[16];
    twotri_view_matrix(view, origin, matrix);
    GLuint array;
    host->gpu.gl.GenVertexArrays(1, &array);
    host->gpu.gl.BindVertexArray(array);
    host->gpu.gl.UseProgram(program);
    host->gpu.gl.UniformMatrix4fv(host->gpu.gl.GetUniformLocation(program, "matrix"), 1, GL_FALSE, matrix);
    host->gpu.gl.Viewport(view->x, view->y, view->width, view->height);
    host->gpu.gl.Enable(GL_BLEND);
    host->gpu.gl.BlendFunc(GL_ONE, GL_ONE);
    host->gpu.gl.DrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

// A rasterizer snaps vertices to a sixteenth of a pixel at worst, so only pixels that near the outline may differ.
static bool is_on_outline(const twotri_view *view, twotri_point origin, int x, int y) {
    double ratio = view->pixel_ratio;
    twotri_point at = twotri_view_screen_to_map(view, (twotri_point){(x + 0.5) / ratio, (y + 0.5) / ratio});
    double across = at.x - origin.x - 4, down = at.y - origin.y - 4;
    double distance = fmax(fabs(across), fabs(down));
    return fabs(distance - 4) * view->zoom * ratio < 1.0 / 16;
}

static void geometry_through_the_view_matrix_covers_exactly_its_cell(void **state) {
    struct host *host = *state;
    enum { WIDTH = 61, HEIGHT = 50 };
    twotri_map *map = flat_map_create(2, (const twotri_color[]){BLUE, GREEN, BLUE, BLUE});
    for (int variant = 0; variant < 8; variant++) {
        double far = variant & 4 ? 1e9 : 0;
        assert_true(twotri_map_set_layer(map, 0, &(twotri_layer_desc){.style.offset = {far, -far}}, NULL));
        twotri_point origin = {far + 8, -far};
        twotri_view view = {.x = 9, .y = 4, .width = WIDTH, .height = HEIGHT, .zoom = 1.7, .pixel_ratio = 1.5};
        view.center_x = far + 10.3;
        view.center_y = 5.6 - far;
        view.rotation = variant & 1 ? 0.6 : 0;
        view.top_down = variant & 2;
        target_create(host, 80, 60, GL_RGBA8, 0);
        draw_map(host->renderer, map, &view);
        draw_hosts_square(host, &view, origin);
        twotri_color pixels[HEIGHT][WIDTH];
        assert_true(twotri_renderer_read_pixels(host->renderer, &view, (uint8_t *)pixels, NULL));
        int covered = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            twotri_color pixel = pixels[i / WIDTH][i % WIDTH];
            assert_true(pixel.r == pixel.g || is_on_outline(&view, origin, i % WIDTH, i / WIDTH));
            covered += pixel.r == 255;
        }
        assert_in_range(covered, 20 * 20, 21 * 21);
    }
    twotri_map_destroy(map);
}

int run_framebuffer_tests(void) {
    const struct CMUnitTest tests[] = {
        host_test(an_offset_viewport_has_the_right_corners_and_nothing_outside),
        host_test(a_top_down_target_has_the_top_in_its_first_row),
        host_test(sprites_and_both_filters_follow_a_top_down_target),
        host_test(a_multisampled_target_gets_the_exact_picture),
        host_test(targets_of_other_formats_are_drawn_and_read_back),
        host_test(multisampled_textures_of_each_format_are_read_back),
        host_test(a_blend_mode_reads_a_target_of_any_format),
        host_test(what_lies_past_a_multisampled_target_reads_as_nothing),
        host_test(a_grey_tint_stores_128_with_srgb_writes_on_and_off),
        host_test(translucent_tiles_blend_over_what_the_host_drew),
        host_test(split_screen_views_of_one_scene_do_not_touch_each_other),
        host_test(the_hosts_scissor_test_is_honoured),
        host_test(the_hosts_stencil_test_is_honoured),
        host_test(the_hosts_depth_buffer_is_not_written),
        host_test(geometry_through_the_view_matrix_covers_exactly_its_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
