// Wang sets and terrains, in each form that Tiled has written.
#include "helpers.h"

static twotri_map *with_xml(const char *body) {
    return load_text(tmx(2, 2, replaced(SHEET, "</tileset>", text("%s</tileset>", body))));
}

static twotri_map *with_json(const char *members) {
    return load_text(replaced(tmj(2, 2, ""), json("'image':"), json(text("%s, 'image':", members))));
}

/// Destroys the map.
static void assert_set(twotri_map *map, const char *expected) {
    const twotri_wang_set *set = twotri_tileset_wang_set(twotri_map_tileset(map, 0, NULL), 0);
    assert_non_null(set);
    const char *words =
        text("%s %d%d%d%d", set->name, set->flip_x, set->flip_y, set->rotate, set->prefer_untransformed);
    for (size_t i = 0; i < set->color_count; i++) {
        words = text("%s %s*%g", words, set->colors[i].name, set->colors[i].probability);
    }
    for (size_t i = 0; i < set->tile_count; i++) {
        const twotri_wang_tile *tile = &set->tiles[i];
        assert_true(tile->has_probability);
        words = text("%s %u*%g=", words, tile->id, tile->probability);
        for (size_t part = 0; part < sizeof tile->colors; part++) {
            words = text("%s%d", words, tile->colors[part]);
        }
    }
    assert_string_equal(words, expected);
    twotri_map_destroy(map);
}

static const char xml_set[] =
    "<transformations hflip='1' vflip='0' rotate='1' preferuntransformed='1'/><tile id='3' probability='0'/>"
    "<wangsets><wangset name='Land' type='mixed' tile='-1'>"
    "<wangcolor name='sea' color='#0000ff' tile='-1' probability='0.5'/><wangcolor name='sand'/>"
    "<wangtile tileid='3' wangid='1,2,0,0,2,2,1,1'/><wangtile tileid='5' "
    "wangid='2,2,2,2,2,2,2,2'/></wangset></wangsets>";

static void a_set_reads_the_same_from_xml_and_json_and_its_type_masks_it(void **state) {
    (void)state;
    const char *expected = "Land 1011 sea*0.5 sand*1 3*0=12002211 5*1=22222222";
    assert_set(with_xml(xml_set), expected);
    assert_set(with_json("'transformations': {'hflip': true, 'rotate': true, 'preferuntransformed': true},"
                         "'tiles': [{'id': 3, 'probability': 0}], 'wangsets': [{'name': 'Land', 'type': 'mixed',"
                         "'colors': [{'name': 'sea', 'probability': 0.5}, {'name': 'sand'}], 'wangtiles': ["
                         "{'tileid': 3, 'wangid': [1,2,0,0,2,2,1,1]}, {'tileid': 5, 'wangid': [2,2,2,2,2,2,2,2]}]}]"),
               expected);
    assert_set(with_xml(replaced(xml_set, "mixed", "corner")), "Land 1011 sea*0.5 sand*1 3*0=02000201 5*1=02020202");
    assert_set(with_xml(replaced(xml_set, "mixed", "edge")), "Land 1011 sea*0.5 sand*1 3*0=10002010 5*1=20202020");
}

static void old_sets_number_edges_and_corners_apart(void **state) {
    (void)state;
    const char *expected = "Old 0000 road*1 path*1 sea*1 sand*2 4*1=23101014";
    assert_set(with_xml("<wangsets><wangset name='Old'><wangedgecolor name='road'/><wangedgecolor name='path'/>"
                        "<wangcornercolor name='sea'/><wangcornercolor name='sand' probability='2'/>"
                        "<wangtile tileid='4' wangid='0x21010112'/><wangtile tileid='4' wangid='0x1' hflip='1'/>"
                        "</wangset></wangsets>"),
               expected);
    assert_set(with_json("'wangsets': [{'name': 'Old', 'edgecolors': [{'name': 'road'}, {'name': 'path'}],"
                         "'cornercolors': [{'name': 'sea'}, {'name': 'sand', 'probability': 2}],"
                         "'wangtiles': [{'tileid': 4, 'hflip': false, 'wangid': [2,1,1,0,1,0,1,2]}]}]"),
               expected);
}

static void old_terrains_are_a_corner_set(void **state) {
    (void)state;
    const char *expected = "Terrains 0000 sea*1 sand*1 sky*1 2*0.25=02030001";
    assert_set(with_xml("<terraintypes><terrain name='sea'/><terrain name='sand'/><terrain name='sky'/></terraintypes>"
                        "<tile id='1'/><tile id='2' terrain='0,1,,2' probability='0.25'/>"),
               expected);
    assert_set(with_json("'terrains': [{'name': 'sea'}, {'name': 'sand'}, {'name': 'sky'}],"
                         "'tiles': {'2': {'terrain': [0, 1, -1, 2], 'probability': 0.25}}"),
               expected);
}

static void a_broken_or_missing_tile_is_left_out_and_the_map_still_loads(void **state) {
    (void)state;
    const char *broken[] = {"1,2,0,0,2,2,1,3", "1,2,0,0,2,2,1", "1,2,0,0,2,2,1,1,1",
                            "1,,0,0,2,2,1,1",  "sea",           "0x111111111"};
    for (size_t i = 0; i < COUNT_OF(broken); i++) {
        twotri_map *map = with_xml(replaced(xml_set, "1,2,0,0,2,2,1,1", broken[i]));
        assert_non_null(strstr(notes_text(map, TWOTRI_NOTE_WARNING), "\"Land\" leaves out 1 of its tiles"));
        assert_set(map, "Land 1011 sea*0.5 sand*1 5*1=22222222");
    }
    assert_set(with_xml(replaced(xml_set, "tileid='3'", "tileid='8'")), "Land 1011 sea*0.5 sand*1 5*1=22222222");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_set_reads_the_same_from_xml_and_json_and_its_type_masks_it),
        cmocka_unit_test(old_sets_number_edges_and_corners_apart),
        cmocka_unit_test(old_terrains_are_a_corner_set),
        cmocka_unit_test(a_broken_or_missing_tile_is_left_out_and_the_map_still_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
