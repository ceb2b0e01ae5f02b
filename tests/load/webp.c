// A decoder of the host's, which here is libwebp.
#include "helpers.h"

#include <webp/decode.h>
#include <webp/encode.h>

static bool measure_webp(void *user, const void *data, size_t size, int32_t *width, int32_t *height) {
    (void)user;
    return WebPGetInfo(data, size, width, height);
}

static bool decode_webp(void *user, const void *data, size_t size, uint8_t *pixels, int32_t width, int32_t height) {
    (void)user;
    return WebPDecodeRGBAInto(data, size, pixels, 4 * (size_t)width * (size_t)height, 4 * width) != NULL;
}

static void the_hosts_decoder_reads_what_it_knows_within_the_limits(void **state) {
    (void)state;
    twotri_image *png = twotri_image_load(LOAD_TESTS_DIR "/maps/tiles.png", NULL, NULL);
    const twotri_image_desc *sheet = twotri_image_describe(png);
    uint8_t *webp = NULL;
    size_t size = WebPEncodeLosslessRGBA(sheet->pixels, sheet->width, sheet->height, 4 * sheet->width, &webp);
    const char *content = tmx(
        4, 1,
        text(SHEET "%s<imagelayer offsety='2'><image source='images/rgba.png'/></imagelayer>", csv_layer("1,2,3,4")));
    struct files files = {0};
    files_add(&files, "tiles.webp", webp, size);
    files_add_text(&files, "a.map", replaced(content, "tiles.png", "tiles.webp"));
    assert_fails(try_files(&files, "a.map", NULL, &error), TWOTRI_ERROR_UNSUPPORTED, "tiles.webp: this is not a PNG");

    twotri_load_options options = {.decoder = {measure_webp, decode_webp, NULL}};
    twotri_map *expected = load_text(content);
    twotri_map *map = NULL;
    assert_succeeds(map = try_files(&files, "a.map", &options, &error));
    assert_same_map(map, expected);

    files_add(&files, "tiles.webp", webp, size - 8);
    assert_fails(try_files(&files, "a.map", &options, &error), TWOTRI_ERROR_FORMAT, "tiles.webp: the image is damaged");
    options.limits.image_pixels = 31;
    assert_fails(try_files(&files, "a.map", &options, &error), TWOTRI_ERROR_LIMIT, "tiles.webp: the image size is 8x4");
    twotri_map_destroy(expected);
    twotri_image_destroy(png);
    WebPFree(webp);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hosts_decoder_reads_what_it_knows_within_the_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
