// What Tiled's files mean.
#include "helpers.h"

static void assert_loads_as(const char *path, const char *lines) {
    twotri_map *map = load_files(NULL, path);
    assert_same_lines(map_text(map), lines);
    assert_string_equal(notes_text(map, TWOTRI_NOTE_WARNING), "");
    twotri_map_destroy(map);
}

static void assert_text_gives(const char *content, const char *line, const char *warnings) {
    twotri_map *map = load_text(content);
    assert_has_line(map_text(map), line);
    assert_string_equal(notes_text(map, TWOTRI_NOTE_WARNING), warnings);
    twotri_map_destroy(map);
}

static void xml_and_json_give_all_that_the_file_says(void **state) {
    (void)state;
    const char *lines =
        "orthogonal class=Cave 3x2 of 2x2 order=3 origin=1.5,-2 rgba(16,32,48,128)\n"
        "properties title:'Caf\xC3\xA9' story:'one\ntwo' seed:-9007199254740993 gravity:float(0.95) dark:true "
        "fog:rgba(255,128,0,64) music:file(../a.ogg) boss:object(7,) side:Side'North' door:Door{ keys:2 } "
        "loot:[ 3 [ 'gem' ] ]\n"
        "tileset 'sheet' class=Terrain first=1 tiles=8 size=2,2\n"
        "tile 1 class=Wall solid:true\n"
        "polyline id=1 at=0,1 (0,0) (2,0)\n"
        "tileset 'things' first=100 tiles=2 size=8,4 offset=1,-1 alignment=5 fit aspect\n"
        "tile 2 source=0,0,8x4 class=Whole\n"
        "tile 10 source=2,0,4x2 frame=2,50 frame=10,70\n"
        "group 'outer' transparency=0.5 tint=rgba(255,128,64,255) offset=1.5,0 lag=0.75,0\n"
        "group 'inner' parent=1 hidden\n"
        "tiles 'ground' class=Floor\n"
        "cells 0,0=1 1,0=2 2,0=3 0,1=4 1,1=5 2,1=6\n"
        "tiles 'roof' group=2 blend=2\n"
        "cells 1,0=2 0,1=80000001 2,1=66\n"
        "image 'sky' group=1 offset=0,3 wrap=1,0 pictured\n"
        "objects 'actors' by-index\n"
        "rectangle 'zone' class=Area id=1 at=1,2 size=3,4 rotation=1.5708\n"
        "ellipse id=2 size=2,1\n"
        "capsule id=3 size=2,1\n"
        "point id=4 at=5,0\n"
        "polygon id=5 (0,0) (2.5,-1) (1,3)\n"
        "text id=6 hidden Hello\n"
        "rectangle class=Wall id=7 at=1,3 size=4,2 transparency=0.75 tile=0x40000002 solid:true\n"
        "rectangle 'chest' class=Box id=8 at=2,2 size=6,3 tile=0x80000004 gold:50 locked:true\n";
    assert_loads_as("everything.tmx", lines);
    assert_loads_as("everything.tmj", lines);
}

static void the_files_that_were_read_are_listed_once(void **state) {
    (void)state;
    twotri_map *map = load_files(NULL, "everything.tmx");
    assert_string_equal(notes_text(map, TWOTRI_NOTE_FILE), "everything.tmx\nsheet.tsj\ntiles.png\nchest.tj\n");
    twotri_map_destroy(map);
}

static void old_xml_keeps_cells_that_lie_off_the_map(void **state) {
    (void)state;
    assert_loads_as("old.tmx", "isometric 2x2 of 4x2 infinite\nproperties\n"
                               "tileset 'inside' first=1 tiles=8 size=2,2\ntile 0 first:'yes'\n"
                               "tiles 'shifted'\ncells 1,-1=2 2,0=3\n"
                               "image 'photo' offset=3,4 pictured\nimage 'blank'\n");
    twotri_map *map = load_text(tmx(2, 1, SHEET "<layer x='1'><data encoding='csv'>2,3</data></layer>"));
    struct picture picture = paint_canvas(map);
    assert_int_equal(picture.width, 4);
    assert_pixel(&picture, 1, 0, CLEAR);
    assert_pixel(&picture, 2, 0, RED);
    picture_destroy(&picture);
    twotri_map_destroy(map);
}

