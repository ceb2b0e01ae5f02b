// The cache: what loads share through it, what they must not, and how things leave it.
#include "helpers.h"

#include <support/counting_allocator.h>

struct cache {
    struct files files;
    struct allocations allocations;
    twotri_assets *assets;
};

static int make_cache(void **state) {
    struct cache *cache = *state = kept(sizeof *cache);
    twotri_load_options options = {.reader = files_reader(&cache->files),
                                   .allocator = counting_allocator(&cache->allocations)};
    assert_succeeds(cache->assets = twotri_assets_create(&options, &error));
    return 0;
}

static int destroy_cache(void **state) {
    struct cache *cache = *state;
    twotri_assets_destroy(cache->assets);
    assert_int_equal(cache->allocations.live_blocks, 0);
    assert_int_equal(cache->files.open, 0);
    return 0;
}

static twotri_map *try_through(struct cache *cache, const char *path, twotri_load_options options,
                               twotri_error *error) {
    options.assets = cache->assets;
    cache->files.reads = 0;
    return twotri_map_load(path, &options, error);
}

static twotri_map *load_level(struct cache *cache, const char *path, const char *level) {
    twotri_map *map = NULL;
    assert_succeeds(map = try_through(cache, path, (twotri_load_options){.level = level}, &error));
    return map;
}

static twotri_map *load(struct cache *cache, const char *path) {
    return load_level(cache, path, NULL);
}

static twotri_map *load_body(struct cache *cache, const char *path, const char *body) {
    files_add_text(&cache->files, path, tmx(1, 1, text("%s%s", body, csv_layer("2"))));
    return load(cache, path);
}

static size_t reads_to_load(struct cache *cache, const char *path) {
    twotri_map_destroy(load(cache, path));
    return cache->files.reads;
}

static twotri_tileset *first_tileset(const twotri_map *map) {
    twotri_tileset *tileset = twotri_map_tileset(map, 0, NULL);
    assert_non_null(tileset);
    return tileset;
}

static void assert_same_notes(const twotri_map *actual, const twotri_map *expected) {
    assert_same_lines(notes_text(actual, TWOTRI_NOTE_FILE), notes_text(expected, TWOTRI_NOTE_FILE));
    assert_same_lines(notes_text(actual, TWOTRI_NOTE_WARNING), notes_text(expected, TWOTRI_NOTE_WARNING));
}

static void a_second_load_reads_only_the_map_and_gives_the_same_map_and_notes(void **state) {
    struct cache *cache = *state;
    const char *const paths[] = {"everything.tmx", "everything.tmj", "old.tmx", "old.json"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        twotri_map *alone = load_files(NULL, paths[i]);
        twotri_map *first = load(cache, paths[i]);
        twotri_map *second = load(cache, paths[i]);
        assert_int_equal(cache->files.reads, 1);
        for (size_t j = 0; twotri_map_tileset(first, j, NULL); j++) {
            assert_ptr_equal(twotri_map_tileset(second, j, NULL), twotri_map_tileset(first, j, NULL));
        }
        assert_same_notes(first, alone);
        assert_same_notes(second, alone);
        assert_same_map(first, alone);
        assert_same_map(second, alone);
        twotri_map_destroy(alone);
    }
}

static void embedded_tilesets_are_shared_where_all_but_the_first_id_and_spelling_agree(void **state) {
    struct cache *cache = *state;
    twotri_map *first = load_body(cache, "a.tmx", SHEET);
    twotri_map *moved =
        load_body(cache, "b/b.tmx", replaced(replaced(SHEET, "tiles.png", "../tiles.png"), "'1'", "'2'"));
    assert_ptr_equal(first_tileset(moved), first_tileset(first));
    const char *const changes[][2] = {
        {"tilewidth='2'", "tilewidth='1'"}, {"'set'", "'other'"}, {"</tileset>", "<tile id='1' type='x'/></tileset>"}};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        twotri_map *other = load_body(cache, "c.tmx", replaced(SHEET, changes[i][0], changes[i][1]));
        assert_int_equal(cache->files.reads, 1);
        assert_ptr_not_equal(first_tileset(other), first_tileset(first));
        twotri_map_destroy(other);
    }
    files_add_text(&cache->files, "d/d.tmx", tmx(1, 1, text(SHEET "%s", csv_layer("1"))));
    assert_fails(try_through(cache, "d/d.tmx", (twotri_load_options){.root = NULL}, &error), TWOTRI_ERROR_FILE,
                 "cannot read d/tiles.png");
    twotri_map_destroy(first);
    twotri_map_destroy(moved);
}

