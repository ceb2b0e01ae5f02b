// What a layer tells scenes of its edits and of what it holds.
#include "fixtures.h"
#include "map/cells/changes.h"
#include "map/layers/layer_list.h"
#include "support/random.h"

static twotri_map *make_endless_map(void) {
    return make_map((twotri_map_desc){.infinite = true, .elevation_step = 8});
}

/// How many cells of `box` are reported as changed, counting overlaps twice.
static double changed_in(const twotri_map *map, uint64_t revision, struct box box) {
    struct change_cursor cursor = tti_changes_since(&tti_layer_find(map, 0)->chunks, revision);
    double count = 0;
    for (struct box cells; tti_changes_next(&cursor, &cells);) {
        count += box_area(box_intersection(cells, box));
    }
    return count;
}

static void clearing_both_sides_leaves_the_cells_between_unreported(void **state) {
    (void)state;
    twotri_map *map = make_endless_map();
    assert_succeeds(twotri_map_fill(map, 0, (twotri_area){-640, 0, 1600, 320}, 1, &error));
    uint64_t seen = map->revision;
    assert_close(changed_in(map, seen, ALL_CELLS), 0);
    assert_succeeds(twotri_map_clear(map, 0, (twotri_area){-640, 0, 640, 320}, &error));
    assert_succeeds(twotri_map_clear(map, 0, (twotri_area){320, 0, 640, 320}, &error));
    assert_close(changed_in(map, seen, (struct box){0, 0, 320, 320}), 0);
    assert_close(changed_in(map, seen, ALL_CELLS), 2 * 640 * 320);
    twotri_map_destroy(map);
}

static void one_call_that_frees_distant_chunks_reports_only_what_they_held(void **state) {
    (void)state;
    twotri_map *map = make_endless_map();
    put_tile(map, 0, -1000, 0, 1);
    put_tile(map, 0, 1000, 0, 1);
    uint64_t seen = map->revision;
    assert_succeeds(twotri_map_clear(map, 0, (twotri_area){-2000, -2000, 4000, 4000}, &error));
    assert_close(changed_in(map, seen, (struct box){-960, -2000, 960, 2000}), 0);
    assert_close(changed_in(map, seen, box_at(-1000, 0)), 1);
    assert_close(changed_in(map, seen, box_at(1000, 0)), 1);
    twotri_map_destroy(map);
}

static void scattered_edits_are_reported_cell_by_cell(void **state) {
    (void)state;
    twotri_map *map = make_endless_map();
    uint64_t seen = map->revision;
    for (int32_t i = 0; i < 3000; i++) {
        put_tile(map, 0, i * 11, i % 2 * 20, 1);
    }
    assert_close(changed_in(map, seen, ALL_CELLS), 3000);
    twotri_map_destroy(map);
}

static void reader_far_behind_is_told_everything_and_one_that_keeps_up_never_is(void **state) {
    (void)state;
    twotri_map *map = make_endless_map();
    uint64_t start = map->revision;
    for (int32_t i = 0; i < 1000; i++) {
        put_tile(map, 0, i * 32, 0, 1);
        uint64_t seen = map->revision;
        put_tile(map, 0, i * 32, 0, 0);
        assert_close(changed_in(map, seen, ALL_CELLS), 1);
    }
    assert_close(changed_in(map, start, ALL_CELLS), box_area(ALL_CELLS));
    twotri_map_destroy(map);
}

static void every_changed_cell_is_reported_to_readers_of_any_age(void **state) {
    (void)state;
    enum { EDITS = 400 };
    twotri_map *map = make_endless_map();
    struct edit edits[EDITS];
    struct random random = {1};
    for (size_t i = 0; i < EDITS; i++) {
        twotri_cell spot = random_cell(&random, (twotri_area){-4, 0, 8, 2});
        twotri_area cell = {spot.x * 12, spot.y * 40, 1, 1};
        edits[i] = (struct edit){map->revision, cell};
        put_tile(map, 0, cell.x, cell.y, twotri_map_tile(map, 0, cell.x, cell.y) ? 0 : 1);
        for (size_t earlier = i > 40 ? i - 40 : 0; earlier <= i; earlier++) {
            assert_true(changed_in(map, edits[earlier].revision, box_of_area(edits[earlier].cells)) >= 1);
        }
    }
    twotri_map_destroy(map);
}

