// Tiled's worlds.
#include "helpers.h"

static const char *maps_text(const twotri_project *world) {
    const char *lines = "";
    const twotri_level *map = NULL;
    for (size_t i = 0; (map = twotri_project_level(world, i)) != NULL; i++) {
        lines =
            text("%s%s %g,%g %gx%g\n", lines, map->name, map->rect.x, map->rect.y, map->rect.width, map->rect.height);
    }
    return lines;
}

/// The maps of a world that lies beside one other file, or NULL.
static const char *try_world(const char *content, const char *other, twotri_error *error) {
    struct files files = {0};
    files_add_text(&files, "w/.world", content);
    files_add_text(&files, text("w/%s", other), "");
    twotri_project *world = twotri_project_open(
        "w/.world", &(twotri_load_options){.reader = files_reader(&files), .list_folder = files_list}, error);
    const char *lines = world ? maps_text(world) : NULL;
    twotri_project_destroy(world);
    return lines;
}

static const char *try_pattern(const char *pattern, const char *name, twotri_error *error) {
    pattern = strchr(pattern, '\\') ? replaced(pattern, "\\", "\\\\") : pattern;
    return try_world(text("{\"patterns\": [{\"regexp\": \"%s\"}]}", pattern), name, error);
}

static void a_world_lists_its_maps_which_share_their_tilesets(void **state) {
    (void)state;
    twotri_project *world = NULL;
    assert_succeeds(world = twotri_project_open(LOAD_TESTS_DIR "/maps/worlds/over.world", NULL, &error));
    twotri_map *oblique = load_files(NULL, "oblique.tmj");
    assert_same_lines(maps_text(world),
                      "../everything.tmj -6,2 6x4\n../oblique.tmj 0,40 12x12\nfield-0-0.tmx 100,0 4x4\n");
    assert_string_equal(twotri_project_level(world, 2)->path, LOAD_TESTS_DIR "/maps/worlds/field-0-0.tmx");
    twotri_map *maps[3];
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        assert_succeeds(maps[i] = twotri_project_load_level(world, i ? 2 : 1, &error));
    }
    assert_ptr_equal(twotri_map_tileset(maps[1], 0, NULL), twotri_map_tileset(maps[2], 0, NULL));
    assert_null(strstr(notes_text(maps[1], TWOTRI_NOTE_FILE), "oblique"));
    assert_fails(twotri_project_load_world(world, 0, &error), TWOTRI_ERROR_UNSUPPORTED, "load each as a level");
    twotri_project_destroy(world);
    assert_same_map(maps[0], oblique);
    twotri_map_destroy(maps[1]);
    twotri_map_destroy(maps[2]);
    twotri_map_destroy(oblique);
}