static void each_colour_key_has_its_own_image(void **state) {
    struct cache *cache = *state;
    const char *const keys[] = {"", "trans='ff0000'", "trans='00ff00'", "trans='ff0000'", ""};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        twotri_map *map = load_body(cache, "a.tmx", replaced(SHEET, "<image", text("<image %s", keys[i])));
        assert_int_equal(cache->files.reads, i < 3 ? 2 : 1);
        struct picture picture = paint_canvas(map);
        assert_pixel(&picture, 0, 0, i % 2 ? CLEAR : RED);
        picture_destroy(&picture);
        twotri_map_destroy(map);
    }
}

static void a_shared_tileset_warns_each_map_and_names_the_right_file(void **state) {
    struct cache *cache = *state;
    const char *broken = replaced(SHEET, "</t", "<tile><animation><frame tileid='99'/></animation></tile></t");
    const char *cause = "tileset \"set\": the animation of tile 0 leaves out 1 of its frames, whose tiles do not exist";
    files_add_text(&cache->files, "set.tsx", broken);
    const char *const names[] = {"a.tmx", "b.tmx"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        twotri_map *map = load_body(cache, names[i], text("%s<tileset firstgid='9' source='set.tsx'/>", broken));
        assert_has_line(notes_text(map, TWOTRI_NOTE_WARNING), text("%s:2: %s", names[i], cause));
        assert_has_line(notes_text(map, TWOTRI_NOTE_WARNING), text("set.tsx:1: %s", cause));
        assert_string_equal(notes_text(map, TWOTRI_NOTE_FILE), text("%s\ntiles.png\nset.tsx\n", names[i]));
        twotri_map_destroy(map);
    }
}

static void loose_tilesets_images_and_atlases_are_shared_with_maps(void **state) {
    struct cache *cache = *state;
    twotri_load_options options = {.assets = cache->assets};
    twotri_map *map =
        load_body(cache, "a.tmx", "<tileset source='sheet.tsx'/><imagelayer><image source='tiles.png'/></imagelayer>");
    twotri_tileset *tileset = twotri_tileset_load("sheet.tsx", &options, NULL);
    twotri_image *image = twotri_image_load("tiles.png", &options, NULL);
    assert_ptr_equal(tileset, first_tileset(map));
    assert_ptr_equal(image, twotri_map_layer(map, 0)->image);
    twotri_tileset_destroy(tileset);
    twotri_image_destroy(image);
    twotri_map_destroy(map);

    options = (twotri_load_options){.atlas = "tiles.png", .tile_width = 2};
    twotri_map *maps[] = {try_through(cache, "images/grey.png", options, NULL),
                          try_through(cache, "images/rgba.png", options, NULL)};
    assert_ptr_equal(first_tileset(maps[0]), first_tileset(maps[1]));
    twotri_map_destroy(maps[0]);
    twotri_map_destroy(maps[1]);
}

static void an_ldtk_project_is_parsed_once_for_its_levels_and_open_projects(void **state) {
    struct cache *cache = *state;
    twotri_map *field = load_level(cache, "worlds.ldtk", "Field");
    twotri_assets_drop_unused(cache->assets);
    twotri_map *hill = load_level(cache, "worlds.ldtk", "Hill");
    assert_int_equal(cache->files.reads, 2); // The level's own file, and its background, which was not in use.
    assert_ptr_equal(first_tileset(hill), twotri_map_tileset(field, 1, NULL));

    cache->files.reads = 0;
    twotri_project *project = twotri_project_open("worlds.ldtk", &(twotri_load_options){.assets = cache->assets}, NULL);
    twotri_assets_drop_file(cache->assets, "worlds.ldtk");
    twotri_assets_destroy(cache->assets);
    cache->assets = NULL;
    twotri_map *again = twotri_project_load_level(project, 0, NULL);
    twotri_project_destroy(project);
    assert_int_equal(cache->files.reads, 0);
    assert_same_notes(again, field);
    assert_same_map(again, field);
    twotri_map_destroy(field);
    twotri_map_destroy(hill);
}