static void usage_forgets_erased_heights(void **state) {
    (void)state;
    twotri_map *map = make_endless_map();
    const struct usage *usage = &tti_layer_find(map, 0)->usage;
    const twotri_block blocks[] = {{0, 0, 256, 1}, {100, 0, 256, 1}, {0, 0, 3, 1}, {50, 0, -2, 1}};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        assert_succeeds(twotri_map_set_block(map, 0, blocks[i], &error));
    }
    uint64_t seen = usage->revision;
    assert_succeeds(twotri_map_set_block(map, 0, (twotri_block){0, 0, 256, 0}, &error));
    assert_int_equal(usage->highest_z, 256);
    assert_int_equal(usage->revision, seen);
    assert_succeeds(twotri_map_clear(map, 0, (twotri_area){100, 0, 1, 1}, &error));
    assert_int_equal(usage->highest_z, 3);
    assert_int_equal(usage->lowest_z, -2);
    assert_int_not_equal(usage->revision, seen);
    assert_succeeds(twotri_map_clear(map, 0, (twotri_area){0, 0, 60, 1}, &error));
    assert_true(usage->lowest_z == 0 && usage->highest_z == 0);
    twotri_map_destroy(map);
}

static void usage_forgets_erased_tints_and_loose_tiles(void **state) {
    twotri_map *map = *state;
    const struct usage *usage = &tti_layer_find(map, 0)->usage;
    assert_succeeds(twotri_map_set_tint(map, 0, 1, 1, (twotri_color){255, 0, 0, 255}, &error));
    assert_succeeds(twotri_map_set_tint(map, 0, 1, 1, (twotri_color){0, 255, 0, 255}, &error));
    assert_true(usage->tints);
    uint64_t seen = usage->revision;
    assert_succeeds(twotri_map_set_tint(map, 0, 1, 1, (twotri_color){255, 255, 255, 255}, &error));
    assert_false(usage->tints);
    assert_int_not_equal(usage->revision, seen);

    assert_succeeds(twotri_map_set_tint(map, 0, 0, 0, (twotri_color){0}, &error));
    assert_succeeds(twotri_map_add_loose_tile(map, 0, &(twotri_loose_tile){16, 0, 1, .transparency = 9}, &error));
    assert_succeeds(twotri_map_add_loose_tile(map, 0, &(twotri_loose_tile){.x = 32, .tile = 1}, &error));
    for (int32_t x = 0; x < 3; x++) {
        assert_succeeds(twotri_map_clear(map, 0, (twotri_area){x, 0, 1, 1}, &error));
        assert_int_equal(usage->tints, x < 1);
        assert_int_equal(usage->loose, x < 2);
    }
}

static void setting_a_group_touches_only_what_is_in_it(void **state) {
    twotri_map *map = *state;
    int outer = add_group(map, (twotri_group_desc){0});
    int inner = add_group(map, (twotri_group_desc){.parent = outer});
    int other = add_group(map, (twotri_group_desc){0});
    const struct layer *inside = tti_layer_find(map, add_layer(map, (twotri_layer_desc){.group = inner}));
    const struct layer *outside = tti_layer_find(map, add_layer(map, (twotri_layer_desc){.group = other}));
    assert_succeeds(twotri_map_remove_layer(map, add_layer(map, (twotri_layer_desc){.group = inner}), &error));
    uint64_t seen = map->revision;
    assert_int_equal(map->layer_list_revision, seen);
    assert_succeeds(twotri_map_set_group(map, outer, &(twotri_group_desc){.style.hidden = true}, &error));
    assert_true(inside->style.total.hidden && inside->style.revision > seen);
    assert_true(!outside->style.total.hidden && outside->style.revision <= seen);
    assert_true(map->layer_list_revision == seen && inside->content_revision <= seen);

    assert_succeeds(twotri_map_set_group(map, inner, NULL, &error));
    seen = map->revision;
    assert_succeeds(twotri_map_set_group(map, outer, &(twotri_group_desc){.style.hidden = true}, &error));
    assert_true(!inside->style.total.hidden && inside->style.revision <= seen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clearing_both_sides_leaves_the_cells_between_unreported),
        cmocka_unit_test(one_call_that_frees_distant_chunks_reports_only_what_they_held),
        cmocka_unit_test(scattered_edits_are_reported_cell_by_cell),
        cmocka_unit_test(reader_far_behind_is_told_everything_and_one_that_keeps_up_never_is),
        cmocka_unit_test(every_changed_cell_is_reported_to_readers_of_any_age),
        cmocka_unit_test(usage_forgets_erased_heights),
        MAP_TEST(usage_forgets_erased_tints_and_loose_tiles),
        MAP_TEST(setting_a_group_touches_only_what_is_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
