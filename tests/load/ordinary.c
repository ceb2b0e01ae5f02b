// Files as editors, tools and people really save them: each must give the same map as the clean file.
#include "helpers.h"

#include <locale.h>

static const char *const documents[][2] = {{"everything.tmx", "everything.tmx"}, {"everything.tmj", "everything.tmj"},
                                           {"everything.tmj", "sheet.tsx"},      {"everything.tmx", "sheet.tsj"},
                                           {"everything.tmj", "chest.tx"},       {"worlds.ldtk", "worlds.ldtk"}};

static void assert_same_with(const char *map, const char *name, struct bytes content) {
    struct files files = {0};
    files_add(&files, name, content.data, content.size);
    twotri_map *clean = load_files(NULL, map);
    assert_same_map(load_files(&files, map), clean);
    twotri_map_destroy(clean);
}

static struct bytes bytes_of(const char *content) {
    return (struct bytes){(char *)content, strlen(content)};
}

static void assert_same_with_change(const char *map, const char *name, const char *from, const char *to) {
    assert_same_with(map, name, bytes_of(replaced(fixture(name).data, from, to)));
}

/// The only letter of the fixtures outside ASCII is an e with an acute accent.
static const char *as_latin1(const char *content) {
    return strstr(content, "\xC3\xA9") ? replaced(content, "\xC3\xA9", "\xE9") : content;
}

static struct bytes as_utf16(const char *latin1, bool big_endian, bool mark) {
    struct bytes wide = {kept(2 * strlen(latin1) + 3), mark ? 2 : 0};
    if (mark) {
        memcpy(wide.data, big_endian ? "\xFE\xFF" : "\xFF\xFE", 3);
    }
    for (; *latin1; latin1++, wide.size += 2) {
        wide.data[wide.size + big_endian] = *latin1;
    }
    return wide;
}

static void a_byte_order_mark_crlf_and_leading_blank_lines_change_nothing(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(documents); i++) {
        const char *content = replaced(fixture(documents[i][1]).data, "\n", "\r\n");
        assert_same_with(documents[i][0], documents[i][1], bytes_of(text("\xEF\xBB\xBF%s", content)));
        assert_same_with(documents[i][0], documents[i][1], bytes_of(text("\r\n  %s\r\n\r\n", content)));
    }
}

static void utf16_in_either_byte_order_changes_nothing(void **state) {
    (void)state;
    for (size_t i = 0; i < 4 * COUNT_OF(documents); i++) {
        const char *const *document = documents[i / 4];
        struct bytes wide = as_utf16(as_latin1(fixture(document[1]).data), i & 1, i & 2);
        assert_same_with(document[0], document[1], wide);
        wide.data[wide.size++] = '\n';
        assert_same_with(document[0], document[1], wide);
    }
}

static void utf16_joins_a_pair_of_surrogates_and_refuses_half_of_one(void **state) {
    (void)state;
    const char *const maps[] = {tmx(1, 1, "<objectgroup name='~~'/>"),
                                tmj(1, 1, "{'type': 'objectgroup', 'name': '~~'}")};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        struct bytes wide = as_utf16(maps[i], true, true);
        char *name = (char *)memchr(wide.data, '~', wide.size) - 1;
        memcpy(name, (const uint8_t[]){0xD8, 0x3D, 0xDE, 0x00}, 4);
        struct files files = {0};
        files_add(&files, "wide", wide.data, wide.size);
        twotri_map *map = load_files(&files, "wide");
        assert_string_equal(twotri_map_layer(map, 0)->name, "\xF0\x9F\x98\x80");
        twotri_map_destroy(map);

        const uint8_t halves[2][2] = {{0x3D, 0xD8}, {0x00, 0xDE}};
        for (size_t half = 0; half < COUNT_OF(halves); half++) {
            struct bytes broken = as_utf16(i ? "\n\n{\n\"~\": 1}" : "\n\n<map>\n~ab</map>", false, false);
            memcpy(memchr(broken.data, '~', broken.size), halves[half], 2);
            struct files damaged = {0};
            files_add(&damaged, "half", broken.data, broken.size);
            assert_fails(try_files(&damaged, "half", NULL, &error), TWOTRI_ERROR_FORMAT, "half:4: broken ");
        }
    }
}

static void latin1_is_read_under_each_of_its_names(void **state) {
    (void)state;
    const char *const names[] = {"ISO-8859-1", "iso-8859-1", "Latin-1", "latin1", "windows-1252"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *content = replaced(as_latin1(fixture("everything.tmx").data), "UTF-8", names[i]);
        assert_same_with("everything.tmx", "everything.tmx", bytes_of(content));
    }
}

