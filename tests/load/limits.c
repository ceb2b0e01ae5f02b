// The limits, and memory that runs out. Memory is measured through the allocator, so nothing here is timed.
#include "helpers.h"

#include <support/counting_allocator.h>

enum { CHEAP = 32 << 20 };

/// Under the default limits the file is refused, with little memory spent and none kept.
static void assert_cheaply_refused(struct files *files, const char *content, twotri_error_code code,
                                   const char *words) {
    struct allocations allocations = {0};
    files_add_text(files, "a.map", content);
    assert_fails(
        try_files(files, "a.map", &(twotri_load_options){.allocator = counting_allocator(&allocations)}, &error), code,
        words);
    assert_in_range(allocations.peak_bytes, 1, CHEAP);
    assert_int_equal(allocations.live_blocks, 0);
}

static void assert_past_limit(const char *content, const char *limit) {
    assert_cheaply_refused(&(struct files){0}, content, TWOTRI_ERROR_LIMIT, text("past the %s limit", limit));
}

/// For a flood that shows only as the text is parsed.
static void assert_stopped_at_memory_limit(const char *content) {
    struct allocations allocations = {0};
    twotri_load_options options = {.allocator = counting_allocator(&allocations), .limits.memory_bytes = CHEAP};
    assert_fails(try_text(content, &options, &error), TWOTRI_ERROR_LIMIT, "past the memory_bytes limit");
    assert_in_range(allocations.peak_bytes, 1, CHEAP);
    assert_int_equal(allocations.live_blocks, 0);
}

static bool loads_within(const char *content, twotri_limits limits) {
    twotri_error error = {0};
    twotri_map *map = try_text(content, &(twotri_load_options){.limits = limits}, &error);
    assert_int_equal(error.code, map ? TWOTRI_OK : TWOTRI_ERROR_LIMIT);
    twotri_map_destroy(map);
    return map != NULL;
}

/// `tile` is below 256.
static const char *uniform_layer(const char *compression, size_t cells, uint8_t tile) {
    uint8_t *words = kept(4 * cells);
    for (size_t i = 0; i < cells; i++) {
        words[4 * i] = tile;
    }
    struct bytes data = compressed(compression, words, 4 * cells);
    return text("<layer><data encoding='base64' compression='%s'>%s</data></layer>", compression,
                base64(data.data, data.size));
}

static void each_limit_holds_at_exactly_its_value(void **state) {
    (void)state;
    const char *map = tmx(1, 1, text(SHEET "<group>%s%s</group>", csv_layer("1"), csv_layer("2")));
    const twotri_limits enough = {strlen(map), 1 << 20, 32, 4, 3, 2};
    assert_true(loads_within(map, enough));
    assert_false(loads_within(map, (twotri_limits){.file_bytes = enough.file_bytes - 1}));
    assert_false(loads_within(map, (twotri_limits){.memory_bytes = 1000}));
    assert_false(loads_within(map, (twotri_limits){.image_pixels = enough.image_pixels - 1}));
    assert_false(loads_within(map, (twotri_limits){.nesting = enough.nesting - 1}));
    assert_false(loads_within(map, (twotri_limits){.layers = enough.layers - 1}));
    assert_false(loads_within(map, (twotri_limits){.overlap = enough.overlap - 1}));
    assert_true(loads_within(tmj(1, 1, ""), (twotri_limits){.nesting = 3}));
    assert_false(loads_within(tmj(1, 1, ""), (twotri_limits){.nesting = 2}));
}

static void a_billion_declared_cells_are_refused(void **state) {
    (void)state;
    assert_past_limit(tmx(40000, 25000, csv_layer("0")), "memory_bytes");
    assert_past_limit(tmx(1 << 30, 1 << 30, csv_layer("0")), "memory_bytes");
    assert_past_limit(tmx(1, 1 << 24, csv_layer("0")), "memory_bytes");
    assert_past_limit(replaced(fixture("worlds.ldtk").data, "\"pxWid\": 7", "\"pxWid\": 1000000000"), "memory_bytes");
}

