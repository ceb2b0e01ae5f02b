// How much a map allocates, and what happens when it cannot.
#include "fixtures.h"
#include "support/counting_allocator.h"

static size_t bytes_of(const twotri_map *map) {
    return twotri_map_memory(map).map_bytes;
}

static void dense_layer_takes_under_five_bytes_a_cell_and_says_so(void **state) {
    (void)state;
    enum { SIDE = 1024 };
    struct allocations allocations = {0};
    twotri_map *map =
        make_map((twotri_map_desc){.width = SIDE, .height = SIDE, .allocator = counting_allocator(&allocations)});
    assert_succeeds(twotri_map_fill(map, 0, (twotri_area){0, 0, SIDE, SIDE}, 1, &error));
    assert_true(allocations.peak_bytes <= 5 * SIDE * SIDE);
    assert_int_equal(bytes_of(map), allocations.live_bytes);
    assert_in_range(twotri_map_memory(map).image_bytes, TILE_COUNT * 1024, TILE_COUNT * 1024 + 2048);
    twotri_map_destroy(map);
    assert_int_equal(allocations.live_blocks, 0);
}

static void sparse_layer_pays_for_its_chunks_and_not_for_the_space_between(void **state) {
    (void)state;
    twotri_map *near = make_map((twotri_map_desc){.infinite = true});
    twotri_map *far = make_map((twotri_map_desc){.infinite = true});
    put_tile(near, 0, -16, -16, 1);
    put_tile(near, 0, 0, 0, 1);
    put_tile(far, 0, -16, -16, 1);
    put_tile(far, 0, 1000000000, 0, 1);
    assert_succeeds(twotri_map_fill(far, 0, (twotri_area){0, 0, 900000000, 900000000}, 0, &error));
    assert_int_equal(bytes_of(far), bytes_of(near));
    assert_true(bytes_of(far) < 16384);
    twotri_map_destroy(near);
    twotri_map_destroy(far);
}

static void stream_one_region(twotri_map *map, int32_t x) {
    twotri_area region = {x, 0, 100, 100};
    assert_succeeds(twotri_map_fill(map, 0, region, 1, &error));
    assert_succeeds(twotri_map_set_block(map, 0, (twotri_block){x, 0, 1, 2}, &error));
    assert_succeeds(twotri_map_set_value(map, 0, x, 0, 1, &error));
    assert_succeeds(twotri_map_add_loose_tile(map, 0, &(twotri_loose_tile){.x = x * 16, .tile = 3}, &error));
    assert_succeeds(twotri_map_clear(map, 0, region, &error));
    assert_succeeds(twotri_map_remove_layer(map, add_layer(map, (twotri_layer_desc){.name = "passing"}), &error));
}

static void endless_streaming_does_not_grow_memory(void **state) {
    (void)state;
    twotri_map *map = make_map((twotri_map_desc){.infinite = true});
    stream_one_region(map, 31);
    size_t settled = bytes_of(map);
    assert_true(settled < 8192);
    for (int32_t i = 0; i < 300; i++) {
        stream_one_region(map, i * 100);
        assert_true(bytes_of(map) <= settled);
    }
    twotri_map_destroy(map);
}

static void refilled_queue_allocates_nothing(void **state) {
    (void)state;
    struct allocations allocations = {0};
    twotri_map *map = make_map((twotri_map_desc){.allocator = counting_allocator(&allocations)});
    twotri_sprites *sprites = twotri_sprites_create(map, NULL);
    size_t requests[2];
    for (size_t frame = 0; frame < COUNT_OF(requests); frame++) {
        twotri_sprites_clear(sprites);
        for (int i = 0; i < 100; i++) {
            assert_succeeds(twotri_sprites_add(sprites, &(twotri_sprite){.tile = 1}, &error));
        }
        requests[frame] = allocations.requests;
    }
    assert_int_equal(requests[1], requests[0]);
    twotri_map_destroy(map);
    twotri_sprites_destroy(sprites);
    assert_int_equal(allocations.live_blocks, 0);
}

static void half_an_allocator_is_refused(void **state) {
    (void)state;
    struct allocations allocations = {0};
    twotri_tileset_desc desc = {.allocator = counting_allocator(&allocations)};
    desc.allocator.release = NULL;
    assert_refused(twotri_tileset_create(&desc, &error), "both");
}

struct world {
    twotri_allocator allocator;
    twotri_image *image;
    twotri_tileset *sheet, *collection;
    twotri_map *map;
    twotri_sprites *sprites;
};

enum { MAKING_STEPS = 5, ALL_STEPS = 22 };

static bool make_part(struct world *world, int step, twotri_error *error) {
    static const uint8_t pixels[8 * 4 * 4];
    twotri_image_desc image = {.pixels = pixels, .width = 8, .height = 4, .allocator = world->allocator};
    twotri_tileset_desc tileset = {.name = "set", .tile_width = 4, .tile_height = 4, .allocator = world->allocator};
    twotri_map_desc map = {
        .name = "map", .cell_width = 4, .cell_height = 4, .infinite = true, .allocator = world->allocator};
    switch (step) {
    case 0:
        return (world->image = twotri_image_create(&image, error)) != NULL;
    case 1:
        tileset.image = world->image;
        return (world->sheet = twotri_tileset_create(&tileset, error)) != NULL;
    case 2:
        return (world->collection = twotri_tileset_create(&tileset, error)) != NULL;
    case 3:
        return (world->map = twotri_map_create(&map, error)) != NULL;
    default:
        return (world->sprites = twotri_sprites_create(world->map, error)) != NULL;
    }
}