static void loose_spelling_in_xml_changes_nothing(void **state) {
    (void)state;
    const char *const changes[][2] = {
        {"<map ", "<!DOCTYPE map SYSTEM \"http://example.invalid/map.dtd\">\n<!-- a note -->\n<map "},
        {"<?xml version=\"1.0\" encoding=\"UTF-8\"?>", ""},
        {"\"UTF-8\"", "'utf8'"},
        {"1,2,3,\n", "\n\n 1 , 2,\t3 ,\n\n"},
        {"4,5,6", "4,5,6,"},
        {"4,5,6", "<![CDATA[4,5]]>,<!-- last -->6"},
        {"\"zlib\">eJ", "\"zlib\">\n\n  e \n J"},
        {"\"zlib\"", "\"gzip\""},
        {"width=\"3\" height=\"2\"", "height=\" 2 \" width=\"3.0\""},
        {"width=\"8\" height=\"4\"/>", "width=\"640\" height=\"1\"/>"},
        {"<data ", "<future><layer/><data/></future><data future=\"1\" "},
        {"<tile id=\"2\" type=\"Whole\">", "<tile id=\"2\" type=\"Whole\"><width/>"},
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        assert_same_with_change("everything.tmx", "everything.tmx", changes[i][0], changes[i][1]);
    }
    assert_same_with_change("everything.tmj", "sheet.tsx", "tilecount=\"8\" columns=\"4\"", "columns=\"9\"");
}

static void unknown_json_keys_at_every_level_change_nothing(void **state) {
    (void)state;
    const char *unknown = json("{'future': {'layers': [{'type': 7}], 'data': [1, 2], 'x': [[null]]}, ");
    const char *content = replaced(fixture("everything.tmj").data, "{", unknown);
    content = replaced(content, text("%s\"keys\"", unknown), "{\"keys\""); // There it would be a member.
    assert_same_with("everything.tmj", "everything.tmj", bytes_of(content));
}

static void json_keys_in_reverse_order_change_nothing(void **state) {
    (void)state;
    twotri_map *clean = load_text(tmj(2, 1, "{'type': 'tilelayer', 'opacity': 0.5, 'width': 2, 'data': [1, 2]}"));
    assert_same_map(load_text(json("{'layers': [{'data': [1, 2], 'width': 2, 'opacity': 0.5, 'type': 'tilelayer'}],"
                                   "'tilesets': [{'image': 'tiles.png', 'tileheight': 2, 'tilewidth': 2, 'name': 'set',"
                                   "'firstgid': 1}], 'tileheight': 2, 'tilewidth': 2, 'height': 1, 'width': 2, "
                                   "'type': 'map'}")),
                    clean);
    twotri_map_destroy(clean);
}

static void a_json_number_past_64_bits_is_a_float(void **state) {
    (void)state;
    const char *layer = "{'type': 'tilelayer', 'width': 2, 'data': [1, 2], 'properties': [{'name': 'far', 'type': "
                        "'float', 'value': %s}]}";
    twotri_map *clean = load_text(tmj(2, 1, text(layer, "1e20")));
    assert_same_map(load_text(tmj(2, 1, text(layer, "100000000000000000000"))), clean);
    twotri_map_destroy(clean);
}

static void an_id_written_as_a_float_or_a_string_is_that_id(void **state) {
    (void)state;
    twotri_map *clean = load_text(tmj(3, 1, "{'data': [1, 2, 2147483651]}"));
    assert_same_map(load_text(tmj(3, 1, "{'data': [1.0, '2', 2.147483651e9]}")), clean);
    twotri_map_destroy(clean);
}

static void a_member_with_the_name_of_a_large_list_is_an_ordinary_list(void **state) {
    (void)state;
    const char *layer = "{'type': 'objectgroup', 'properties': [{'name': 'p', 'type': 'class', 'value': {'@': [1, 'a', "
                        "{'b': [2.5]}]}}]}";
    const char *const names[] = {"plain", "data", "gridTiles"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        twotri_map *map = load_text(tmj(1, 1, replaced(layer, "@", names[i])));
        assert_has_line(map_text(map), text("objects p:{ %s:[ 1 'a' { b:[ float(2.5) ] } ] }", names[i]));
        twotri_map_destroy(map);
    }
}