static void old_json_keeps_tiles_and_properties_in_objects(void **state) {
    (void)state;
    assert_loads_as("old.json", "staggered 2x1 of 4x2 stagger-x even\n"
                                "properties lives:3 speed:float(2) tone:rgba(16,32,48,255)\n"
                                "tileset 'old' first=1 tiles=8 size=2,2\ntile 3 depth:4 frame=1,10\ntile 5 note:'hot'\n"
                                "tiles 'only'\ncells 0,0=4 1,0=6\n");
}

static void far_chunks_of_an_infinite_map_cost_only_themselves(void **state) {
    (void)state;
    twotri_map *map = load_files(NULL, "infinite.tmx");
    assert_has_line(map_text(map), "hexagonal 10x10 of 4x4 infinite side=2");
    assert_has_line(map_text(map), "cells -16,-16=20000002 -15,-15=10000003 100000,2=4");
    assert_int_equal(twotri_map_chunks(map, 0, NULL, 0), 2);
    assert_in_range(twotri_map_memory(map).map_bytes, 1, 16384);
    twotri_rect box = twotri_map_cell_box(map, 0, (twotri_cell){100000, 2});
    twotri_view view = {.width = 2, .height = 2, .center_x = box.x + 1, .center_y = box.y + box.height - 1};
    struct picture picture = picture_paint(map, &view, CLEAR);
    assert_pixel(&picture, 0, 0, BLUE);
    picture_destroy(&picture);
    twotri_map_destroy(map);

    map = load_files(NULL, "oblique.tmj");
    assert_has_line(map_text(map), "oblique 4x4 of 2x2 infinite skew=1,-1");
    assert_has_line(map_text(map), "cells -1,-1=1 0,-1=2 -1,0=3 0,0=4");
    twotri_map_destroy(map);
}

static void an_id_in_a_gap_is_empty_and_one_warning_counts_them(void **state) {
    (void)state;
    const char *tile = "<image source='tiles.png'/></tile>";
    const char *sets = text("<tileset firstgid='1'><tile id='2'>%s<tile id='3'>%s<tile id='10'>%s</tileset>%s", tile,
                            tile, tile, replaced(SHEET, "'1'", "'100'"));
    const char *object = "<objectgroup><object gid='999'/></objectgroup>";
    twotri_map *map = load_text(tmx(4, 1, text("%s%s%s", sets, csv_layer("11,100,5,108"), object)));
    assert_has_line(map_text(map), "cells 0,0=b 1,0=64");
    uint32_t id = 0;
    assert_ptr_equal(twotri_map_find_tile(map, 11, &id), twotri_map_tileset(map, 0, NULL));
    assert_int_equal(id, 10);
    assert_int_equal(twotri_map_object(map, 1, 0)->tile, 0);
    assert_string_equal(notes_text(map, TWOTRI_NOTE_WARNING), "a.map:2: layer \"ground\": 3 tiles are in no tileset "
                                                              "and drawn as empty; the first is id 5 at (2, 0)\n");
    twotri_map_destroy(map);
}

static void a_templates_tileset_joins_the_map_without_claiming_unknown_ids(void **state) {
    (void)state;
    const char *object = "<objectgroup><object template='chest.tx' name='mine'/></objectgroup>";
    twotri_map *map = load_text(tmx(1, 1, text("%s%s%s", SHEET, object, csv_layer("9"))));
    assert_has_line(map_text(map), "tileset 'sheet' class=Terrain first=9 tiles=8 size=2,2");
    assert_has_line(map_text(map), "rectangle 'mine' class=Box size=2,3 tile=0x8000000c gold:1 locked:true");
    assert_int_equal(twotri_map_tile(map, 1, 0, 0), 0);
    twotri_map_destroy(map);
}

