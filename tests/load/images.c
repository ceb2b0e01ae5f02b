// Reading and writing images, and maps made from an index image.
#include "helpers.h"

#include <libdeflate.h>
#include <stdio.h>
#include <support/counting_allocator.h>
#include <support/random.h>

static twotri_image *try_image(struct bytes content, twotri_load_options options, twotri_error *error) {
    struct files files = {0};
    files_add(&files, "art", content.data, content.size);
    options.reader = files_reader(&files);
    return twotri_image_load("art", &options, error);
}

static struct picture view_of(const twotri_image *image) {
    const twotri_image_desc *desc = twotri_image_describe(image);
    return (struct picture){desc->width, desc->height, (uint8_t *)desc->pixels};
}

static const twotri_load_options defaults = {.root = NULL};

static void every_kind_of_image_gives_the_same_pixels(void **state) {
    (void)state;
    const char *const names[] = {"rgba.png",        "palette.png",      "grey.png",        "deep.png",
                                 "interlaced.png",  "baseline.jpg",     "progressive.jpg", "plain.bmp",
                                 "palette.bmp",     "plain.gif",        "byte-runs.bmp",   "nibble-runs.bmp",
                                 "layers.aseprite", "indexed.aseprite", "tilemap.aseprite"};
    struct picture expected = picture_create(16, 8, (twotri_color){0x40, 0x40, 0x40, 255});
    picture_fill(&expected, (twotri_area){8, 0, 8, 8}, (twotri_color){0xC0, 0xC0, 0xC0, 255});
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        twotri_image *image = NULL;
        assert_succeeds(image = try_image(fixture(text("images/%s", names[i])), defaults, &error));
        struct picture actual = view_of(image);
        assert_same_picture(&actual, &expected);
        twotri_image_destroy(image);
    }
    picture_destroy(&expected);
}

static void a_plain_bmps_fourth_byte_is_not_alpha(void **state) {
    (void)state;
    char bmp[58] = {'B', 'M', 58, [10] = 54, [14] = 40, [18] = 1, [22] = 1, [26] = 1, [28] = 32, [54] = 3, 2, 1, 99};
    twotri_image *image = NULL;
    assert_succeeds(image = try_image((struct bytes){bmp, sizeof bmp}, defaults, &error));
    assert_memory_equal(twotri_image_describe(image)->pixels, ((uint8_t[]){1, 2, 3, 255}), 4);
    twotri_image_destroy(image);
}

static void a_colour_key_makes_its_pixels_transparent(void **state) {
    (void)state;
    twotri_image *image = NULL;
    assert_succeeds(image = try_image(fixture("tiles.png"),
                                      (twotri_load_options){.has_color_key = true, .color_key = RED}, &error));
    struct picture picture = view_of(image);
    assert_int_equal(picture_get(&picture, 0, 0).a, 0);
    assert_pixel(&picture, 1, 0, GREEN);
    twotri_image_destroy(image);
}

static void a_format_that_is_not_read_is_refused_with_the_way_out(void **state) {
    (void)state;
    const char *const starts[] = {"RIFF....WEBPVP8 ", "qoif....", "<?xml version='1.0'?>\n<svg/>"};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        assert_fails(try_image((struct bytes){(char *)starts[i], strlen(starts[i])}, defaults, &error),
                     TWOTRI_ERROR_UNSUPPORTED,
                     "art: this is not a PNG, JPEG, BMP, GIF or Aseprite image; export it as a PNG");
    }
}

static void an_aseprite_file_that_is_cut_or_too_large_is_refused(void **state) {
    (void)state;
    struct bytes whole = fixture("images/indexed.aseprite");
    for (size_t size = 6; size < whole.size; size++) {
        assert_fails(try_image((struct bytes){whole.data, size}, defaults, &error), TWOTRI_ERROR_FORMAT,
                     "ends too early");
    }
    assert_fails(try_image(whole, (twotri_load_options){.limits.image_pixels = 127}, &error), TWOTRI_ERROR_LIMIT,
                 "art: the image size is 16x8");
    whole.data[8] = whole.data[10] = 1;
    assert_fails(try_image(whole, (twotri_load_options){.limits.image_pixels = 1}, &error), TWOTRI_ERROR_LIMIT,
                 "art: the layers of the Aseprite image are too large");
}

