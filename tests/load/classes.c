// What Tiled's objects and properties inherit: from templates, tiles and the project's classes.
#include "helpers.h"

static twotri_map *try_project(const char *project, const char *content, twotri_error *error) {
    struct files files = {0};
    files_add_text(&files, "kit/p", project);
    files_add_text(&files, "maps/a", content);
    files_add(&files, "maps/tiles.png", fixture("tiles.png").data, fixture("tiles.png").size);
    return try_files(&files, "maps/a", &(twotri_load_options){.tiled_project = "kit/p"}, error);
}

static twotri_map *load_with_project(const char *content) {
    twotri_map *map = NULL;
    assert_succeeds(map = try_project(fixture("game.tiled-project").data, content, &error));
    return map;
}

static const twotri_property *find(twotri_properties properties, const char *name) {
    const twotri_property *property = twotri_properties_find(properties, name);
    assert_non_null(property);
    return property;
}

static void an_object_has_its_templates_properties_over_its_tiles(void **state) {
    (void)state;
    struct files files = {0};
    files_add_text(&files, "kit/a.tx",
                   "<template><object><properties><property name='b' value='template'/><property name='c' "
                   "value='template'/><property name='d' type='file' value='a.wav'/></properties></object></template>");
    const char *tile = "<tile type='chest'><properties><property name='a' value='tile'/><property name='b' "
                       "value='tile'/></properties></tile><image";
    const char *object = "<object gid='1' template='../kit/a.tx'><properties><property name='c' type='file' "
                         "value='a.wav'/></properties></object>";
    files_add_text(&files, "maps/a",
                   tmx(1, 1,
                       text("%s<objectgroup>%s</objectgroup>",
                            replaced(replaced(SHEET, "<image", tile), "tiles.png", "../tiles.png"), object)));
    twotri_map *map = load_files(&files, "maps/a");
    assert_has_line(map_text(map), "rectangle class=chest tile=0x1 b:'template' c:file(a.wav) d:file(a.wav) a:'tile'");
    twotri_properties properties = twotri_map_object(map, 0, 0)->properties;
    assert_string_equal(find(properties, "a")->path, "");
    assert_string_equal(find(properties, "c")->path, "maps/a.wav");
    assert_string_equal(find(properties, "d")->path, "kit/a.wav");
    twotri_map_destroy(map);
}

static void a_class_gives_its_defaults_to_all_that_may_have_it(void **state) {
    (void)state;
    const char *set = replaced(replaced(SHEET, "<image", "<tile type='Wall'/><image"), "name=", "class='Place' name=");
    const char *body = text(
        "%s<group class='Wall'/><objectgroup class='Box'><object gid='1'/><object gid='1' type='Box'/></objectgroup>",
        set);
    twotri_map *map = load_with_project(replaced(tmx(1, 1, body), "<map", "<map class='Place'"));
    assert_same_lines(map_text(map),
                      "orthogonal class=Place 1x1 of 2x2\nproperties wind:Side'East'\n"
                      "tileset 'set' class=Place first=1 tiles=8 size=2,2 wind:Side'East'\ntile 0 class=Wall gold:9\n"
                      "group class=Wall gold:9\nobjects class=Box\nrectangle class=Wall tile=0x1 gold:9\n"
                      "rectangle class=Box tile=0x1 door:Door{ open:Sides5 paint:rgba(0,0,255,255) "
                      "sound:file(creak.wav) speed:float(3) } gold:1\n");
    const twotri_property *door = find(twotri_map_object(map, 0, 1)->properties, "door");
    assert_true(door->is_default);
    assert_string_equal(find(door->members, "sound")->path, "kit/creak.wav");
    assert_string_equal(find(door->members, "open")->string, "North,South");
    assert_has_line(notes_text(map, TWOTRI_NOTE_FILE), "kit/p");
    twotri_map_destroy(map);
}