static void dropping_a_file_reads_again_only_what_was_made_from_it(void **state) {
    struct cache *cache = *state;
    const char *body = "<tileset source='sheet.tsx'/><objectgroup><object template='t.tx'/></objectgroup>";
    files_add_text(&cache->files, "t.tx", "<template><object name='old'/></template>");
    twotri_map *old = load_body(cache, "a.tmx", body);
    twotri_assets_drop_file(cache->assets, "a.tmx");
    twotri_assets_drop_file(cache->assets, "never/read.png");
    assert_int_equal(reads_to_load(cache, "a.tmx"), 1);
    twotri_assets_drop_file(cache->assets, "sheet.tsx");
    assert_int_equal(reads_to_load(cache, "a.tmx"), 2);
    twotri_assets_drop_file(cache->assets, ".\\x/../tiles.png");
    assert_int_equal(reads_to_load(cache, "a.tmx"), 3);

    files_add_text(&cache->files, "t.tx", "<template><object name='new'/></template>");
    twotri_assets_drop_file(cache->assets, "t.tx");
    twotri_map *changed = load(cache, "a.tmx");
    assert_int_equal(cache->files.reads, 2);
    assert_string_equal(twotri_map_object(changed, 0, 0)->name, "new");
    assert_string_equal(twotri_map_object(old, 0, 0)->name, "old");
    assert_int_equal(twotri_tileset_tile_count(first_tileset(old)), 8);
    twotri_map_destroy(changed);
    twotri_map_destroy(old);
}

static void dropping_the_unused_keeps_what_a_map_has_and_frees_the_rest(void **state) {
    struct cache *cache = *state;
    twotri_map_destroy(load(cache, "old.tmx"));
    twotri_assets_drop_unused(cache->assets);
    size_t empty = cache->allocations.live_blocks;
    assert_in_range(empty, 1, 2);

    twotri_map_destroy(load(cache, "worlds.ldtk"));
    twotri_map *map = load(cache, "everything.tmx");
    twotri_assets_drop_unused(cache->assets);
    assert_int_equal(reads_to_load(cache, "everything.tmx"), 1);
    assert_in_range(reads_to_load(cache, "worlds.ldtk"), 1, 2);
    twotri_map_destroy(map);
    twotri_assets_drop_unused(cache->assets);
    assert_int_equal(cache->allocations.live_blocks, empty);
}

static void a_shared_tileset_has_the_file_properties_and_classes_of_its_own_load(void **state) {
    struct cache *cache = *state;
    const char *set =
        "<tileset class='Wall'><properties><property name='a' type='file' value='%s'/></properties></tileset>";
    const char *body = text("%s%s", replaced(set, "%s", "a.wav"),
                            replaced(replaced(set, "%s", "../b.wav"), "class", "firstgid='9' class"));
    twotri_map *maps[] = {load_body(cache, "x/a.tmx", body), load_body(cache, "y/a.tmx", body), NULL};
    assert_string_equal(twotri_tileset_describe(first_tileset(maps[1]))->properties.items[0].path, "y/a.wav");
    assert_ptr_equal(twotri_map_tileset(maps[0], 1, NULL), twotri_map_tileset(maps[1], 1, NULL));
    twotri_load_options with_project = {.tiled_project = "game.tiled-project"};
    assert_succeeds(maps[2] = try_through(cache, "y/a.tmx", with_project, &error));
    assert_int_equal(twotri_tileset_describe(first_tileset(maps[2]))->properties.count, 2);
    twotri_assets_drop_file(cache->assets, "game.tiled-project");
    twotri_map *again = try_through(cache, "y/a.tmx", with_project, NULL);
    assert_ptr_not_equal(first_tileset(again), first_tileset(maps[2]));
    twotri_map_destroy(again);
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        twotri_map_destroy(maps[i]);
    }
}