static void an_instances_own_tile_is_one_of_the_maps(void **state) {
    (void)state;
    assert_text_gives(tmx(1, 1, SHEET "<objectgroup><object template='chest.tx' gid='2'/></objectgroup>"),
                      "rectangle 'chest' class=Box size=2,3 tile=0x2 gold:1 locked:true", "");
}

static void overlapping_id_ranges_go_to_the_later_tileset(void **state) {
    (void)state;
    const char *empty = "<tileset firstgid='1' name='nothing'/>";
    const char *later = replaced(replaced(SHEET, "'1'", "'3'"), "'set'", "'later'");
    twotri_map *map = load_text(tmx(1, 1, text("%s%s%s", empty, SHEET, later)));
    assert_string_equal(twotri_tileset_describe(twotri_map_find_tile(map, 2, NULL))->name, "set");
    assert_string_equal(twotri_tileset_describe(twotri_map_find_tile(map, 3, NULL))->name, "later");
    twotri_map_destroy(map);
}

static void a_colour_key_affects_only_the_image_that_names_it(void **state) {
    (void)state;
    const char *keyed = replaced(replaced(SHEET, "'1'", "'9'"), "/>", " trans='FF0000'/>");
    twotri_map *map = load_text(tmx(2, 1, text("%s%s%s", SHEET, keyed, csv_layer("2,10"))));
    struct picture picture = paint_canvas(map);
    assert_pixel(&picture, 0, 0, RED);
    assert_pixel(&picture, 2, 0, CLEAR);
    picture_destroy(&picture);
    twotri_map_destroy(map);
}

static void a_collections_colour_key_is_ignored_as_in_the_editor(void **state) {
    (void)state;
    const char *set =
        "<tileset><tile x='2' width='2' height='2'><image source='tiles.png' trans='ff0000'/></tile></tileset>";
    twotri_map *map = load_text(tmx(1, 1, text("%s%s", set, csv_layer("1"))));
    struct picture picture = paint_canvas(map);
    assert_pixel(&picture, 0, 0, RED);
    picture_destroy(&picture);
    twotri_map_destroy(map);
}

static void an_old_animation_in_properties_is_played(void **state) {
    (void)state;
    const char *tile = "<tile><properties><property name='animation-frame0' value='3'/>"
                       "<property name='animation-delay0' value='25'/></properties></tile></tileset>";
    assert_text_gives(tmx(1, 1, replaced(SHEET, "</tileset>", tile)),
                      "tile 0 animation-frame0:'3' animation-delay0:'25' frame=3,250", "");
}

static void a_tint_without_its_hash_is_ignored(void **state) {
    (void)state;
    assert_text_gives(tmx(1, 1, "<layer name='a' tintcolor='ff0000'/>"), "tiles 'a'", "");
}

static void every_blend_mode_is_read_by_its_name(void **state) {
    (void)state;
    static const struct {
        const char *name;
        twotri_blend blend;
    } modes[] = {
        {"add", TWOTRI_BLEND_ADD},
        {"multiply", TWOTRI_BLEND_MULTIPLY},
        {"screen", TWOTRI_BLEND_SCREEN},
        {"overlay", TWOTRI_BLEND_OVERLAY},
        {"darken", TWOTRI_BLEND_DARKEN},
        {"lighten", TWOTRI_BLEND_LIGHTEN},
        {"color-dodge", TWOTRI_BLEND_COLOR_DODGE},
        {"color-burn", TWOTRI_BLEND_COLOR_BURN},
        {"hard-light", TWOTRI_BLEND_HARD_LIGHT},
        {"soft-light", TWOTRI_BLEND_SOFT_LIGHT},
        {"difference", TWOTRI_BLEND_DIFFERENCE},
        {"exclusion", TWOTRI_BLEND_EXCLUSION},
    };
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        assert_text_gives(tmx(1, 1, text("<layer mode='%s'/>", modes[i].name)),
                          text("tiles blend=%d", (int)modes[i].blend), "");
        assert_text_gives(tmj(1, 1, text("{'type': 'imagelayer', 'mode': '%s'}", modes[i].name)),
                          text("image blend=%d", (int)modes[i].blend), "");
    }
}