static void an_empty_or_built_in_tileset_takes_no_tiles_away(void **state) {
    (void)state;
    twotri_map *clean = load_text(tmx(1, 1, text(SHEET "%s", csv_layer("3"))));
    assert_same_map(load_text(tmx(1, 1, text(SHEET "<tileset firstgid='1' name='none'/>%s", csv_layer("3")))), clean);
    twotri_map_destroy(clean);
    twotri_map *rules =
        load_text(tmx(1, 1, text(SHEET "<tileset firstgid='9' source=':/automap-tiles.tsx'/>%s", csv_layer("3"))));
    assert_int_equal(twotri_map_tile(rules, 0, 0, 0), 3);
    assert_non_null(strstr(notes_text(rules, TWOTRI_NOTE_WARNING), ":/automap-tiles.tsx is built into Tiled"));
    twotri_map_destroy(rules);
}

static void formats_go_by_content_and_not_by_extension(void **state) {
    (void)state;
    struct files files = {0};
    struct bytes png = fixture("tiles.png");
    files_add(&files, "TILES.JPG", png.data, png.size);
    files_add_text(&files, "set.json", replaced(fixture("sheet.tsx").data, "tiles.png", "TILES.JPG"));
    files_add_text(&files, "MAP.LDTK", tmx(1, 1, text("<tileset source='set.json'/>%s", csv_layer("3"))));
    twotri_map *clean = load_text(tmx(1, 1, text("<tileset source='sheet.tsx'/>%s", csv_layer("3"))));
    assert_same_map(load_files(&files, "MAP.LDTK"), clean);
    twotri_map_destroy(clean);
}

static void a_reader_gets_plain_paths_from_each_files_own_folder(void **state) {
    (void)state;
    struct files files = {0};
    struct bytes png = fixture("tiles.png");
    files_add(&files, "../my s\xC3\xA9ts/img/t.png", png.data, png.size);
    files_add_text(&files, "../my s\xC3\xA9ts/t.tsx", replaced(fixture("sheet.tsx").data, "tiles.png", "./img//t.png"));
    files_add_text(&files, "maps/a.tmx", tmx(1, 1, "<tileset source='..\\..\\x\\..\\my s\xC3\xA9ts\\t.tsx'/>"));
    twotri_map *map = load_files(&files, ".\\maps/b/../a.tmx");
    assert_string_equal(notes_text(map, TWOTRI_NOTE_FILE),
                        "maps/a.tmx\n../my s\xC3\xA9ts/t.tsx\n../my s\xC3\xA9ts/img/t.png\n");
    twotri_map_destroy(map);
}

static void a_decimal_comma_locale_changes_nothing(void **state) {
    (void)state;
    const char *const paths[] = {"everything.tmx", "everything.tmj", "worlds.ldtk"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        twotri_map *clean = load_files(NULL, paths[i]);
        if (!setlocale(LC_NUMERIC, "de_DE.UTF-8") && !setlocale(LC_NUMERIC, "German")) {
            fail_test("the locale de_DE.UTF-8 is not installed");
        }
        assert_string_equal(localeconv()->decimal_point, ",");
        twotri_map *map = try_files(NULL, paths[i], NULL, NULL);
        setlocale(LC_NUMERIC, "C");
        assert_non_null(map);
        assert_same_map(map, clean);
        twotri_map_destroy(clean);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_byte_order_mark_crlf_and_leading_blank_lines_change_nothing),
        cmocka_unit_test(utf16_in_either_byte_order_changes_nothing),
        cmocka_unit_test(utf16_joins_a_pair_of_surrogates_and_refuses_half_of_one),
        cmocka_unit_test(latin1_is_read_under_each_of_its_names),
        cmocka_unit_test(loose_spelling_in_xml_changes_nothing),
        cmocka_unit_test(unknown_json_keys_at_every_level_change_nothing),
        cmocka_unit_test(json_keys_in_reverse_order_change_nothing),
        cmocka_unit_test(a_json_number_past_64_bits_is_a_float),
        cmocka_unit_test(an_id_written_as_a_float_or_a_string_is_that_id),
        cmocka_unit_test(a_member_with_the_name_of_a_large_list_is_an_ordinary_list),
        cmocka_unit_test(an_empty_or_built_in_tileset_takes_no_tiles_away),
        cmocka_unit_test(formats_go_by_content_and_not_by_extension),
        cmocka_unit_test(a_reader_gets_plain_paths_from_each_files_own_folder),
        cmocka_unit_test(a_decimal_comma_locale_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