static void layers_that_fit_one_by_one_are_refused_before_any_is_unpacked(void **state) {
    (void)state;
    assert_past_limit(tmx(2048, 2048, repeated(uniform_layer("zstd", 2048 * 2048, 0), 100)), "memory_bytes");
}

static void a_stream_is_never_unpacked_past_its_layers_size(void **state) {
    (void)state;
    const char *const compressions[] = {"zlib", "gzip", "zstd"};
    for (size_t i = 0; i < COUNT_OF(compressions); i++) {
        assert_cheaply_refused(&(struct files){0}, tmx(4, 4, uniform_layer(compressions[i], CHEAP / 2, 0)),
                               TWOTRI_ERROR_FORMAT, "too many cells");
    }
}

static void images_are_refused_before_they_are_decoded(void **state) {
    (void)state;
    struct files files = {0};
    struct bytes huge = png_claiming(30000, 30000, "", 0);
    struct bytes large = png_claiming(8192, 8192, "", 0);
    struct bytes bomb = png_claiming(1, 1, kept(2 * CHEAP), 2 * CHEAP);
    files_add(&files, "huge", huge.data, huge.size);
    files_add(&files, "large", large.data, large.size);
    files_add(&files, "bomb", bomb.data, bomb.size);
    assert_cheaply_refused(&files, tmx(1, 1, replaced(SHEET, "tiles.png", "huge")), TWOTRI_ERROR_LIMIT,
                           "huge: the image size is 30000x30000: past the image_pixels limit");
    assert_cheaply_refused(&files, tmx(1, 1, repeated(replaced(SHEET, "tiles.png", "large"), 5)), TWOTRI_ERROR_LIMIT,
                           "memory_bytes");
    assert_cheaply_refused(&files, tmx(1, 1, replaced(SHEET, "tiles.png", "bomb")), TWOTRI_ERROR_FORMAT,
                           "bomb: the image holds far more data than its size of 1x1 needs");
}

static void copies_of_a_large_template_are_refused_before_they_are_made(void **state) {
    (void)state;
    struct files files = {0};
    files_add_text(&files, "t", text("<template><object name='%s'/></template>", repeated("x", 1 << 20)));
    assert_cheaply_refused(&files,
                           tmx(1, 1, text("<objectgroup>%s</objectgroup>", repeated("<object template='t'/>", 2000))),
                           TWOTRI_ERROR_LIMIT, "memory_bytes");
}

static void deep_nesting_and_floods_of_parts_are_refused(void **state) {
    (void)state;
    assert_past_limit(tmx(1, 1, repeated("<group>", 100000)), "nesting");
    assert_past_limit(tmj(1, 1, repeated("[", 100000)), "nesting");
    assert_past_limit(tmx(1, 1, repeated("<layer/>", 100000)), "layers");
    assert_past_limit(tmx(1, 1, repeated("<tileset/>", 10000)), "layers");
    assert_past_limit(tmj(1, 1, text("%s{}", repeated("{'type': 'group'},", 10000))), "layers");
    assert_past_limit(tmj(1, 1, repeated("{},", 4000000)), "memory_bytes");
    assert_stopped_at_memory_limit(
        tmj(1, 1, text("{'type': 'objectgroup', 'objects': [%s{}]}", repeated("{},", 80000))));
    assert_stopped_at_memory_limit(tmx(1, 1, text("<objectgroup>%s</objectgroup>", repeated("<object/>", 100000))));
    assert_stopped_at_memory_limit(tmx(1, 1, text("<properties>%s</properties>", repeated("<property/>", 1000000))));
    assert_false(loads_within(tmx(1, 1, repeated("<group>", 100000)), (twotri_limits){.nesting = SIZE_MAX}));
}

