// Finding objects and layers without visiting them all.
#include "fixtures.h"
#include "map/geometry/placement.h"
#include "map/layers/bounds.h"
#include "map/layers/layer_list.h"
#include "map/objects/find.h"
#include "support/random.h"

enum { OBJECTS = 1, COLLECTION_TILE = 100 };

static void set_collection_tile(twotri_map *map, int32_t width, int32_t height) {
    twotri_image *image = make_image(width, height);
    assert_succeeds(
        twotri_tileset_set_tile(twotri_map_tileset(map, 1, NULL), 0, &(twotri_tile_desc){.image = image}, &error));
    twotri_image_destroy(image);
}

static twotri_map *make_object_map(twotri_map_desc desc, twotri_tileset_desc collection) {
    twotri_map *map = make_map(desc);
    add_layer(map, (twotri_layer_desc){.kind = TWOTRI_OBJECT_LAYER});
    give_tileset(map, twotri_tileset_create(&collection, NULL), COLLECTION_TILE);
    set_collection_tile(map, 20, 30);
    return map;
}

static twotri_object random_object(struct random *random) {
    static const double sides[] = {0, 0, 0, 5, 16, 40, 130, 700, -25};
    int32_t kinds = (int32_t)COUNT_OF(sides) - random_chance(random, 98);
    twotri_tile tile = random_chance(random, 50) ? 1 : COLLECTION_TILE;
    tile |= random_bits(random) << 29;
    twotri_object object = {.tile = random_chance(random, 90) ? tile : 0};
    object.x = random_int(random, 0, 6000) - 3000.5;
    object.y = random_int(random, 0, 60) * 100;
    object.width = sides[random_int(random, 0, kinds - 1)];
    object.height = sides[random_int(random, 0, kinds - 1)];
    object.rotation = random_chance(random, 66) ? 0 : random_int(random, 0, 360) * PI / 180;
    object.hidden = random_chance(random, 10);
    return object;
}

static struct box covered_by(const twotri_map *map, const twotri_object *object) {
    uint32_t id = 0;
    const twotri_tileset *tileset = twotri_map_find_tile(map, object->tile, &id);
    if (!tileset || object->hidden) {
        return (struct box){0};
    }
    twotri_area size = tti_tile_subimage(tileset, id).source;
    twotri_point anchor = tti_object_anchor(map, (twotri_point){object->x, object->y});
    struct affine placement = affine_moved(tti_place_object(map, tileset, size, object), anchor.x, anchor.y);
    return affine_bounds(placement, size.width, size.height);
}

/// Holds the search to a visit of every object. Returns how many of them touch the pixels.
static size_t check_search(const twotri_map *map, struct box pixels) {
    const struct layer *layer = tti_layer_find(map, OBJECTS);
    struct heap heap = {0};
    sort_list found = {0};
    assert_true(tti_objects_in(&heap, map, layer, pixels, &found));
    bool *listed = check_calloc(layer->objects.count + 1, sizeof *listed);
    const twotri_object *previous = NULL;
    for (size_t i = 0; i < found.count; i++) {
        size_t index = tti_object_index(&layer->objects, found.items[i].index);
        const twotri_object *object = layer_object(layer, found.items[i].index);
        assert_ptr_equal(object, twotri_map_object(map, OBJECTS, index));
        assert_true(object->tile && !object->hidden);
        assert_true(!previous || previous->y < object->y || (previous->y == object->y && previous < object));
        listed[index] = true;
        previous = object;
    }
    size_t touching = 0;
    for (size_t i = 0; i < layer->objects.count; i++) {
        struct box covered = covered_by(map, twotri_map_object(map, OBJECTS, i));
        bool touches = !box_is_empty(box_intersection(covered, pixels));
        assert_true(listed[i] || !touches);
        assert_true(box_is_empty(covered) || box_contains(tti_layer_bounds(map, layer), covered));
        touching += touches;
    }
    free(listed);
    heap_free(&heap, found.items);
    return touching;
}

