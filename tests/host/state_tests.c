// Whatever state the host has left, twotri draws the same pictures and leaves that state as it was.
#include "disturbances.h"
#include "lifetime.h"

#include <stdio.h>
#include <string.h>

enum { MOST_TESTS = 80 };

static const struct lifetime_pictures *undisturbed_pictures(bool multisampled) {
    static struct lifetime_pictures results[2];
    static bool made[2];
    if (!made[multisampled]) {
        run_lifetime(&(struct lifetime_options){.multisampled = multisampled, .check_pictures = true},
                     &results[multisampled]);
        made[multisampled] = true;
    }
    return &results[multisampled];
}

static void assert_lifetime_is_undisturbed(const struct lifetime_options *options) {
    const struct lifetime_pictures *expected = undisturbed_pictures(options->multisampled);
    static struct lifetime_pictures result;
    memset(&result, 0xab, sizeof result);
    run_lifetime(options, &result);
    for (int i = 0; i < LIFETIME_PICTURES; i++) {
        for (int at = 0; at < SCENERY_BYTES; at++) {
            if (result.pictures[i][at] != expected->pictures[i][at]) {
                fail_test("picture %d has %d, not %d, in channel %d of pixel (%d, %d)", i, result.pictures[i][at],
                          expected->pictures[i][at], at % 4, at / 4 % SCENERY_WIDTH, at / 4 / SCENERY_WIDTH);
            }
        }
    }
}

static void disturb_one(const struct host *host, const void *detail) {
    const struct disturbance *disturbance = detail;
    disturbance->apply(host, disturbance);
}

static void disturb_all(const struct host *host, const void *detail) {
    (void)detail;
    disturb_everything(host);
}

static void is_unmoved_by_one_disturbance(void **state) {
    const struct disturbance *disturbance = *state;
    assert_lifetime_is_undisturbed(&(struct lifetime_options){
        .disturb = disturb_one, .detail = disturbance, .multisampled = disturbance->needs_samples});
}

static void all_state_at_once_changes_no_picture_and_is_kept(void **state) {
    (void)state;
    assert_lifetime_is_undisturbed(&(struct lifetime_options){.disturb = disturb_all});
    assert_lifetime_is_undisturbed(&(struct lifetime_options){.disturb = disturb_all, .multisampled = true});
}

static void all_state_without_the_guard_changes_no_picture_and_only_the_listed_state_is_lost(void **state) {
    (void)state;
    assert_lifetime_is_undisturbed(
        &(struct lifetime_options){.disturb = disturb_all, .multisampled = true, .skip_state_guard = true});
}

static void preparing_amid_all_state_changes_no_picture_and_keeps_that_state(void **state) {
    (void)state;
    assert_lifetime_is_undisturbed(
        &(struct lifetime_options){.disturb = disturb_all, .prepares = true, .pending_error = true});
}

static void a_pending_gl_error_is_neither_swallowed_nor_joined(void **state) {
    (void)state;
    assert_lifetime_is_undisturbed(&(struct lifetime_options){.pending_error = true});
}

static void a_current_program_that_the_host_has_deleted_raises_no_error(void **state) {
    struct host *host = *state;
    struct scenery scenery = scenery_create();
    twotri_view view = scenery_view(&scenery);
    target_create(host, view.width, view.height, GL_RGBA8, 0);
    GLuint program = host_program(host, "void main() { gl_Position = vec4(0); }", "void main() {}");
    host->gpu.gl.UseProgram(program);
    host->gpu.gl.DeleteProgram(program);
    draw_map(host->renderer, scenery.map, &view);
    assert_int_equal(host->gpu.gl.GetError(), GL_NO_ERROR);
    assert_viewport_is_right(host->renderer, scenery.map, &view);
    scenery_destroy(&scenery);
}

static void skipping_the_guard_really_skips_the_restoring(void **state) {
    struct host *host = *state;
    twotri_renderer *renderer = twotri_renderer_create(
        &(twotri_renderer_options){.get_proc = context_get_proc, .skip_state_guard = true}, NULL);
    assert_non_null(renderer);
    twotri_map *map = flat_map_create(1, &(twotri_color){1, 2, 3, 255});
    target_create(host, 8, 8, GL_RGBA8, 0);
    host->gpu.gl.Enable(GL_CULL_FACE);
    draw_map(renderer, map, &ONE_CELL);
    assert_false(host->gpu.gl.IsEnabled(GL_CULL_FACE));
    twotri_map_destroy(map);
    twotri_renderer_destroy(renderer);
}

// Lists a test for each disturbance that this kind of context has.
static size_t list_single_disturbances(struct CMUnitTest *tests) {
    static char names[MOST_TESTS][96];
    struct host host;
    host_open(&host);
    size_t count = 0;
    for (size_t i = 0; i < disturbance_count && count < MOST_TESTS; i++) {
        if (host_has(&host, disturbances[i].scope)) {
            snprintf(names[count], sizeof names[count], "%s_changes_no_picture_and_is_kept", disturbances[i].name);
            tests[count] = (struct CMUnitTest){.name = names[count],
                                               .test_func = is_unmoved_by_one_disturbance,
                                               .initial_state = (void *)&disturbances[i]};
            count++;
        }
    }
    host_close(&host);
    return count;
}

int run_state_tests(void) {
    const struct CMUnitTest together[] = {
        cmocka_unit_test(all_state_at_once_changes_no_picture_and_is_kept),
        cmocka_unit_test(all_state_without_the_guard_changes_no_picture_and_only_the_listed_state_is_lost),
        cmocka_unit_test(preparing_amid_all_state_changes_no_picture_and_keeps_that_state),
        cmocka_unit_test(a_pending_gl_error_is_neither_swallowed_nor_joined),
        host_test(a_current_program_that_the_host_has_deleted_raises_no_error),
        host_test(skipping_the_guard_really_skips_the_restoring),
    };
    return cmocka_run_group_tests(together, NULL, NULL);
}

int run_each_state_tests(void) {
    struct CMUnitTest alone[MOST_TESTS] = {0}; // cmocka passes over the empty ones.
    assert_in_range(list_single_disturbances(alone), 1, MOST_TESTS - 1);
    return cmocka_run_group_tests(alone, NULL, NULL);
}