static void what_cannot_be_drawn_gives_a_warning(void **state) {
    (void)state;
    assert_text_gives(tmx(1, 1, "<layer name='a' mode='hue'/>"), "tiles 'a'",
                      "a.map:2: layer \"a\": the blend mode \"hue\" is drawn as normal\n");
    assert_text_gives(tmx(1, 1, "<objectgroup name='a'><object><text>Hi</text></object></objectgroup>"), "text Hi",
                      "a.map:2: layer \"a\": text objects are not drawn (1 in the map)\n");
    assert_text_gives(tmj(1, 1, "{'type': 'mesh', 'name': 'a'}"), "orthogonal 1x1 of 2x2",
                      "a.map: layer \"a\": a layer of type \"mesh\" is not drawn\n");
    const char *frames =
        "<tile><animation><frame tileid='8' duration='1'/><frame tileid='1' duration='2'/></animation>";
    assert_text_gives(tmx(1, 1, replaced(SHEET, "</tileset>", text("%s</tile></tileset>", frames))), "tile 0 frame=1,2",
                      "a.map:2: tileset \"set\": the animation of tile 0 leaves out 1 of its frames, whose tiles do "
                      "not exist\n");
    assert_text_gives(
        tmx(1, 1, "<tileset><tile x='6' width='9' height='1'><image source='tiles.png'/></tile></tileset>"),
        "tile 0 source=6,0,2x1", "a.map:2: tileset \"\": tile 0 runs past its image, and is cut to it\n");
}

static void a_property_that_is_not_of_its_type_is_kept_as_text(void **state) {
    (void)state;
    assert_text_gives(tmx(1, 1, "<properties><property name='a' type='float' value='nan'/></properties>"),
                      "properties a:'nan'",
                      "a.map:1: property \"a\" is not a valid float, and is kept as it was written\n");
}

static void a_flood_of_warnings_is_cut_short_but_still_counts_unknown_ids(void **state) {
    (void)state;
    twotri_map *map = load_text(tmx(1, 1, text("%s%s", repeated("<layer mode='odd'/>", 500), csv_layer("1"))));
    assert_string_equal(twotri_map_note(map, TWOTRI_NOTE_WARNING, 100),
                        "there are more warnings, which are not listed");
    assert_non_null(strstr(twotri_map_note(map, TWOTRI_NOTE_WARNING, 101), "1 tile is in no tileset"));
    assert_null(twotri_map_note(map, TWOTRI_NOTE_WARNING, 102));
    twotri_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(xml_and_json_give_all_that_the_file_says),
        cmocka_unit_test(the_files_that_were_read_are_listed_once),
        cmocka_unit_test(old_xml_keeps_cells_that_lie_off_the_map),
        cmocka_unit_test(old_json_keeps_tiles_and_properties_in_objects),
        cmocka_unit_test(far_chunks_of_an_infinite_map_cost_only_themselves),
        cmocka_unit_test(an_id_in_a_gap_is_empty_and_one_warning_counts_them),
        cmocka_unit_test(a_templates_tileset_joins_the_map_without_claiming_unknown_ids),
        cmocka_unit_test(an_instances_own_tile_is_one_of_the_maps),
        cmocka_unit_test(overlapping_id_ranges_go_to_the_later_tileset),
        cmocka_unit_test(a_colour_key_affects_only_the_image_that_names_it),
        cmocka_unit_test(a_collections_colour_key_is_ignored_as_in_the_editor),
        cmocka_unit_test(an_old_animation_in_properties_is_played),
        cmocka_unit_test(a_tint_without_its_hash_is_ignored),
        cmocka_unit_test(every_blend_mode_is_read_by_its_name),
        cmocka_unit_test(what_cannot_be_drawn_gives_a_warning),
        cmocka_unit_test(a_property_that_is_not_of_its_type_is_kept_as_text),
        cmocka_unit_test(a_flood_of_warnings_is_cut_short_but_still_counts_unknown_ids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
