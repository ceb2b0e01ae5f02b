// Packing's own bookkeeping, without GL. The conformance tests hold what it draws.
#include "pack/atlas.h"
#include "pack/stacks.h"
#include "pack/window.h"

#include <setjmp.h>

#include <cmocka.h>

static uint32_t list_of(struct heap *heap, struct stacks *stacks, twotri_tile back, twotri_tile front) {
    uint32_t list = 0;
    assert_true(tti_stacks_push(heap, stacks, &list, (struct piece){.tile = back}, 0, NULL));
    assert_true(tti_stacks_push(heap, stacks, &list, (struct piece){.tile = front}, 0, NULL));
    return list;
}

static void equal_stacks_and_equal_ends_are_stored_once(void **state) {
    (void)state;
    struct heap heap = {0};
    struct stacks stacks = {0};
    uint32_t first = list_of(&heap, &stacks, 1, 2), other = list_of(&heap, &stacks, 1, 3);
    assert_int_equal(list_of(&heap, &stacks, 1, 2), first);
    assert_int_not_equal(other, first);
    assert_int_equal(stacks.nodes.items[other].next, stacks.nodes.items[first].next);
    tti_stacks_free(&heap, &stacks);
    assert_int_equal(heap.bytes, 0);
}

static void released_nodes_are_used_again(void **state) {
    (void)state;
    struct heap heap = {0};
    struct stacks stacks = {0};
    uint32_t kept = list_of(&heap, &stacks, 1, 2);
    size_t bytes = heap.bytes;
    for (twotri_tile tile = 3; tile < 10000; tile++) {
        tti_stacks_release(&stacks, list_of(&heap, &stacks, tile % 2 ? 1 : tile, tile));
    }
    assert_int_equal(heap.bytes, bytes);
    assert_int_equal(list_of(&heap, &stacks, 1, 2), kept);
    tti_stacks_free(&heap, &stacks);
}

static void a_stack_stops_at_the_overlap_limit(void **state) {
    (void)state;
    struct heap heap = {0};
    struct stacks stacks = {0};
    twotri_error error = {0};
    uint32_t list = 0;
    for (int i = 0; i < TWOTRI_MAX_OVERLAP; i++) {
        assert_true(tti_stacks_push(&heap, &stacks, &list, (struct piece){.tile = 1}, 0, NULL));
    }
    assert_false(tti_stacks_push(&heap, &stacks, &list, (struct piece){.tile = 1}, 0, &error));
    assert_int_equal(error.code, TWOTRI_ERROR_LIMIT);
    assert_int_equal(stacks.nodes.items[list].length, TWOTRI_MAX_OVERLAP);
    tti_stacks_free(&heap, &stacks);
}

static void each_bin_lies_under_the_texel_that_it_adds_to(void **state) {
    (void)state;
    const struct rung rungs[] = {{16, 1}, {1, 1}, {1, 8}, {4, 7}, {13, 100}};
    for (size_t r = 0; r < sizeof rungs / sizeof *rungs; r++) {
        struct level level = {rungs[r], rungs[r]};
        for (int64_t at = -300; at < 300; at++) {
            struct box texels = level_texels(level, box_at(at, at));
            assert_true(box_contains(level_bins(level, texels), box_at(at, at)));
            assert_true(box_contains(level_texels(level, level_bins(level, box_at(at, at))), box_at(at, at)));
            assert_false(box_contains(level_bins(level, box_at(texels.x1, texels.y1)), box_at(at, at)));
        }
    }
}

static void a_level_gives_way_only_once_it_looks_like_the_next(void **state) {
    (void)state;
    struct ladder ladder = {.bin = 16, .length = 1000};
    struct kernel last = tti_choose_kernel(ladder, 4, 0);
    int changes = 0;
    for (int step = 1; step < 12500; step++) {
        struct kernel kernel = tti_choose_kernel(ladder, 4 * exp2(-step / 1000.0), 0);
        if (kernel.rung.texels != last.rung.texels || kernel.rung.bins != last.rung.bins) {
            changes++;
            assert_true(last.fade > 0.98 && kernel.fade == 0);
            assert_true(fabs(last.least_width - 2 * kernel.width) < 0.03);
        }
        last = kernel;
    }
    assert_int_equal(changes, 9);
}

static void a_window_holds_its_range_wherever_that_starts(void **state) {
    (void)state;
    for (int64_t count = 1; count < 200; count++) {
        struct span span = tti_window_span(count, (struct span){0}, BIN_PAGE, 2048, false);
        struct window window = {.x = span, .y = span, .page_side = BIN_PAGE};
        for (int64_t first = -BIN_PAGE; first < BIN_PAGE; first++) {
            assert_true(tti_window_holds(&window, (struct box){first, first, first + count, first + count}));
        }
    }
}

static void the_place_of_a_dead_image_is_used_again(void **state) {
    (void)state;
    static const uint8_t pixels[8 * 8 * 4] = {0};
    struct heap heap = {0};
    struct device device = {.max_side = 256};
    struct atlas atlas = {.heap = &heap, .device = &device};
    twotri_image *images[3];
    uint32_t addresses[3];
    for (int i = 0; i < 3; i++) {
        if (i == 2) {
            twotri_image_destroy(images[0]);
            tti_atlas_leave(&atlas, NULL);
        }
        images[i] = twotri_image_create(&(twotri_image_desc){.pixels = pixels, .width = 8, .height = 8}, NULL);
        assert_true(tti_atlas_place(&atlas, NULL, images[i], NULL));
        addresses[i] = tti_atlas_address(&atlas, (struct subimage){.image = images[i]});
        // As if uploaded.
        image_release(atlas.queue.items[--atlas.queue.count]);
    }
    assert_int_equal(addresses[1], addresses[0] + 64);
    assert_int_equal(addresses[2], addresses[0]);
    twotri_image_destroy(images[1]);
    twotri_image_destroy(images[2]);
    tti_atlas_free(&atlas);
    assert_int_equal(heap.bytes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_stacks_and_equal_ends_are_stored_once),
        cmocka_unit_test(released_nodes_are_used_again),
        cmocka_unit_test(a_stack_stops_at_the_overlap_limit),
        cmocka_unit_test(each_bin_lies_under_the_texel_that_it_adds_to),
        cmocka_unit_test(a_level_gives_way_only_once_it_looks_like_the_next),
        cmocka_unit_test(a_window_holds_its_range_wherever_that_starts),
        cmocka_unit_test(the_place_of_a_dead_image_is_used_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
