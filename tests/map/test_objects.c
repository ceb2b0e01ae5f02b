// Objects, properties and the sprite queue.
#include "fixtures.h"

static int add_object_layer(twotri_map *map) {
    return add_layer(map, (twotri_layer_desc){.kind = TWOTRI_OBJECT_LAYER});
}

static void properties_are_copied_to_their_last_member(void **state) {
    char word[] = "gold";
    twotri_property member = {.name = word, .string = word};
    twotri_property items[] = {{.name = "count", .type = TWOTRI_PROPERTY_INT, .integer = INT64_MIN},
                               {.name = "loot", .type = TWOTRI_PROPERTY_CLASS, .members = {&member, 1}},
                               {.name = "count", .type = TWOTRI_PROPERTY_NULL}};
    int layer = add_layer(*state, (twotri_layer_desc){.name = word, .properties = {items, COUNT_OF(items)}});
    word[0] = 'm';
    member.string = items[1].name = NULL;

    twotri_properties stored = twotri_map_layer(*state, layer)->properties;
    assert_string_equal(twotri_map_layer(*state, layer)->name, "gold");
    assert_true(twotri_properties_find(stored, "count")->integer == INT64_MIN);
    assert_string_equal(twotri_properties_find(stored, "count")->string, "");
    assert_string_equal(twotri_properties_find(twotri_properties_find(stored, "loot")->members, "gold")->string,
                        "gold");
    assert_null(twotri_properties_find(stored, "gold"));
}

static void property_that_holds_itself_or_a_missing_array_is_refused(void **state) {
    twotri_property loop = {.name = "loop", .type = TWOTRI_PROPERTY_LIST};
    loop.members = (twotri_properties){&loop, 1};
    assert_refused(twotri_map_add_layer(*state, &(twotri_layer_desc){.properties = {&loop, 1}}, NULL, &error), "64");
    assert_refused(twotri_map_add_group(*state, &(twotri_group_desc){.properties = {NULL, 2}}, NULL, &error), "NULL");
}

static void object_is_copied_with_its_points_and_text(void **state) {
    int layer = add_object_layer(*state);
    twotri_point points[] = {{0, 0}, {3, 4}};
    char text[] = "hello";
    twotri_object object = {.id = 7, .shape = TWOTRI_SHAPE_POLYLINE, .points = points, .point_count = 2, .text = text};
    assert_succeeds(twotri_map_add_object(*state, layer, &object, &error));
    points[1].x = text[0] = 0;
    const twotri_object *stored = twotri_map_object(*state, layer, 0);
    assert_int_equal(stored->id, 7);
    assert_point(stored->points[1], 3, 4);
    assert_string_equal(stored->text, "hello");
    assert_string_equal(stored->name, "");
}

static void objects_can_be_replaced_by_their_own_copy_and_removed(void **state) {
    twotri_map *map = *state;
    int layer = add_object_layer(map);
    const char *names[] = {"a", "b", "c"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_succeeds(twotri_map_add_object(map, layer, &(twotri_object){.name = names[i]}, &error));
    }
    twotri_object moved = *twotri_map_object(map, layer, 2);
    moved.x = 50;
    assert_succeeds(twotri_map_set_object(map, layer, 2, &moved, &error));
    assert_succeeds(twotri_map_remove_object(map, layer, 0, &error));
    assert_int_equal(twotri_map_object_count(map, layer), 2);
    assert_string_equal(twotri_map_object(map, layer, 0)->name, "b");
    assert_string_equal(twotri_map_object(map, layer, 1)->name, "c");
    assert_close(twotri_map_object(map, layer, 1)->x, 50);
    assert_null(twotri_map_object(map, layer, 2));
}

static void refused_object_changes_nothing(void **state) {
    twotri_map *map = *state;
    int layer = add_object_layer(map);
    assert_succeeds(twotri_map_add_object(map, layer, &(twotri_object){.name = "kept"}, &error));
    const twotri_point nowhere = {NAN, 0};
    const twotri_object faults[] = {{.tile = TILE_COUNT + 1}, {.x = NAN},
                                    {.rotation = INFINITY},   {.transparency = -0.1},
                                    {.point_count = 3},       {.points = &nowhere, .point_count = 1}};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        assert_false(twotri_map_add_object(map, layer, &faults[i], NULL));
        assert_false(twotri_map_set_object(map, layer, 0, &faults[i], NULL));
    }
    assert_refused(twotri_map_add_object(map, 0, NULL, &error), "not an object layer");
    assert_refused(twotri_map_remove_object(map, layer, 1, &error), "no object 1");
    assert_int_equal(twotri_map_object_count(map, layer), 1);
    assert_string_equal(twotri_map_object(map, layer, 0)->name, "kept");
}

