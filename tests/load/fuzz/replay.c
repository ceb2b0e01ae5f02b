// Runs the fuzzers' seeds, the small corpus that they grew and the inputs that once broke a loader, in the ordinary
// build.
#include "../helpers.h"
#include "target.h"

static const char *const kept_inputs[] = {
#include <fuzz_inputs.h>
    NULL};

static struct fuzz_result replay(enum fuzz_format format, const char *name) {
    struct bytes input = read_whole_file(name);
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
    assert_true(replay(FUZZ_XML, LOAD_TESTS_DIR "/maps/everything.tmx").loaded);
    assert_true(replay(FUZZ_XML, LOAD_TESTS_DIR "/maps/infinite.tmx").loaded);
    assert_true(replay(FUZZ_JSON, LOAD_TESTS_DIR "/maps/oblique.tmj").loaded);
    assert_true(replay(FUZZ_LDTK, LOAD_TESTS_DIR "/maps/worlds.ldtk").loaded);
    assert_true(replay(FUZZ_LDTK, LOAD_TESTS_DIR "/maps/entities.ldtk").loaded);
    assert_true(replay(FUZZ_WORLD, LOAD_TESTS_DIR "/maps/plain.world").loaded);
    assert_true(replay(FUZZ_CLASSES, LOAD_TESTS_DIR "/maps/game.tiled-project").loaded);
    assert_true(replay(FUZZ_ASEPRITE, LOAD_TESTS_DIR "/maps/images/tilemap.aseprite").loaded);
    assert_true(replay(FUZZ_IMAGE, LOAD_TESTS_DIR "/maps/tiles.png").loaded);
}

static void every_kept_input_leaves_every_target_unharmed(void **state) {
    (void)state;
    for (enum fuzz_format format = FUZZ_XML; format <= FUZZ_IMAGE; format++) {
        size_t loaded = 0;
        size_t refused = 0;
        for (const char *const *name = kept_inputs; *name; name++) {
            ++*(replay(format, *name).loaded ? &loaded : &refused);
        }
        assert_int_not_equal(loaded, 0);
        assert_int_not_equal(refused, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_target_loads_and_packs_its_seeds),
        cmocka_unit_test(every_kept_input_leaves_every_target_unharmed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