static void a_transparency_chunk_that_libpng_ignores_is_ignored(void **state) {
    (void)state;
    const char *const names[] = {"images/rgba.png", "images/palette.png", "images/grey.png"};
    char chunk[12 + 100] = {0, 0, 0, 100, 't', 'R', 'N', 'S'};
    uint32_t checksum = libdeflate_crc32(0, chunk + 4, 104);
    for (size_t i = 0; i < 4; i++) {
        chunk[108 + i] = (char)(checksum >> (24 - 8 * i) & 0xFF);
    }
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct bytes clean = fixture(names[i]);
        struct bytes png = {kept(clean.size + sizeof chunk), clean.size + sizeof chunk};
        size_t at = 0;
        while (memcmp(clean.data + at + 4, "IDAT", 4) != 0) {
            at++;
        }
        memcpy(png.data, clean.data, at);
        memcpy(png.data + at, chunk, sizeof chunk);
        memcpy(png.data + at + sizeof chunk, clean.data + at, clean.size - at);
        twotri_image *image = NULL;
        assert_succeeds(image = try_image(png, defaults, &error));
        assert_memory_equal(twotri_image_describe(image)->pixels, ((uint8_t[]){0x40, 0x40, 0x40, 255}), 4);
        twotri_image_destroy(image);
    }
}

static void a_png_with_any_byte_changed_is_refused(void **state) {
    (void)state;
    struct bytes png = png_claiming(1, 1, "\0abcd", 5);
    twotri_image *image = NULL;
    assert_succeeds(image = try_image(png, defaults, &error));
    twotri_image_destroy(image);
    for (size_t i = 0; i < png.size; i++) {
        png.data[i] ^= 4;
        assert_fails(try_image(png, defaults, &error), i < 4 ? TWOTRI_ERROR_UNSUPPORTED : TWOTRI_ERROR_FORMAT,
                     i < 4 ? "art: this is not a PNG" : "art: the PNG image ");
        png.data[i] ^= 4;
    }
}

static char *jpeg_segment(struct bytes jpeg, uint8_t marker) {
    size_t at = 0;
    while ((uint8_t)jpeg.data[at] != 0xFF || (uint8_t)jpeg.data[at + 1] != marker) {
        assert_in_range(++at, 0, jpeg.size - 2);
    }
    return jpeg.data + at;
}

static void a_jpeg_with_an_overfull_huffman_table_is_refused(void **state) {
    (void)state;
    struct bytes jpeg = fixture("images/baseline.jpg");
    memset(jpeg_segment(jpeg, 0xC4) + 5, 0x7F, 16);
    assert_fails(try_image(jpeg, defaults, &error), TWOTRI_ERROR_FORMAT, "the JPEG image is damaged");
}

static void a_jpeg_of_endless_scans_is_refused(void **state) {
    (void)state;
    struct bytes jpeg = fixture("images/progressive.jpg");
    memcpy(jpeg_segment(jpeg, 0xC2) + 5, (const uint8_t[]){0x20, 0, 0x20, 0}, 4);
    const char *scan = jpeg_segment(jpeg, 0xDA);
    size_t scan_size = 2 + (size_t)scan[3];
    struct bytes endless = {kept(jpeg.size + 1000 * scan_size), (size_t)(scan - jpeg.data)};
    memcpy(endless.data, jpeg.data, endless.size);
    for (int i = 0; i < 1000; i++, endless.size += scan_size) {
        memcpy(endless.data + endless.size, scan, scan_size);
    }
    assert_fails(try_image(endless, defaults, &error), TWOTRI_ERROR_LIMIT, "too many scans");
}

