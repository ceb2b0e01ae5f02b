// Images, tilesets and global ids.
#include "fixtures.h"

static const uint8_t *pixels_of(const twotri_tileset *tileset, uint32_t id) {
    twotri_tile_desc tile;
    assert_true(twotri_tileset_get_tile(tileset, id, &tile));
    const twotri_image_desc *image = twotri_image_describe(tile.image);
    return image->pixels + (size_t)tile.source.y * image->stride + tile.source.x * 4;
}

static twotri_tileset *make_collection(const uint32_t *ids, size_t count, const twotri_image *image) {
    twotri_tileset *tileset = NULL;
    assert_succeeds(tileset = twotri_tileset_create(NULL, &error));
    for (size_t i = 0; i < count; i++) {
        assert_succeeds(twotri_tileset_set_tile(tileset, ids[i], &(twotri_tile_desc){.image = image}, &error));
    }
    return tileset;
}

static void image_copies_its_rows_and_clears_the_colour_key(void **state) {
    (void)state;
    uint8_t pixels[] = {1, 2, 3, 4, 99, 99, 255, 0, 255, 255, 99, 99, 255, 0, 255, 200};
    twotri_image_desc desc = {
        .pixels = pixels, .width = 1, .height = 3, .stride = 6, .has_color_key = true, .color_key = {255, 0, 255, 0}};
    twotri_image *image = NULL;
    assert_succeeds(image = twotri_image_create(&desc, &error));
    pixels[0] = 77;
    assert_int_equal(twotri_image_describe(image)->stride, 4);
    assert_memory_equal(twotri_image_describe(image)->pixels, ((uint8_t[]){1, 2, 3, 4}), 4);
    assert_int_equal(twotri_image_describe(image)->pixels[7], 0);
    assert_int_equal(twotri_image_describe(image)->pixels[11], 200); // As in Tiled.
    twotri_image_destroy(image);
}

static void impossible_image_is_refused(void **state) {
    (void)state;
    const uint8_t pixels[8] = {0};
    assert_refused(twotri_image_create(NULL, &error), "pixels");
    assert_refused(twotri_image_create(&(twotri_image_desc){.pixels = pixels, .width = 1}, &error), "1x0");
    twotri_image_desc desc = {.pixels = pixels, .width = TWOTRI_MAX_SIDE + 1, .height = 1};
    assert_refused(twotri_image_create(&desc, &error), "32768x1");
    desc.width = 2;
    desc.stride = 4;
    assert_refused(twotri_image_create(&desc, &error), "stride");
    assert_null(twotri_image_create(&desc, NULL));
}

static void margin_counts_once_and_spacing_between_tiles(void **state) {
    (void)state;
    twotri_tileset *tileset =
        make_sheet((twotri_tileset_desc){.tile_width = 16, .tile_height = 16, .margin = 1, .spacing = 2}, 72, 576);
    assert_int_equal(twotri_tileset_tile_count(tileset), 128);
    assert_cell(position_in(tileset, 127, 0, 0), 55, 559);
    assert_cell(position_in(tileset, 127, 15, 15), 70, 574);
    twotri_tileset_destroy(tileset);
}

static void columns_are_the_whole_tiles_that_fit(void **state) {
    (void)state;
    for (int32_t columns = 1; columns <= 64; columns++) {
        twotri_tileset *tileset =
            make_sheet((twotri_tileset_desc){.tile_width = 30, .tile_height = 30}, 30 * columns + 10, 60);
        assert_int_equal(twotri_tileset_describe(tileset)->columns, columns);
        assert_int_equal(twotri_tileset_describe(tileset)->rows, 2);
        assert_null(twotri_tileset_describe(tileset)->image);
        assert_cell(position_in(tileset, (uint32_t)columns - 1, 0, 0), 30 * (columns - 1), 0);
        assert_cell(position_in(tileset, (uint32_t)columns, 0, 0), 0, 30);
        twotri_tileset_destroy(tileset);
    }
}

static void tile_past_the_sheets_edge_repeats_the_edge(void **state) {
    (void)state;
    twotri_tileset *tileset =
        make_sheet((twotri_tileset_desc){.tile_width = 8, .tile_height = 8, .columns = 2, .rows = 2}, 10, 12);
    assert_cell(position_in(tileset, 3, 7, 7), 9, 11);
    twotri_tileset_destroy(tileset);
}

static void impossible_tileset_is_refused(void **state) {
    (void)state;
    twotri_image *image = make_image(8, 8);
    twotri_tileset_desc desc = {.image = image, .tile_width = 4};
    assert_refused(twotri_tileset_create(&desc, &error), "4x0");
    desc.tile_height = 4;
    desc.spacing = -4;
    assert_refused(twotri_tileset_create(&desc, &error), "negative");
    desc.spacing = 0;
    desc.columns = desc.rows = 1000000;
    assert_fails(twotri_tileset_create(&desc, &error), TWOTRI_ERROR_LIMIT, "limit");
    twotri_image_destroy(image);
}

static void collection_lists_its_ids_in_order_with_their_gaps(void **state) {
    (void)state;
    twotri_image *image = make_image(5, 7);
    twotri_tileset *tileset = make_collection((uint32_t[]){10, 2, 3}, 3, image);
    twotri_tile_desc tile = {.image = image, .source = {1, 2, 3, 4}};
    assert_succeeds(twotri_tileset_set_tile(tileset, 3, &tile, &error));
    tile.source.width = 5;
    assert_refused(twotri_tileset_set_tile(tileset, 3, &tile, &error), "not inside");
    assert_refused(twotri_tileset_set_tile(tileset, 4, NULL, &error), "needs an image");
    twotri_image_destroy(image);

    const uint32_t ids[] = {2, 3, 10, UINT32_MAX};
    assert_int_equal(twotri_tileset_tile_count(tileset), 3);
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        assert_int_equal(twotri_tileset_tile_id(tileset, i), ids[i]);
    }
    assert_cell(position_in(tileset, 3, 0, 0), 1, 2);
    assert_false(twotri_tileset_get_tile(tileset, 4, &tile));
    assert_true(twotri_tileset_get_tile(tileset, 10, &tile));
    assert_cell(((twotri_cell){tile.source.width, tile.source.height}), 5, 7);
    twotri_tileset_destroy(tileset);
}