static void giant_tiles_on_a_tiny_grid_are_refused(void **state) {
    (void)state;
    const char *full = csv_layer(repeated("1,", 64 * 64));
    assert_past_limit(tmx(64, 64, text("%s%s", square_tileset(1, 128), full)), "overlap");
    // A single row overlaps only 512 deep, but each of its tiles covers a quarter of a million cells.
    assert_past_limit(tmx(64 * 64, 1, text("%s%s", square_tileset(1, 1024), full)), "overlap");
}

static void a_deep_pile_of_large_layers_is_refused_before_it_is_stored(void **state) {
    (void)state;
    assert_past_limit(tmx(256, 256, text(SHEET "%s", repeated(uniform_layer("zstd", 256 * 256, 1), 1025))), "overlap");
    const char *layers = repeated(uniform_layer("zstd", 1024 * 1024, 1), 17);
    assert_past_limit(tmx(1024, 1024, text("%s%s", square_tileset(1, 16), layers)), "overlap");
}

static void a_large_map_that_is_sampled_first_counts_each_cell_once(void **state) {
    (void)state;
    const char *layers = text("%s%s", uniform_layer("zstd", 2048 * 2048, 1), uniform_layer("zstd", 2048 * 2048, 99));
    twotri_map *map = load_text(tmx(2048, 2048, text(SHEET "%s%s", square_tileset(9, 256), layers)));
    assert_int_equal(twotri_map_tile(map, 0, 0, 0), 1);
    assert_int_equal(twotri_map_tile(map, 0, 2047, 2047), 1);
    assert_non_null(strstr(notes_text(map, TWOTRI_NOTE_WARNING), ": 4194304 tiles are in no tileset"));
    twotri_map_destroy(map);
}

static void piles_of_tile_objects_and_images_count_as_overlap(void **state) {
    (void)state;
    const char *objects =
        tmx(9, 9, SHEET "<objectgroup><object gid='1'/><object gid='1' x='2'/><object/></objectgroup>");
    const char *image = "<imagelayer offsetx='50'><image source='tiles.png'/></imagelayer>";
    const twotri_limits flat = {.overlap = 1};
    assert_true(loads_within(objects, flat));
    assert_false(loads_within(replaced(objects, "x='2'", "x='2' width='4'"), flat));
    assert_true(loads_within(tmx(9, 9, text("%s%s", image, replaced(image, "50", "99"))), flat));
    assert_false(loads_within(tmx(9, 9, text("%s%s", image, replaced(image, "'50'", "'99' repeatx='1'"))), flat));
    assert_past_limit(tmx(9, 9, repeated(image, 1025)), "overlap");
    assert_past_limit(replaced(objects, "<object/>", repeated("<object gid='1'/>", 1024)), "overlap");
}

static void the_overlap_limit_counts_real_overlap(void **state) {
    (void)state;
    // Three trees of 128x128 cells on a full floor. Only the first two meet, in one column of cells.
    const char *trees = text("9,%s9,%s9", repeated("0,", 126), repeated("0,", 127));
    const char *map =
        tmx(256, 1, text(SHEET "%s%s%s", square_tileset(9, 256), csv_layer(repeated("1,", 256)), csv_layer(trees)));
    assert_true(loads_within(map, (twotri_limits){0}));
    assert_true(loads_within(map, (twotri_limits){.overlap = 3}));
    assert_false(loads_within(map, (twotri_limits){.overlap = 2}));
    // The first LDtk level is three deep where its loose tiles meet each other over the IntGrid.
    assert_true(loads_within(fixture("worlds.ldtk").data, (twotri_limits){.overlap = 3}));
    assert_false(loads_within(fixture("worlds.ldtk").data, (twotri_limits){.overlap = 2}));
}

