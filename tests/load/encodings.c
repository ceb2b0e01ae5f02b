// Properties that hold over every encoding of cells, and every place at which a file can be cut.
#include "helpers.h"

#include <stdio.h>
#include <support/random.h>

static const char *const compressions[] = {"", "zlib", "gzip", "zstd"};

enum { ENCODINGS = 3 + 2 * COUNT_OF(compressions) };

static const char *joined(const char *format, const twotri_tile *tiles, size_t count) {
    char *list = kept(32 * count);
    char *end = list;
    for (size_t i = 0; i < count; i++) {
        end += snprintf(end, 32, format, (unsigned long)tiles[i], i + 1 < count ? "," : "");
    }
    return list;
}

static struct bytes packed(const char *compression, const twotri_tile *tiles, size_t count) {
    uint8_t *bytes = kept(4 * count);
    for (size_t i = 0; i < 4 * count; i++) {
        bytes[i] = (uint8_t)(tiles[i / 4] >> 8 * (i % 4));
    }
    return compressed(compression, bytes, 4 * count);
}

static const char *binary_map(bool xml, int width, int height, const char *compression, struct bytes data) {
    const char *letters = base64(data.data, data.size);
    if (xml) {
        return tmx(width, height,
                   text(SHEET "<layer name='ground'><data encoding='base64' compression='%s'>%s</data></layer>",
                        compression, letters));
    }
    return tmj(width, height,
               text("{'type': 'tilelayer', 'name': 'ground', 'encoding': 'base64', 'compression': '%s', 'data': '%s'}",
                    compression, strchr(letters, '/') ? replaced(letters, "/", "\\/") : letters));
}

static const char *encoded_map(size_t encoding, int width, int height, const twotri_tile *tiles, size_t count) {
    if (encoding == 0) {
        return tmx(width, height, text(SHEET "%s", csv_layer(joined("%lu%s", tiles, count))));
    }
    if (encoding == 1) {
        return tmx(
            width, height,
            text(SHEET "<layer name='ground'><data>%s</data></layer>", joined("<tile gid='%lu'/>%.0s", tiles, count)));
    }
    if (encoding == 2) {
        return tmj(width, height,
                   text("{'type': 'tilelayer', 'name': 'ground', 'data': [%s]}", joined("%lu%s\n", tiles, count)));
    }
    const char *compression = compressions[(encoding - 3) / 2];
    return binary_map(encoding % 2, width, height, compression, packed(compression, tiles, count));
}

static void flip_bits_mean_the_same_in_every_encoding(void **state) {
    (void)state;
    const twotri_tile tiles[] = {2147483649u, 1073741825u, 536870913u, 2684354561u};
    const twotri_color colors[] = {RED, GREEN, BLUE, WHITE};
    const char *const rows[] = {"BACDACCA", "DCABBDDB"};
    for (size_t encoding = 0; encoding < ENCODINGS; encoding++) {
        twotri_map *map = load_text(encoded_map(encoding, 4, 1, tiles, 4));
        struct picture picture = paint_canvas(map);
        for (int32_t i = 0; i < 16; i++) {
            assert_pixel(&picture, i % 8, i / 8, colors[rows[i / 8][i % 8] - 'A']);
        }
        picture_destroy(&picture);
        twotri_map_destroy(map);
    }
}

static void a_random_map_loads_the_same_from_every_encoding(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct random random = {seed};
        twotri_area area = {.width = random_int(&random, 1, 70)};
        area.height = random_int(&random, 1, 40);
        size_t count = (size_t)area.width * (size_t)area.height;
        twotri_tile *tiles = kept(count * sizeof *tiles);
        twotri_tile *loaded = kept(count * sizeof *tiles);
        for (size_t i = 0; i < count; i++) {
            tiles[i] = (twotri_tile)random_int(&random, 0, 8);
            tiles[i] |= tiles[i] ? random_bits(&random) & ~TWOTRI_TILE_ID_MASK : 0;
        }
        for (size_t encoding = 0; encoding < ENCODINGS; encoding++) {
            twotri_map *map = load_text(encoded_map(encoding, area.width, area.height, tiles, count));
            assert_succeeds(twotri_map_get_tiles(map, 0, area, loaded, &error));
            assert_memory_equal(loaded, tiles, count * sizeof *tiles);
            twotri_map_destroy(map);
        }
    }
}