static void the_members_of_a_json_property_get_their_types_and_defaults(void **state) {
    (void)state;
    twotri_map *map =
        load_with_project(tmj(1, 1,
                              "{'type': 'group', 'properties': [{'name': 'a', 'type': 'class', 'propertytype': 'Box', "
                              "'value': {'door': {'sound': 'b.wav', 'paint': '#ff00ff00'}}}]}"));
    assert_has_line(
        map_text(map),
        "group a:Box{ door:Door{ open:Sides5 paint:rgba(0,255,0,255) sound:file(b.wav) speed:float(3) } gold:1 }");
    const twotri_property *sound =
        find(find(find(twotri_map_group(map, 1)->properties, "a")->members, "door")->members, "sound");
    assert_string_equal(sound->path, "maps/b.wav");
    assert_false(sound->is_default);
    twotri_map_destroy(map);
}

static const char *look(const twotri_map *map, int layer, size_t index) {
    const twotri_object *object = twotri_map_object(map, layer, index);
    return text("%d,%d,%d fill=%d text=%g,%d,%d", object->color.r, object->color.g, object->color.b, object->fill.a,
                object->text_size, (int)object->text_alignment, object->text_wraps);
}

static void an_object_has_the_colour_of_its_text_class_or_layer(void **state) {
    (void)state;
    twotri_map *map = load_with_project(
        tmx(1, 1,
            "<objectgroup color='#010203'><object/><object type='Box'/><object type='Box'><text color='#040506' "
            "pixelsize='9' wrap='1' halign='right' "
            "valign='center'/></object></objectgroup><objectgroup><object/><object><text/></object></objectgroup>"));
    assert_string_equal(look(map, 0, 0), "1,2,3 fill=50 text=0,0,0");
    assert_string_equal(look(map, 0, 1), "16,32,48 fill=0 text=0,0,0");
    assert_string_equal(look(map, 0, 2), text("4,5,6 fill=0 text=9,%d,1", TWOTRI_ALIGN_RIGHT));
    assert_string_equal(look(map, 1, 0), "160,160,164 fill=50 text=0,0,0");
    assert_string_equal(look(map, 1, 1), text("0,0,0 fill=0 text=16,%d,0", TWOTRI_ALIGN_TOP_LEFT));
    twotri_map_destroy(map);
}

static void a_broken_project_is_refused_with_the_cause(void **state) {
    (void)state;
    const char *map = tmx(1, 1, "");
    assert_fails(try_project(map, map, &error), TWOTRI_ERROR_FORMAT, "kit/p:1: this is not a Tiled project");
    assert_fails(try_text(map, &(twotri_load_options){.tiled_project = "gone"}, &error), TWOTRI_ERROR_FILE,
                 "gone: cannot read the file");
    const char *cycle =
        replaced(fixture("game.tiled-project").data, "\"propertyType\": \"Door\"", "\"propertyType\": \"Box\"");
    assert_fails(try_project(cycle, map, &error), TWOTRI_ERROR_FORMAT, "kit/p: class \"Box\": a class contains itself");
    const char *types = "{'name': 'c0'}";
    for (int i = 0; i < 30; i++) {
        const char *member = text("{'name': 'a', 'type': 'class', 'propertyType': 'c%d'}", i);
        types = text("%s, {'name': 'c%d', 'members': [%s, %s]}", types, i + 1, member, replaced(member, "'a'", "'b'"));
    }
    assert_fails(try_project(json(text("{'propertyTypes': [%s]}", types)), map, &error), TWOTRI_ERROR_LIMIT,
                 "past the memory_bytes limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_object_has_its_templates_properties_over_its_tiles),
        cmocka_unit_test(a_class_gives_its_defaults_to_all_that_may_have_it),
        cmocka_unit_test(the_members_of_a_json_property_get_their_types_and_defaults),
        cmocka_unit_test(an_object_has_the_colour_of_its_text_class_or_layer),
        cmocka_unit_test(a_broken_project_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