static void tile_offsets_that_pile_small_tiles_up_count_as_overlap(void **state) {
    (void)state;
    const char *moved = replaced(replaced(SHEET, "'1'", "'9'"), "<image", "<tileoffset x='-4'/><image");
    assert_false(loads_within(tmx(3, 1, text(SHEET "%s%s", moved, csv_layer("1,0,9"))), (twotri_limits){.overlap = 1}));
    assert_true(loads_within(tmx(3, 1, text(SHEET "%s%s", moved, csv_layer("0,1,9"))), (twotri_limits){.overlap = 1}));
}

static void stretched_tiles_that_only_touch_do_not_overlap(void **state) {
    (void)state;
    const uint32_t sides[] = {49, 512};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const char *tileset = replaced(square_tileset(1, sides[i]), "<tileset ", "<tileset tilerendersize='grid' ");
        tileset = replaced(tileset, "<image", "<tileoffset x='-1' y='1'/><image");
        const char *map =
            text("<map width='2' height='2' tilewidth='15' tileheight='15'>%s%s</map>", tileset, csv_layer("1,1,1,1"));
        assert_true(loads_within(map, (twotri_limits){.overlap = 1}));
    }
}

static void a_large_map_with_a_few_huge_tiles_loads(void **state) {
    (void)state;
    const char *floor = csv_layer(text("%s9,9", repeated("1,", 800 * 800 - 2)));
    const char *map = tmx(800, 800, text(SHEET "%s%s", square_tileset(9, 256), floor));
    assert_true(loads_within(map, (twotri_limits){.overlap = 3}));
    assert_false(loads_within(map, (twotri_limits){.overlap = 2}));
}

/// At the smallest limit under which a file loads, the allocator is not asked for more than that.
static void assert_limit_bounds_memory(const char *content) {
    size_t low = 1;
    for (size_t high = CHEAP * 2; high - low > 1024;) {
        size_t middle = (low + high) / 2;
        *(loads_within(content, (twotri_limits){.memory_bytes = middle}) ? &high : &low) = middle;
    }
    struct allocations allocations = {0};
    twotri_map_destroy(try_text(content, &(twotri_load_options){.allocator = counting_allocator(&allocations)}, NULL));
    assert_in_range(allocations.peak_bytes, low / 16, low + 1024);
}

static void the_memory_limit_bounds_all_that_is_allocated(void **state) {
    (void)state;
    const char *object = "<object template='chest.tx'><properties><property name='a'/></properties></object>";
    assert_limit_bounds_memory(tmx(1, 1, text("<objectgroup>%s<object/></objectgroup>", repeated(object, 1024))));
    assert_limit_bounds_memory(tmx(1, 20000, text(SHEET "%s", csv_layer(repeated("1,", 20000)))));
    assert_limit_bounds_memory(tmx(1, 1, text(SHEET "%s", repeated(csv_layer("1"), 300))));
    assert_limit_bounds_memory(tmx(1, 1, square_tileset(1, 300)));
    assert_limit_bounds_memory(fixture("worlds.ldtk").data);
}

static bool load_a_map(const char *path, const twotri_load_options *options, twotri_error *error) {
    twotri_map *map = twotri_map_load(path, options, error);
    twotri_map_destroy(map);
    return map != NULL;
}

static bool use_a_world(const char *path, const twotri_load_options *options, twotri_error *error) {
    twotri_project *world = twotri_project_open(path, options, error);
    twotri_map *map = world ? twotri_project_load_level(world, 0, error) : NULL;
    twotri_project_destroy(world);
    twotri_map_destroy(map);
    return map != NULL;
}

/// A project must stay usable after a level has failed to load.
static bool use_a_project(const char *path, const twotri_load_options *options, twotri_error *error) {
    twotri_project *project = twotri_project_open(path, options, error);
    twotri_map *level = project ? twotri_project_load_level(project, 0, error) : NULL;
    twotri_map *world = project ? twotri_project_load_world(project, 0, error) : NULL;
    assert_true(!project || level || world);
    twotri_project_destroy(project);
    twotri_map_destroy(level);
    twotri_map_destroy(world);
    return level && world;
}