static void a_cache_gets_nothing_past_a_loads_root_limits_or_reader(void **state) {
    struct cache *cache = *state;
    files_add_text(&cache->files, "mod/set.tsx", replaced(SHEET, "tiles.png", "../tiles.png"));
    twotri_map *map = load_body(cache, "mod/a.tmx", "<tileset source='set.tsx'/>");
    assert_fails(try_through(cache, "mod/a.tmx", (twotri_load_options){.root = "mod"}, &error), TWOTRI_ERROR_FILE,
                 "tiles.png lies outside the root mod");
    assert_fails(try_through(cache, "mod/a.tmx", (twotri_load_options){.limits.image_pixels = 31}, &error),
                 TWOTRI_ERROR_LIMIT, "past the image_pixels limit");
    struct files archive = {0};
    files_add_text(&archive, "mod/a.tmx", tmx(1, 1, text("<tileset source='set.tsx'/>%s", csv_layer("1"))));
    assert_fails(try_through(cache, "mod/a.tmx", (twotri_load_options){.reader = files_reader(&archive)}, &error),
                 TWOTRI_ERROR_FILE, "cannot read mod/set.tsx");
    twotri_map_destroy(map);

    files_add_text(&cache->files, "large.tsx", square_tileset(1, 512));
    twotri_map_destroy(load_body(cache, "large.tmx", "<tileset source='large.tsx'/>"));
    assert_fails(try_through(cache, "large.tmx", (twotri_load_options){.limits.memory_bytes = 1 << 20}, &error),
                 TWOTRI_ERROR_LIMIT, "past the memory_bytes limit");
}

static void what_is_shared_comes_from_the_caches_allocator(void **state) {
    struct cache *cache = *state;
    struct allocations own = {0};
    twotri_map_destroy(
        try_through(cache, "everything.tmx", (twotri_load_options){.allocator = counting_allocator(&own)}, NULL));
    assert_int_not_equal(own.requests, 0);
    assert_int_equal(own.live_blocks, 0);
    assert_int_equal(reads_to_load(cache, "everything.tmx"), 1);
}

static void a_load_that_fails_anywhere_leaves_the_cache_as_it_was(void **state) {
    struct cache *cache = *state;
    twotri_map *held = load_body(cache, "held.tmx", "<tileset source='sheet.tsx'/>");
    const char *const paths[] = {"everything.tmj", "worlds.ldtk"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        size_t before = cache->allocations.live_blocks;
        twotri_map *map = NULL;
        for (size_t refused = 1; !map; refused++) {
            assert_int_equal(cache->allocations.live_blocks, before);
            cache->allocations.refuse = cache->allocations.requests + refused;
            twotri_error error = {0};
            map = try_through(cache, paths[i], (twotri_load_options){.root = NULL}, &error);
            assert_int_equal(error.code, map ? TWOTRI_OK : TWOTRI_ERROR_MEMORY);
        }
        cache->allocations.refuse = 0;
        twotri_map *alone = load_files(NULL, paths[i]);
        assert_same_notes(map, alone);
        assert_same_map(map, alone);
        twotri_map_destroy(alone);
    }
    size_t before = cache->allocations.live_blocks;
    files_add_text(&cache->files, "late.tmx", tmx(1, 1, text(SHEET "%s", csv_layer("1,1"))));
    assert_fails(try_through(cache, "late.tmx", (twotri_load_options){.root = NULL}, &error), TWOTRI_ERROR_FORMAT,
                 "too many cells");
    assert_int_equal(cache->allocations.live_blocks, before);
    assert_int_equal(reads_to_load(cache, "held.tmx"), 1);
    twotri_map_destroy(held);
}

static void a_map_from_memory_is_the_map_of_that_file(void **state) {
    struct cache *cache = *state;
    twotri_load_options options = {.assets = cache->assets};
    const char *const paths[] = {"everything.tmx", "everything.tmj", "worlds.ldtk"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        struct bytes bytes = fixture(paths[i]);
        twotri_map *map = NULL;
        assert_succeeds(map = twotri_map_load_memory(bytes.data, bytes.size, NULL, &options, &error));
        memset(bytes.data, 0, bytes.size);
        twotri_map *from_file = load(cache, paths[i]);
        assert_int_equal(cache->files.reads, 1);
        assert_string_equal(text("%s\n%s", paths[i], notes_text(map, TWOTRI_NOTE_FILE)),
                            notes_text(from_file, TWOTRI_NOTE_FILE));
        assert_same_map(map, from_file);
        twotri_map_destroy(from_file);
    }
    const char *content = tmx(1, 1, text(SHEET "%s", csv_layer("1")));
    assert_fails(twotri_map_load_memory(content, strlen(content), "net/a.tmx", &options, &error), TWOTRI_ERROR_FILE,
                 "net/a.tmx:2: tileset \"set\": cannot read net/tiles.png");
    assert_fails(twotri_map_load_memory(content, 4, NULL, NULL, &error), TWOTRI_ERROR_FORMAT,
                 "(memory):1: broken XML: the file ends too early");
    assert_fails(twotri_map_load_memory(NULL, 4, NULL, NULL, &error), TWOTRI_ERROR_ARGUMENT, "the data is NULL");
    options.limits.file_bytes = 10;
    assert_fails(twotri_map_load_memory(content, 11, NULL, &options, &error), TWOTRI_ERROR_LIMIT, "file_bytes limit");
}

