// Packing's own bookkeeping, without GL. The conformance tests hold what it draws.
#include "pack/pages/window_choice.h"

#include <setjmp.h>

#include <cmocka.h>

static void each_bin_lies_under_the_texel_that_it_adds_to(void **state) {
    (void)state;
    const struct level_axis axes[] = {{16, 1}, {1, 1}, {1, 8}, {4, 7}, {13, 100}};
    for (size_t i = 0; i < sizeof axes / sizeof *axes; i++) {
        struct level level = {axes[i], axes[i]};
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
    const double spans[] = {DEFAULT_SPAN, LEAST_SPAN};
    for (size_t i = 0; i < 2; i++) {
        struct pass_axis axis = {.bin = 16, .length = 1000};
        struct kernel last = tti_choose_kernel(axis, 4, spans[i], 0);
        int changes = 0;
        for (int step = 1; step < 12500; step++) {
            struct kernel kernel = tti_choose_kernel(axis, 4 * exp2(-step / 1000.0), spans[i], 0);
            if (kernel.level.texels != last.level.texels || kernel.level.bins != last.level.bins) {
                changes++;
                assert_true(last.fade > 0.98 && kernel.fade == 0);
                assert_true(fabs(last.least_width - 2 * kernel.width) < 0.03);
            }
            last = kernel;
        }
        assert_int_equal(changes, 9);
    }
}

static struct window window_for(struct window_request request) {
    const struct device device = {.max_side = 16384};
    request.content.kind = CONTENT_PIXELS;
    struct window window =
        tti_lay_out_window(&device, &(struct pass){0}, &request, (struct window_choice){.needed = request.range});
    window.pages = test_calloc(window_page_count(&window), sizeof *window.pages);
    window.wanted = (struct page **)test_calloc(window_page_count(&window), sizeof *window.wanted);
    return window;
}

static void free_window(struct window *window) {
    test_free(window->pages);
    test_free((void *)window->wanted);
}

static bool is_wanted(const struct window *window, int64_t x, int64_t y) {
    struct page_cursor cursor = tti_pages_in(window, box_at(x, y));
    return tti_pages_next(&cursor) && cursor_has_page(&cursor) && cursor.page->wanted & cursor.blocks;
}

static void a_window_holds_its_range_wherever_that_starts(void **state) {
    (void)state;
    for (int64_t side = 1; side < 700; side += 7) {
        struct window window = window_for((struct window_request){.range = {0, 0, side, side}, .has_budget = true});
        for (int64_t first = -PIXEL_PAGE; first < PIXEL_PAGE; first += 9) {
            tti_window_want_nothing(&window);
            tti_window_want(&window, (struct box){first, first, first + side, first + side});
            assert_true(is_wanted(&window, first, first) && is_wanted(&window, first + side - 1, first + side - 1));
        }
        free_window(&window);
    }
}

static void a_turned_view_wants_all_that_it_shows_and_little_more(void **state) {
    (void)state;
    for (int degrees = 0; degrees < 360; degrees += 5) {
        struct affine shape = affine_then(affine_scaling(900, 500), affine_turning(degrees * 3.141592653589793 / 180));
        struct box range = affine_bounds(shape, 1, 1);
        struct window window = window_for((struct window_request){.range = range});
        tti_window_want_parallelogram(&window, range, affine_moved(shape, (double)-range.x0, (double)-range.y0), 0.5);
        for (int i = 0; i < 90 * 50; i++) {
            const int column = i % 90, row = i / 90;
            twotri_point point = affine_apply(shape, (column + 0.001) / 89.002, (row + 0.001) / 49.002);
            assert_true(is_wanted(&window, floor64(point.x), floor64(point.y)));
        }
        int blocks = 0;
        for (size_t i = 0; i < window.wanted_count; i++) {
            blocks += count_blocks(window.wanted[i]->wanted);
        }
        assert_in_range(blocks * 16 * 16, 900 * 500, 950 * 550);
        free_window(&window);
    }
}

static void rectangles_of_blocks_are_solid_and_take_each_block_once(void **state) {
    (void)state;
    const struct window window = {.page_side = PIXEL_PAGE};
    for (int64_t seed = 0; seed < 1000; seed++) {
        block_set all =
            seed ? (block_set)hash_xy((struct xy){seed, 1}) << 32 | hash_xy((struct xy){seed, 2}) : ALL_BLOCKS;
        block_set taken = 0;
        for (block_set left = all; left;) {
            block_set rectangle = tti_take_rectangle(&left);
            struct box units = tti_page_units(&window, (struct xy){-3, 2}, rectangle);
            assert_int_equal(tti_page_blocks(&window, (struct xy){-3, 2}, units), rectangle);
            assert_true(rectangle && !(rectangle & taken));
            taken |= rectangle;
        }
        assert_int_equal(taken, all);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bin_lies_under_the_texel_that_it_adds_to),
        cmocka_unit_test(a_level_gives_way_only_once_it_looks_like_the_next),
        cmocka_unit_test(a_window_holds_its_range_wherever_that_starts),
        cmocka_unit_test(a_turned_view_wants_all_that_it_shows_and_little_more),
        cmocka_unit_test(rectangles_of_blocks_are_solid_and_take_each_block_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