static void an_index_images_red_is_the_tile_and_alpha_0_is_empty(void **state) {
    (void)state;
    const uint8_t row[] = {0, 0, 9, 9, 255, 7, 0, 0, 1, 3, 0, 0, 0, 8, 0, 0, 255};
    struct bytes png = png_claiming(4, 1, row, sizeof row);
    struct files files = {0};
    files_add(&files, "index.png", png.data, png.size);
    twotri_map *map = NULL;
    assert_succeeds(map = try_files(&files, "index.png",
                                    &(twotri_load_options){.atlas = "tiles.png", .tile_width = 2, .tile_height = 2},
                                    &error));
    assert_has_line(map_text(map), "orthogonal 4x1 of 2x2");
    assert_has_line(map_text(map), "cells 0,0=1 1,0=8");
    assert_non_null(strstr(notes_text(map, TWOTRI_NOTE_WARNING), "1 tile is in no tileset"));
    assert_string_equal(notes_text(map, TWOTRI_NOTE_FILE), "index.png\ntiles.png\n");
    twotri_map_destroy(map);
    assert_fails(try_files(&files, "index.png", NULL, &error), TWOTRI_ERROR_ARGUMENT, "needs an atlas and a tile size");
}

static void a_saved_png_reads_back_under_a_utf8_name(void **state) {
    (void)state;
    enum { WIDTH = 37, HEIGHT = 11, STRIDE = 4 * WIDTH + 6 };
    uint8_t *pixels = kept(STRIDE * HEIGHT);
    struct random random = {1};
    for (size_t i = 0; i < STRIDE * HEIGHT; i++) {
        pixels[i] = (uint8_t)(random_bits(&random) | 1);
    }
    const char *path = "saved \xD0\xBA\xD0\xB0\xD1\x80\xD1\x82\xD0\xB0 \xE5\x9C\xB0.png";
    assert_succeeds(twotri_png_save(path, &(twotri_image_desc){.pixels = pixels, .width = 1, .height = 1}, &error));
    assert_succeeds(twotri_png_save(
        path, &(twotri_image_desc){.pixels = pixels, .width = WIDTH, .height = HEIGHT, .stride = STRIDE}, &error));
    twotri_image *image = NULL;
    assert_succeeds(image = twotri_image_load(path, &(twotri_load_options){.root = "."}, &error));
    for (size_t y = 0; y < HEIGHT; y++) {
        assert_memory_equal(view_of(image).pixels + y * 4 * WIDTH, pixels + y * STRIDE, 4 * WIDTH);
    }
    twotri_image_destroy(image);
}

static void a_picture_that_cannot_be_saved_says_why(void **state) {
    (void)state;
    twotri_image_desc picture = {.pixels = kept(4), .width = 1, .height = 1};
    assert_fails(twotri_png_save("no/such/folder.png", &picture, &error), TWOTRI_ERROR_FILE,
                 "no/such/folder.png: cannot write");
    assert_fails(twotri_png_save("never.png", NULL, &error), TWOTRI_ERROR_ARGUMENT, "needs pixels");
    for (size_t refuse = 1; refuse <= 2; refuse++) {
        struct allocations allocations = {.refuse = refuse};
        picture.allocator = counting_allocator(&allocations);
        assert_fails(twotri_png_save("never.png", &picture, &error), TWOTRI_ERROR_MEMORY, "out of memory");
        assert_int_equal(allocations.live_blocks, 0);
    }
    picture.width = picture.height = 30000;
    assert_fails(twotri_png_save("never.png", &picture, &error), TWOTRI_ERROR_LIMIT, "30000x30000");
    assert_int_not_equal(remove("never.png"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_image_gives_the_same_pixels),
        cmocka_unit_test(a_plain_bmps_fourth_byte_is_not_alpha),
        cmocka_unit_test(a_colour_key_makes_its_pixels_transparent),
        cmocka_unit_test(a_format_that_is_not_read_is_refused_with_the_way_out),
        cmocka_unit_test(an_aseprite_file_that_is_cut_or_too_large_is_refused),
        cmocka_unit_test(a_transparency_chunk_that_libpng_ignores_is_ignored),
        cmocka_unit_test(a_png_with_any_byte_changed_is_refused),
        cmocka_unit_test(a_jpeg_with_an_overfull_huffman_table_is_refused),
        cmocka_unit_test(a_jpeg_of_endless_scans_is_refused),
        cmocka_unit_test(an_index_images_red_is_the_tile_and_alpha_0_is_empty),
        cmocka_unit_test(a_saved_png_reads_back_under_a_utf8_name),
        cmocka_unit_test(a_picture_that_cannot_be_saved_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