static void id_belongs_to_the_tileset_with_the_largest_first_id_not_above_it(void **state) {
    (void)state;
    twotri_map *map = make_bare_map((twotri_map_desc){0});
    twotri_image *image = make_image(4, 4);
    give_tileset(map, make_sheet((twotri_tileset_desc){.tile_width = 4, .tile_height = 4}, 8, 4), 100);
    give_tileset(map, make_collection((uint32_t[]){2, 3, 10}, 3, image), 1);
    give_tileset(map, make_collection((uint32_t[]){0}, 1, image), 0);
    twotri_image_destroy(image);

    uint32_t id = 0;
    assert_ptr_equal(twotri_map_find_tile(map, 11 | ~TWOTRI_TILE_ID_MASK, &id), twotri_map_tileset(map, 0, NULL));
    assert_int_equal(id, 10);
    assert_ptr_equal(twotri_map_find_tile(map, 100, &id), twotri_map_tileset(map, 1, NULL));
    assert_int_equal(id, 0);
    assert_null(twotri_map_find_tile(map, 5, NULL));
    assert_null(twotri_map_find_tile(map, 0, NULL));
    assert_non_null(twotri_map_tileset(map, 2, &id));
    assert_int_equal(id, 102);
    assert_refused(twotri_map_add_tileset(map, twotri_map_tileset(map, 0, NULL), 100, &error), "taken");
    assert_null(twotri_map_tileset(map, 3, NULL));
    twotri_map_destroy(map);
}

static void refused_description_leaves_the_tile_as_it_was(void **state) {
    twotri_tileset *tileset = twotri_map_tileset(*state, 0, NULL);
    twotri_frame frames[] = {{5, 100}, {2, 300}};
    twotri_tile_desc tile = {.class_name = "water", .frames = frames, .frame_count = 2};
    assert_succeeds(twotri_tileset_set_tile(tileset, 1, &tile, &error));
    assert_refused(twotri_tileset_set_tile(tileset, TILE_COUNT, &tile, &error), "no tile 8");
    frames[1].id = TILE_COUNT;
    assert_refused(twotri_tileset_set_tile(tileset, 1, &tile, &error), "frame 1");
    assert_true(twotri_tileset_get_tile(tileset, 1, &tile));
    assert_string_equal(tile.class_name, "water");
    assert_int_equal(tile.frame_count, 2);
    assert_int_equal(tile.frames[1].id, 2);
    assert_cell(position_in(tileset, 1, 0, 0), 16, 0);
}

static void new_pixels_show_in_every_map_and_in_no_other_tile(void **state) {
    twotri_tileset *tileset = twotri_map_tileset(*state, 0, NULL);
    twotri_map *other = make_bare_map((twotri_map_desc){0});
    assert_succeeds(twotri_map_add_tileset(other, tileset, 50, &error));
    const uint8_t pixels[16 * 16 * 4] = {9, 8, 7, 6};
    assert_succeeds(twotri_tileset_set_pixels(tileset, 1, pixels, &error));
    assert_refused(twotri_tileset_set_pixels(tileset, TILE_COUNT, pixels, &error), "no tile");
    assert_refused(twotri_tileset_set_pixels(tileset, 1, NULL, &error), "NULL");
    assert_memory_equal(pixels_of(twotri_map_find_tile(other, 51, NULL), 1), pixels, 4);
    assert_cell(position_in(tileset, 0, 15, 15), 15, 15);
    assert_cell(position_in(tileset, 2, 0, 0), 32, 0);
    twotri_map_destroy(other);
}

static void new_pixels_of_a_collections_tile_leave_its_shared_image_alone(void **state) {
    (void)state;
    twotri_image *image = make_image(1, 1);
    twotri_tileset *tileset = make_collection((uint32_t[]){0, 1}, 2, image);
    for (uint8_t red = 1; red <= 2; red++) {
        assert_succeeds(twotri_tileset_set_pixels(tileset, 0, (uint8_t[]){red, 0, 0, 255}, &error));
        assert_int_equal(pixels_of(tileset, 0)[0], red);
    }
    assert_int_equal(pixels_of(tileset, 1)[0], 0);
    assert_int_equal(twotri_image_describe(image)->pixels[0], 0);
    twotri_image_destroy(image);
    twotri_tileset_destroy(tileset);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(image_copies_its_rows_and_clears_the_colour_key),
        cmocka_unit_test(impossible_image_is_refused),
        cmocka_unit_test(margin_counts_once_and_spacing_between_tiles),
        cmocka_unit_test(columns_are_the_whole_tiles_that_fit),
        cmocka_unit_test(tile_past_the_sheets_edge_repeats_the_edge),
        cmocka_unit_test(impossible_tileset_is_refused),
        cmocka_unit_test(collection_lists_its_ids_in_order_with_their_gaps),
        cmocka_unit_test(id_belongs_to_the_tileset_with_the_largest_first_id_not_above_it),
        MAP_TEST(refused_description_leaves_the_tile_as_it_was),
        MAP_TEST(new_pixels_show_in_every_map_and_in_no_other_tile),
        cmocka_unit_test(new_pixels_of_a_collections_tile_leave_its_shared_image_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