static void a_tileset_loads_without_a_map_or_a_cache(void **state) {
    struct cache *cache = *state;
    twotri_load_options options = {.reader = files_reader(&cache->files)};
    twotri_tileset *tileset = NULL;
    assert_succeeds(tileset = twotri_tileset_load("sheet.tsj", &options, &error));
    assert_int_equal(twotri_tileset_tile_count(tileset), 8);
    twotri_tileset_destroy(tileset);
    assert_fails(twotri_tileset_load("everything.tmx", &options, &error), TWOTRI_ERROR_FORMAT,
                 "this should be a tileset, but is a \"map\"");
    assert_fails(twotri_tileset_load("gone.tsx", &options, &error), TWOTRI_ERROR_FILE,
                 "gone.tsx: cannot read the file: no such file");
}

static void a_shared_image_warns_each_map_once(void **state) {
    struct cache *cache = *state;
    enum { SECOND_LAYERS_BLEND_MODE_AT = 0xB9 };
    struct bytes art = fixture("images/layers.aseprite");
    art.data[SECOND_LAYERS_BLEND_MODE_AT] = 1;
    files_add(&cache->files, "art.aseprite", art.data, art.size);
    const char *layer = "<imagelayer><image source='art.aseprite'/></imagelayer>";
    const char *first = replaced(SHEET, "tiles.png", "art.aseprite");
    const char *second = replaced(first, "name='set'", "name='other'");
    const char *const bodies[] = {text("%s%s", first, replaced(second, "firstgid='1'", "firstgid='99'")), second,
                                  text("%s%s", first, layer), text("%s%s", SHEET, layer)};
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        twotri_map *map = load_body(cache, "a.tmx", bodies[i]);
        assert_string_equal(notes_text(map, TWOTRI_NOTE_WARNING),
                            "art.aseprite: the blend modes of its layers are drawn as normal\n");
        twotri_map_destroy(map);
    }
}

#define CACHE_TEST(test) cmocka_unit_test_setup_teardown(test, make_cache, destroy_cache)

int main(void) {
    const struct CMUnitTest tests[] = {
        CACHE_TEST(a_second_load_reads_only_the_map_and_gives_the_same_map_and_notes),
        CACHE_TEST(embedded_tilesets_are_shared_where_all_but_the_first_id_and_spelling_agree),
        CACHE_TEST(a_shared_image_warns_each_map_once),
        CACHE_TEST(each_colour_key_has_its_own_image),
        CACHE_TEST(a_shared_tileset_warns_each_map_and_names_the_right_file),
        CACHE_TEST(loose_tilesets_images_and_atlases_are_shared_with_maps),
        CACHE_TEST(an_ldtk_project_is_parsed_once_for_its_levels_and_open_projects),
        CACHE_TEST(dropping_a_file_reads_again_only_what_was_made_from_it),
        CACHE_TEST(dropping_the_unused_keeps_what_a_map_has_and_frees_the_rest),
        CACHE_TEST(a_shared_tileset_has_the_file_properties_and_classes_of_its_own_load),
        CACHE_TEST(a_cache_gets_nothing_past_a_loads_root_limits_or_reader),
        CACHE_TEST(what_is_shared_comes_from_the_caches_allocator),
        CACHE_TEST(a_load_that_fails_anywhere_leaves_the_cache_as_it_was),
        CACHE_TEST(a_map_from_memory_is_the_map_of_that_file),
        CACHE_TEST(a_tileset_loads_without_a_map_or_a_cache),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