static bool take_step(struct world *world, int step, twotri_error *error) {
    static const uint8_t pixels[8 * 4 * 4] = {1};
    static const twotri_tile tiles[] = {2, 0, 2, 2};
    twotri_map *map = world->map;
    switch (step - MAKING_STEPS) {
    case 0:
        return twotri_map_add_tileset(map, world->sheet, 1, error);
    case 1:
        return twotri_tileset_set_tile(world->collection, 3,
                                       &(twotri_tile_desc){.class_name = "c", .image = world->image}, error);
    case 2:
        return twotri_tileset_set_pixels(world->collection, 3, pixels, error);
    case 3:
        return twotri_tileset_set_pixels(world->sheet, 0, pixels, error);
    case 4:
        return twotri_map_add_group(map, &(twotri_group_desc){.name = "group"}, NULL, error);
    case 5:
        return twotri_map_add_layer(map, &(twotri_layer_desc){.name = "tiles"}, NULL, error);
    case 6:
        return twotri_map_add_layer(map, &(twotri_layer_desc){.kind = TWOTRI_OBJECT_LAYER}, NULL, error);
    case 7:
        return twotri_map_set_layer(map, 0, &(twotri_layer_desc){.name = "renamed"}, error);
    case 8:
        return twotri_map_fill(map, 0, (twotri_area){-40, -40, 70, 70}, 1, error);
    case 9:
        return twotri_map_set_tiles(map, 0, (twotri_area){31, 31, 2, 2}, tiles, error);
    case 10:
        return twotri_map_set_tile(map, 0, 70, 0, 2, error);
    case 11:
        return twotri_map_set_block(map, 0, (twotri_block){0, 70, 1, 1}, error);
    case 12:
        return twotri_map_set_value(map, 0, 70, 70, 5, error);
    case 13:
        return twotri_map_add_loose_tile(map, 0, &(twotri_loose_tile){.x = 900, .tile = 1}, error);
    case 14:
        return twotri_map_add_object(map, 1, &(twotri_object){.name = "object", .tile = 1}, error);
    case 15:
        return twotri_map_add_note(map, TWOTRI_NOTE_WARNING, "note", error);
    case 16:
        return twotri_sprites_add(world->sprites, &(twotri_sprite){.image = world->image}, error);
    default:
        return make_part(world, step, error);
    }
}

/// Mixes what the steps change, as far as the API shows it.
static uint64_t fingerprint(const struct world *world) {
    enum { SIDE = 120 };
    static twotri_tile tiles[SIDE * SIDE];
    const twotri_map *map = world->map;
    if (!world->sprites) {
        return 0;
    }
    const twotri_area all = {-45, -45, SIDE, SIDE};
    const twotri_layer_desc *layer = twotri_map_layer(map, 0);
    const uint64_t facts[] = {twotri_map_layer_count(map),
                              layer ? (uint64_t)layer->name[0] : 0,
                              twotri_map_group(map, 1) != NULL,
                              twotri_map_tileset(map, 0, NULL) != NULL,
                              twotri_tileset_tile_count(world->collection),
                              twotri_map_chunks(map, 0, NULL, 0),
                              twotri_map_blocks(map, 0, all, NULL, 0),
                              twotri_map_loose_tiles(map, 0, NULL, 0),
                              (uint64_t)twotri_map_value(map, 0, 70, 70),
                              twotri_map_object_count(map, 1),
                              twotri_map_note(map, TWOTRI_NOTE_WARNING, 0) != NULL,
                              twotri_sprites_count(world->sprites)};
    uint64_t mix = 0;
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        mix = mix * 1000003 + facts[i];
    }
    bool readable = twotri_map_get_tiles(map, 0, all, tiles, NULL);
    for (size_t i = 0; readable && i < COUNT_OF(tiles); i++) {
        mix = mix * 1000003 + tiles[i];
    }
    return mix;
}

/// Takes every step, the one that fails twice. Gives the fingerprint at the end.
static uint64_t build_world(struct allocations *allocations) {
    struct world world = {.allocator = counting_allocator(allocations)};
    size_t failures = 0;
    for (int step = 0; step < ALL_STEPS; step++) {
        uint64_t before = fingerprint(&world);
        twotri_error fault = {0};
        if (!take_step(&world, step, &fault)) {
            failures++;
            assert_int_equal(fault.code, TWOTRI_ERROR_MEMORY);
            assert_int_equal(fingerprint(&world), before);
            assert_succeeds(take_step(&world, step, &error));
        }
    }
    assert_int_equal(failures, allocations->refuse != 0);
    uint64_t result = fingerprint(&world);
    twotri_image_destroy(world.image);
    twotri_tileset_destroy(world.sheet);
    twotri_map_destroy(world.map);
    twotri_tileset_destroy(world.collection);
    twotri_sprites_destroy(world.sprites);
    assert_int_equal(allocations->live_blocks, 0);
    return result;
}

static void any_failed_allocation_is_an_error_that_changes_and_leaks_nothing(void **state) {
    (void)state;
    struct allocations unhindered = {0};
    uint64_t expected = build_world(&unhindered);
    assert_true(unhindered.requests > ALL_STEPS);
    for (size_t n = 1; n <= unhindered.requests; n++) {
        assert_int_equal(build_world(&(struct allocations){.refuse = n}), expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dense_layer_takes_under_five_bytes_a_cell_and_says_so),
        cmocka_unit_test(sparse_layer_pays_for_its_chunks_and_not_for_the_space_between),
        cmocka_unit_test(endless_streaming_does_not_grow_memory),
        cmocka_unit_test(refilled_queue_allocates_nothing),
        cmocka_unit_test(half_an_allocator_is_refused),
        cmocka_unit_test(any_failed_allocation_is_an_error_that_changes_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
