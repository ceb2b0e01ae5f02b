// Runs the fuzzers' seeds, and the inputs that once broke a loader, in the ordinary build.
#include "../helpers.h"
#include "target.h"

static const char *const kept_inputs[] = {
#include <fuzz_inputs.h>
    NULL};

static struct fuzz_result replay(enum fuzz_format format, const char *name) {
    struct bytes input = read_whole_file(text("%s/%s", LOAD_TESTS_DIR, name));
    if (!input.data) {
        fail_test("cannot read %s", name);
    }
    struct fuzz_result result = fuzz_run(format, (const uint8_t *)input.data, input.size);
    free(input.data);
    if (result.broken_promise) {
        fail_test("%s: %s", name, result.broken_promise);
    }
    return result;
}

static void each_target_loads_and_packs_its_seeds(void **state) {
    (void)state;
    assert_true(replay(FUZZ_XML, "maps/everything.tmx").loaded);
    assert_true(replay(FUZZ_XML, "maps/infinite.tmx").loaded);
    assert_true(replay(FUZZ_JSON, "maps/oblique.tmj").loaded);
    assert_true(replay(FUZZ_LDTK, "maps/worlds.ldtk").loaded);
    assert_true(replay(FUZZ_IMAGE, "maps/tiles.png").loaded);
}

static void every_kept_input_leaves_every_target_unharmed(void **state) {
    (void)state;
    assert_non_null(kept_inputs[0]);
    for (const char *const *name = kept_inputs; *name; name++) {
        for (enum fuzz_format format = FUZZ_XML; format <= FUZZ_IMAGE; format++) {
            replay(format, *name);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_target_loads_and_packs_its_seeds),
        cmocka_unit_test(every_kept_input_leaves_every_target_unharmed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