static void assert_survives_each_refusal(bool (*work)(const char *, const twotri_load_options *, twotri_error *),
                                         const char *name, twotri_load_options options) {
    const char *path = text("%s/maps/%s", LOAD_TESTS_DIR, name);
    for (size_t refuse = 1;; refuse++) {
        struct allocations allocations = {.refuse = refuse};
        options.allocator = counting_allocator(&allocations);
        twotri_error error = {0};
        bool done = work(path, &options, &error);
        assert_int_equal(allocations.live_blocks, 0);
        if (allocations.requests < refuse) {
            assert_true(done);
            return;
        }
        if (done || error.code != TWOTRI_ERROR_MEMORY) {
            fail_test("refusing allocation %d for %s gives \"%s\"", (int)refuse, name, error.message);
        }
    }
}

static void any_allocation_can_fail_without_a_leak(void **state) {
    (void)state;
    const char *const maps[] = {"everything.tmx", "everything.tmj", "old.tmx",     "old.json",
                                "infinite.tmx",   "oblique.tmj",    "worlds.ldtk", "metatiles.tmx"};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        assert_survives_each_refusal(load_a_map, maps[i],
                                     (twotri_load_options){.root = LOAD_TESTS_DIR, .limits.overlap = 3});
    }
    const char *const images[] = {"interlaced.png", "deep.png",      "palette.png",     "progressive.jpg", "plain.bmp",
                                  "plain.gif",      "byte-runs.bmp", "layers.aseprite", "tilemap.aseprite"};
    for (size_t i = 0; i < COUNT_OF(images); i++) {
        twotri_load_options options = {.atlas = LOAD_TESTS_DIR "/maps/tiles.png", .tile_width = 2};
        assert_survives_each_refusal(load_a_map, text("images/%s", images[i]), options);
    }
    assert_survives_each_refusal(use_a_project, "worlds.ldtk", (twotri_load_options){.root = NULL});
    assert_survives_each_refusal(load_a_map, "entities.ldtk",
                                 (twotri_load_options){.draw_entities = true, .scale_parallax = true});
    assert_survives_each_refusal(load_a_map, "classes.tmj",
                                 (twotri_load_options){.tiled_project = LOAD_TESTS_DIR "/maps/game.tiled-project"});
    assert_survives_each_refusal(use_a_world, "worlds/over.world",
                                 (twotri_load_options){.tiled_project = LOAD_TESTS_DIR "/maps/game.tiled-project"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_limit_holds_at_exactly_its_value),
        cmocka_unit_test(a_billion_declared_cells_are_refused),
        cmocka_unit_test(layers_that_fit_one_by_one_are_refused_before_any_is_unpacked),
        cmocka_unit_test(a_stream_is_never_unpacked_past_its_layers_size),
        cmocka_unit_test(images_are_refused_before_they_are_decoded),
        cmocka_unit_test(copies_of_a_large_template_are_refused_before_they_are_made),
        cmocka_unit_test(deep_nesting_and_floods_of_parts_are_refused),
        cmocka_unit_test(giant_tiles_on_a_tiny_grid_are_refused),
        cmocka_unit_test(a_deep_pile_of_large_layers_is_refused_before_it_is_stored),
        cmocka_unit_test(a_large_map_that_is_sampled_first_counts_each_cell_once),
        cmocka_unit_test(piles_of_tile_objects_and_images_count_as_overlap),
        cmocka_unit_test(the_overlap_limit_counts_real_overlap),
        cmocka_unit_test(tile_offsets_that_pile_small_tiles_up_count_as_overlap),
        cmocka_unit_test(stretched_tiles_that_only_touch_do_not_overlap),
        cmocka_unit_test(a_large_map_with_a_few_huge_tiles_loads),
        cmocka_unit_test(the_memory_limit_bounds_all_that_is_allocated),
        cmocka_unit_test(any_allocation_can_fail_without_a_leak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