static void edit_at_random(twotri_map *map, struct random *random) {
    twotri_object object = random_object(random);
    size_t index = (size_t)random_int(random, 0, (int32_t)twotri_map_object_count(map, OBJECTS) - 1);
    assert_succeeds(random_chance(random, 50) ? twotri_map_remove_object(map, OBJECTS, index, &error)
                                              : twotri_map_set_object(map, OBJECTS, index, &object, &error));
}

static void search_misses_no_object_on_any_grid_while_objects_and_tiles_change(void **state) {
    (void)state;
    struct random random = {7};
    for (size_t grid = 0; grid < grid_count; grid++) {
        twotri_tileset_desc collection = {.keep_aspect = grid % 2, .offset_x = (int32_t)(grid % 3) * 40};
        collection.object_alignment = (twotri_alignment)(grid % 10);
        twotri_map *map = make_object_map(*all_grids[grid], collection);
        for (int i = 0; i < 1500; i++) {
            twotri_object object = random_object(&random);
            assert_succeeds(twotri_map_add_object(map, OBJECTS, &object, &error));
        }
        size_t touching = 0;
        for (int round = 0; round < 20; round++) {
            for (int i = 0; i < 100; i++) {
                edit_at_random(map, &random);
            }
            set_collection_tile(map, round < 12 ? 20 : 300, round < 16 ? 30 : 2);
            int32_t x = random_int(&random, 0, 4000) - 2000, y = random_int(&random, 0, 4000);
            touching += check_search(map, box_grown(box_at(x, y), round % 5 ? 100 : 4000));
        }
        assert_true(touching > 500);
        twotri_map_destroy(map);
    }
}

static void search_and_its_hash_table_hold_only_what_is_near(void **state) {
    (void)state;
    twotri_map *map = make_object_map((twotri_map_desc){0}, (twotri_tileset_desc){0});
    set_collection_tile(map, 2000, 2000); // No object uses it, so it must not widen the search.
    for (int y = 0; y < 100; y++) {
        for (int x = 0; x < 200; x++) {
            twotri_object object = {.x = x * 128, .y = y * 128, .tile = 1};
            assert_succeeds(twotri_map_add_object(map, OBJECTS, &object, &error));
        }
    }
    const struct layer *layer = tti_layer_find(map, OBJECTS);
    struct heap heap = {0};
    sort_list found = {0};
    assert_true(tti_objects_in(&heap, map, layer, (struct box){1280, 1280, 1280 + 300, 1280 + 200}, &found));
    assert_int_equal(found.count, 3 * 2);
    heap_free(&heap, found.items);
    for (size_t i = 0; i < layer->objects.bucket_count; i++) {
        size_t length = 0;
        for (const struct link *link = layer->objects.buckets[i]; link; link = link->next) {
            length++;
        }
        assert_true(length < 10);
    }
    twotri_map_destroy(map);
}

static void removing_an_object_moves_no_other_until_half_are_gone(void **state) {
    (void)state;
    twotri_map *map = make_object_map((twotri_map_desc){0}, (twotri_tileset_desc){0});
    for (int32_t id = 0; id < 1000; id++) {
        assert_succeeds(twotri_map_add_object(map, OBJECTS, &(twotri_object){.id = id}, &error));
    }
    const twotri_object *last = twotri_map_object(map, OBJECTS, 999);
    for (size_t i = 0; i < 500; i++) {
        assert_succeeds(twotri_map_remove_object(map, OBJECTS, i, &error));
    }
    assert_ptr_equal(twotri_map_object(map, OBJECTS, 499), last);
    for (size_t i = 0; i < 500; i++) {
        assert_int_equal(twotri_map_object(map, OBJECTS, i)->id, 2 * i + 1);
    }
    twotri_map_destroy(map);
}