static void too_few_or_too_many_cells_are_refused_in_every_encoding(void **state) {
    (void)state;
    const twotri_tile tiles[] = {1, 2, 3, 4, 5};
    for (size_t encoding = 0; encoding < ENCODINGS; encoding++) {
        assert_fails(try_text(encoded_map(encoding, 2, 2, tiles, 3), NULL, &error), TWOTRI_ERROR_FORMAT,
                     "layer \"ground\": the data has too few cells: 3 for its size of 2x2");
        assert_fails(try_text(encoded_map(encoding, 2, 2, tiles, 5), NULL, &error), TWOTRI_ERROR_FORMAT,
                     "has too many cells for its size of 2x2");
    }
}

static void a_stream_cut_at_any_byte_names_the_file_and_the_layer(void **state) {
    (void)state;
    const twotri_tile tiles[] = {1, 2, 3, 4, 5, 6, 7, 8};
    for (size_t i = 0; i < COUNT_OF(compressions); i++) {
        for (struct bytes data = packed(compressions[i], tiles, 8); --data.size > 0;) {
            assert_fails(try_text(binary_map(true, 4, 2, compressions[i], data), NULL, &error), TWOTRI_ERROR_FORMAT,
                         "a.map:2: layer \"ground\": ");
        }
    }
}

static void assert_every_cut_fails_or_is_whole(const char *path, const char *name, const twotri_load_options *options) {
    twotri_map *whole = NULL;
    assert_succeeds(whole = try_files(NULL, path, options, &error));
    for (struct bytes cut = fixture(name); cut.size-- > 0;) {
        struct files files = {0};
        files_add(&files, name, cut.data, cut.size);
        twotri_error error = {0};
        twotri_map *map = try_files(&files, path, options, &error);
        if (map) {
            assert_same_map(map, whole);
        } else if (error.code != TWOTRI_ERROR_FORMAT || strncmp(error.message, name, strlen(name)) != 0) {
            fail_test("%s cut to %d bytes gives: %s", name, (int)cut.size, error.message);
        }
    }
    twotri_map_destroy(whole);
}

static void a_file_cut_at_any_byte_fails_or_is_the_whole_map(void **state) {
    (void)state;
    const char *const cases[][2] = {{"everything.tmx", "everything.tmx"},
                                    {"everything.tmj", "everything.tmj"},
                                    {"everything.tmj", "sheet.tsx"},
                                    {"everything.tmx", "chest.tj"},
                                    {"old.json", "tiles.png"},
                                    {"worlds.ldtk", "worlds/Hill.ldtkl"},
                                    {"worlds.ldtk", "worlds.ldtk"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_every_cut_fails_or_is_whole(cases[i][0], cases[i][1], &(twotri_load_options){.whole_world = true});
    }
}

static void an_image_cut_at_any_byte_fails_or_is_the_whole_picture(void **state) {
    (void)state;
    const char *const images[] = {"images/interlaced.png", "images/baseline.jpg",   "images/progressive.jpg",
                                  "images/plain.bmp",      "images/palette.bmp",    "images/plain.gif",
                                  "images/byte-runs.bmp",  "images/nibble-runs.bmp"};
    for (size_t i = 0; i < COUNT_OF(images); i++) {
        twotri_load_options options = {.atlas = images[i], .tile_width = 16, .tile_height = 8};
        assert_every_cut_fails_or_is_whole("tiles.png", images[i], &options);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flip_bits_mean_the_same_in_every_encoding),
        cmocka_unit_test(a_random_map_loads_the_same_from_every_encoding),
        cmocka_unit_test(too_few_or_too_many_cells_are_refused_in_every_encoding),
        cmocka_unit_test(a_stream_cut_at_any_byte_names_the_file_and_the_layer),
        cmocka_unit_test(a_file_cut_at_any_byte_fails_or_is_the_whole_map),
        cmocka_unit_test(an_image_cut_at_any_byte_fails_or_is_the_whole_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