static void a_pattern_captures_what_perl_would(void **state) {
    (void)state;
    const char *const cases[][3] = {
        {"ow-p0*(\\d+)-n0*(\\d+)-o0000\\.tmx", "ow-p0010-n0000-o0000.tmx", "10,0"},
        {"(-?\\d+)_(-?\\d+)", "a12_-3.tmx", "12,-3"},
        {"(?<x>\\d)(?P<y>\\d)", "45", "4,5"},
        {".*(\\d+)_(\\d+?)", "a12_34", "2,3"},
        {"^.*?(\\d{2})(\\d{1,2})(?:a|bc|)$", "x1234bc", "12,34"},
        {"[^\\d]+([1-3]{2,})[-x](?:(\\d)\\w)+",
         "\xC3\xA9"
         "123x4a5b",
         "123,5"},
        {"^\xC3\xA9+.(x)?(\\d)",
         "\xC3\xA9\xC3\xA9\xE2\x82\xAC"
         "7",
         "0,7"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *lines = NULL;
        assert_succeeds(lines = try_pattern(cases[i][0], cases[i][1], &error));
        assert_string_equal(lines, text("%s %s 1x1\n", cases[i][1], cases[i][2]));
    }
}

static void no_pattern_can_hang_the_loader(void **state) {
    (void)state;
    assert_fails(try_pattern("^((a*)*)+b", repeated("a", 250), &error), TWOTRI_ERROR_FORMAT,
                 "no file in the world's folder matches");
    assert_fails(try_pattern("(a{99}){99}(b)", "a", &error), TWOTRI_ERROR_LIMIT, "past the limit of 256 letters");
    const char *many = json(text("{'patterns': [%s{}]}", repeated("{'regexp': '(b{240})(c)'},", 2000)));
    assert_fails(try_world(many, repeated("a", 250), &error), TWOTRI_ERROR_LIMIT, "too many patterns and files");
    const char *const unknown[] = {"(?=a)", "(?<=a)", "(a)\\1", "(a", "a)", "[a", "a**", "a{", "\\", "[[:digit:]]"};
    for (size_t i = 0; i < COUNT_OF(unknown); i++) {
        assert_fails(try_pattern(unknown[i], "a", &error), TWOTRI_ERROR_UNSUPPORTED,
                     text("w/.world: pattern \"%s\": it is broken, or uses more", unknown[i]));
    }
}

static void a_pattern_that_cannot_be_used_costs_only_its_own_maps(void **state) {
    (void)state;
    struct files files = {0};
    files_add_text(&files, "1_2", tmx(1, 1, ""));
    files_add_text(&files, "w", json("{'patterns': [{'regexp': '(?=1)'}, {'regexp': '(1)'}, {'regexp': '(1)_(2)'}]}"));
    twotri_load_options options = {.reader = files_reader(&files), .list_folder = files_list};
    twotri_project *world = NULL;
    twotri_map *map = NULL;
    assert_succeeds(world = twotri_project_open("w", &options, &error));
    assert_string_equal(maps_text(world), "1_2 1,2 1x1\n");
    assert_succeeds(map = twotri_project_load_level(world, 0, &error));
    assert_non_null(strstr(notes_text(map, TWOTRI_NOTE_WARNING), "w: pattern \"(?=1)\": it is broken"));
    assert_non_null(strstr(notes_text(map, TWOTRI_NOTE_WARNING), "w: pattern \"(1)\": it is left out"));
    twotri_map_destroy(map);
    twotri_project_destroy(world);
}

static void a_broken_world_is_refused_with_the_cause(void **state) {
    (void)state;
    assert_fails(try_world(json("{'type': 'world'}"), "a", &error), TWOTRI_ERROR_FORMAT,
                 "w/.world: the world has no maps");
    assert_fails(try_world(json("{'type': 'World', 'maps': [{}]}"), "a", &error), TWOTRI_ERROR_FORMAT,
                 "fileName is missing");
    assert_fails(try_world(json("{'maps': [{'fileName': 'a', 'x': 'b'}]}"), "a", &error), TWOTRI_ERROR_FORMAT,
                 "w/.world: map \"a\": x is \"b\"");
    assert_fails(try_files(NULL, "worlds/over.world", NULL, &error), TWOTRI_ERROR_FORMAT, "open it as a project");
    struct files files = {0};
    twotri_load_options options = {.reader = files_reader(&files)};
    assert_fails(twotri_project_open("worlds/over.world", &options, &error), TWOTRI_ERROR_UNSUPPORTED,
                 "a pattern needs the option list_folder");
    twotri_project *world = NULL;
    assert_succeeds(world = twotri_project_open(LOAD_TESTS_DIR "/maps/worlds/over.world",
                                                &(twotri_load_options){.root = LOAD_TESTS_DIR "/maps/worlds"}, &error));
    assert_fails(twotri_project_load_level(world, 1, &error), TWOTRI_ERROR_FILE, "oblique.tmj lies outside the root");
    twotri_project_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_lists_its_maps_which_share_their_tilesets),
        cmocka_unit_test(a_pattern_captures_what_perl_would),
        cmocka_unit_test(no_pattern_can_hang_the_loader),
        cmocka_unit_test(a_pattern_that_cannot_be_used_costs_only_its_own_maps),
        cmocka_unit_test(a_broken_world_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