static twotri_sprites *make_queue(const twotri_map *map) {
    twotri_sprites *sprites = NULL;
    assert_succeeds(sprites = twotri_sprites_create(map, &error));
    return sprites;
}

static void queue_keeps_sprites_in_order_and_their_images_alive(void **state) {
    twotri_sprites *sprites = make_queue(*state);
    twotri_image *image = make_image(7, 5);
    assert_succeeds(twotri_sprites_add(sprites, &(twotri_sprite){.tile = 2, .y = 9}, &error));
    assert_succeeds(twotri_sprites_add(sprites, &(twotri_sprite){.image = image, .y = 1}, &error));
    twotri_image_destroy(image);
    assert_int_equal(twotri_sprites_count(sprites), 2);
    assert_int_equal(twotri_sprites_get(sprites, 0)->tile, 2);
    assert_int_equal(twotri_image_describe(twotri_sprites_get(sprites, 1)->image)->width, 7);
    twotri_sprites_clear(sprites);
    assert_null(twotri_sprites_get(sprites, 0));
    twotri_sprites_destroy(sprites);
}

static void refused_sprite_is_not_queued(void **state) {
    twotri_sprites *sprites = make_queue(*state);
    twotri_image *image = make_image(7, 5);
    int glow = add_layer(*state, (twotri_layer_desc){.blend = TWOTRI_BLEND_ADD});
    int sky = add_layer(*state, (twotri_layer_desc){.kind = TWOTRI_IMAGE_LAYER, .image = image});
    const struct {
        twotri_sprite sprite;
        const char *words;
    } faults[] = {
        {{.x = 1}, "a tile or an image"},
        {{.tile = 1, .image = image}, "a tile or an image"},
        {{.tile = TILE_COUNT + 1}, "tile 9"},
        {{.image = image, .source = {4, 0, 4, 4}}, "not inside"},
        {{.tile = 1, .y = NAN}, "not a number"},
        {{.tile = 1, .scale = {1, INFINITY}}, "not a number"},
        {{.tile = 1, .z = NAN}, "not a number"},
        {{.tile = 1, .transparency = NAN}, "transparency"},
        {{.tile = 1, .place = TWOTRI_SPRITE_ABOVE_LAYER, .layer = 9}, "no layer 9"},
        {{.tile = 1, .place = TWOTRI_SPRITE_IN_LAYER, .layer = glow}, "blend mode"},
        {{.tile = 1, .place = TWOTRI_SPRITE_IN_LAYER, .layer = sky}, "is an image layer"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        assert_refused(twotri_sprites_add(sprites, &faults[i].sprite, &error), faults[i].words);
    }
    assert_int_equal(twotri_sprites_count(sprites), 0);
    twotri_image_destroy(image);
    twotri_sprites_destroy(sprites);
}

static void layer_that_is_drawn_upwards_takes_sprites_above_it_but_not_in_it(void **state) {
    (void)state;
    twotri_map *map = make_map((twotri_map_desc){.render_order = TWOTRI_RIGHT_UP});
    twotri_sprites *sprites = make_queue(map);
    twotri_map_destroy(map);
    twotri_sprite sprite = {.tile = 1, .place = TWOTRI_SPRITE_ABOVE_LAYER};
    assert_succeeds(twotri_sprites_add(sprites, &sprite, &error));
    sprite.place = TWOTRI_SPRITE_IN_LAYER;
    assert_refused(twotri_sprites_add(sprites, &sprite, &error), "bottom up");
    twotri_sprites_destroy(sprites);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MAP_TEST(properties_are_copied_to_their_last_member),
        MAP_TEST(property_that_holds_itself_or_a_missing_array_is_refused),
        MAP_TEST(object_is_copied_with_its_points_and_text),
        MAP_TEST(objects_can_be_replaced_by_their_own_copy_and_removed),
        MAP_TEST(refused_object_changes_nothing),
        MAP_TEST(queue_keeps_sprites_in_order_and_their_images_alive),
        MAP_TEST(refused_sprite_is_not_queued),
        cmocka_unit_test(layer_that_is_drawn_upwards_takes_sprites_above_it_but_not_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
