// The parts of the program whose results its commands do not show exactly.
#include "app/demos/frame_stats.h"
#include "app/platform/letter_case.h"
#include "app/platform/terminal.h"

#include <math.h>
#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

static void percentiles_are_within_half_a_percent(void **state) {
    (void)state;
    static struct frame_stats stats;
    assert_true(frame_stats_percentile(&stats, 0.5) == 0);
    for (int milliseconds = 200; milliseconds >= 1; milliseconds--) {
        frame_stats_add(&stats, milliseconds / 1000.0);
    }
    assert_true(fabs(frame_stats_percentile(&stats, 0.5) / 0.100 - 1) <= 0.005);
    assert_true(fabs(frame_stats_percentile(&stats, 0.99) / 0.198 - 1) <= 0.005);
    frame_stats_add(&stats, 0);
    frame_stats_add(&stats, 1e9);
    assert_int_equal(stats.bins[0] + stats.bins[FRAME_STATS_BINS - 1], 2);
}

static void broken_utf8_is_spelled_out_byte_by_byte(void **state) {
    (void)state;
    char out[128];
    // An overlong escape, a surrogate, a whole emoji and a character cut short.
    terminal_escape(out, sizeof out, "\xC0\x9B \xED\xA0\x80 \xF0\x9F\x8C\xB3 \xE2\x82");
    assert_string_equal(out, "\\xc0\\x9b \\xed\\xa0\\x80 \xF0\x9F\x8C\xB3 \\xe2\\x82");
}

static void long_text_is_cut_between_characters(void **state) {
    (void)state;
    char out[16];
    terminal_escape(out, sizeof out, "\xC3\xA9\xC3\xA9\xC3\xA9\xC3\xA9\xC3\xA9\xC3\xA9\xC3\xA9\xC3\xA9\xC3\xA9");
    assert_string_equal(out, "\xC3\xA9\xC3\xA9\xC3\xA9...");
}

static void case_is_ignored_beyond_ascii(void **state) {
    (void)state;
    assert_true(equal_ignoring_case("\xD0\x9F\xD0\x81 \xC5\x81", "\xD0\xBF\xD1\x91 \xC5\x82"));
    assert_false(equal_ignoring_case("\xC3\x97", "\xC3\xB7")); // times and divided by
    assert_false(equal_ignoring_case("\xFE", "\xFF"));
    assert_false(equal_ignoring_case("roof", "roofs"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(percentiles_are_within_half_a_percent),
        cmocka_unit_test(broken_utf8_is_spelled_out_byte_by_byte),
        cmocka_unit_test(long_text_is_cut_between_characters),
        cmocka_unit_test(case_is_ignored_beyond_ascii),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