static void objects_that_come_and_go_keep_their_order_in_bounded_memory(void **state) {
    (void)state;
    enum { KEPT = 37 };
    twotri_map *map = make_object_map((twotri_map_desc){0}, (twotri_tileset_desc){0});
    int32_t ids[KEPT + 1];
    struct random random = {3};
    size_t count = 0, settled = 0;
    for (int32_t id = 0; id < 3000; id++) {
        assert_succeeds(twotri_map_add_object(map, OBJECTS, &(twotri_object){.id = id, .tile = 1}, &error));
        ids[count++] = id;
        if (count > KEPT) {
            size_t index = (size_t)random_int(&random, 0, KEPT);
            assert_succeeds(twotri_map_remove_object(map, OBJECTS, index, &error));
            memmove(ids + index, ids + index + 1, (--count - index) * sizeof *ids);
        }
        for (size_t i = 0; i < count; i++) {
            assert_int_equal(twotri_map_object(map, OBJECTS, i)->id, ids[i]);
        }
        settled = id == 200 ? twotri_map_memory(map).map_bytes : settled;
    }
    assert_int_equal(twotri_map_memory(map).map_bytes, settled);
    twotri_map_destroy(map);
}

static void bounds_of_a_tile_layer_hold_its_tiles_however_turned_and_raised(void **state) {
    (void)state;
    for (size_t grid = 0; grid < grid_count; grid++) {
        twotri_map_desc desc = *all_grids[grid];
        desc.elevation_step = 9;
        twotri_map *map = make_object_map(desc, (twotri_tileset_desc){.fit_to_cell = grid % 2, .offset_y = -30});
        const struct layer *layer = tti_layer_find(map, 0);
        assert_true(box_is_empty(tti_layer_bounds(map, layer)));
        assert_succeeds(twotri_map_set_block(map, 0, (twotri_block){50, -7, 100, COLLECTION_TILE}, &error));
        set_collection_tile(map, 200, 3);
        struct xy anchor = tti_grid_anchor(&layer->grid, 50, -7);
        struct box reach = tti_tile_reach(&layer->grid, twotri_map_tileset(map, 1, NULL), (twotri_area){0, 0, 200, 3},
                                          ~TWOTRI_TILE_ID_MASK);
        assert_true(box_contains(tti_layer_bounds(map, layer), box_moved(reach, anchor.x, anchor.y - 900)));
        assert_true(box_width(tti_layer_bounds(map, layer)) < 3000);
        twotri_map_destroy(map);
    }
}

static void layers_are_found_by_name_after_renames_moves_and_removals(void **state) {
    twotri_map *map = *state;
    char name[16];
    for (int i = 1; i <= 300; i++) {
        (void)snprintf(name, sizeof name, "level %d", i % 100);
        add_layer(map, (twotri_layer_desc){.name = name});
    }
    assert_int_equal(twotri_map_find_layer(map, "level 7"), 7);
    assert_succeeds(twotri_map_move_layer(map, 207, 0, &error));
    assert_int_equal(twotri_map_find_layer(map, "level 7"), 207);
    assert_succeeds(twotri_map_set_layer(map, 207, &(twotri_layer_desc){.name = "cellar"}, &error));
    assert_succeeds(twotri_map_remove_layer(map, 7, &error));
    assert_int_equal(twotri_map_find_layer(map, "level 7"), 107);
    assert_int_equal(twotri_map_find_layer(map, "cellar"), 207);
    assert_int_equal(twotri_map_find_layer(map, "level 100"), TWOTRI_NO_LAYER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(search_misses_no_object_on_any_grid_while_objects_and_tiles_change),
        cmocka_unit_test(search_and_its_hash_table_hold_only_what_is_near),
        cmocka_unit_test(removing_an_object_moves_no_other_until_half_are_gone),
        cmocka_unit_test(objects_that_come_and_go_keep_their_order_in_bounded_memory),
        cmocka_unit_test(bounds_of_a_tile_layer_hold_its_tiles_however_turned_and_raised),
        MAP_TEST(layers_are_found_by_name_after_renames_moves_and_removals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
