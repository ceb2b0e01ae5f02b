// Reads the flags, opens the context and runs the groups of tests.
#include "suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, EXIT_SKIPPED = 77, DEFAULT_SEEDS = 10, DEFAULT_TIME_LIMIT = 300 };

extern const struct group placement_group, colour_group, sprites_group, effects_group, comparison_group,
    transform_group, sampling_group, random_group, picking_group, edits_group, costs_group, pages_group, hitches_group,
    smooth_group, worlds_group, capture_group, failures_group, strict_group, undefined_group, real_maps_group;
extern const struct group clips_group, phases_group, light_group, blending_group;

/// The last runs only when it is named.
static const struct group *const groups[] = {
    &placement_group, &colour_group, &sprites_group, &effects_group, &comparison_group, &transform_group,
    &sampling_group,  &random_group, &picking_group, &edits_group,   &costs_group,      &pages_group,
    &hitches_group,   &smooth_group, &worlds_group,  &capture_group, &failures_group,   &strict_group,
    &undefined_group, &clips_group,  &phases_group,  &light_group,   &blending_group,   &real_maps_group,
};

static struct {
    enum context_api api;
    const char *driver;
    uint64_t seeds;
    bool named[COUNT_OF(groups)], any_named;
    const char *skipped[8];
    size_t skipped_count;
} flags = {.driver = "", .seeds = DEFAULT_SEEDS};

static void print_usage(FILE *file) {
    fputs("usage: test_conformance [FLAG...] [GROUP...]\n"
          "  --api core|compatibility|gles  the kind of context; core by default\n"
          "  --method auto|lookup|pages     how every scene draws; auto by default\n"
          "  --sizes least|driver           the largest textures: what every driver has, by default, or what this one "
          "has\n"
          "  --max-texture-size N           keep the renderer below that limit\n"
          "  --time-limit SECONDS           for each test; 300 by default, and 0 for none\n"
          "  --first-seed N, --seeds N      which random maps to try, and how many for each test\n"
          "  --only PATTERN                 the tests whose names match; * stands for any text\n"
          "  --skip TEXT                    leave out the tests whose names hold this text; may be repeated\n"
          "  --driver WORD                  fail unless the driver's name or version holds this word\n"
          "groups:",
          file);
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        fprintf(file, " %s", groups[i]->name);
    }
    fputs("\nreal_maps runs only when named, on the directory in TWOTRI_TEST_MAPS.\n", file);
}

/// The place of `word` in a list that ends with NULL, or -1.
static int choice_of(const char *word, const char *const *words) {
    for (int i = 0; words[i]; i++) {
        if (strcmp(word, words[i]) == 0) {
            return i;
        }
    }
    return -1;
}

static bool take_choice(const char *flag, const char *value) {
    static const char *const apis[] = {
        [CONTEXT_CORE] = "core", [CONTEXT_COMPATIBILITY] = "compatibility", [CONTEXT_GLES] = "gles", NULL};
    static const char *const methods[] = {
        [TWOTRI_METHOD_AUTO] = "auto", [TWOTRI_METHOD_LOOKUP] = "lookup", [TWOTRI_METHOD_PAGES] = "pages", NULL};
    static const char *const sizes[] = {[LEAST_SIZES] = "least", [DRIVER_SIZES] = "driver", NULL};
    int choice = -1;
    if (strcmp(flag, "--api") == 0) {
        choice = choice_of(value, apis);
        flags.api = (enum context_api)choice;
    } else if (strcmp(flag, "--method") == 0) {
        choice = choice_of(value, methods);
        suite.method = (twotri_method)choice;
    } else if (strcmp(flag, "--sizes") == 0) {
        choice = choice_of(value, sizes);
        suite.sizes = (enum strict_sizes)choice;
    }
    return choice >= 0;
}

static bool take_flag(const char *flag, const char *value) {
    char *end;
    long number = strtol(value, &end, 10);
    bool is_number = end != value && *end == 0 && number >= 0 && number < INT32_MAX;
    if (strcmp(flag, "--only") == 0) {
        cmocka_set_test_filter(value);
    } else if (strcmp(flag, "--skip") == 0 && flags.skipped_count < COUNT_OF(flags.skipped)) {
        flags.skipped[flags.skipped_count++] = value;
    } else if (strcmp(flag, "--driver") == 0) {
        flags.driver = value;
    } else if (strcmp(flag, "--max-texture-size") == 0 && is_number) {
        suite.max_texture_size = (int32_t)number;
    } else if (strcmp(flag, "--first-seed") == 0 && is_number) {
        suite.first_seed = (uint64_t)number;
    } else if (strcmp(flag, "--seeds") == 0 && is_number && number > 0) {
        flags.seeds = (uint64_t)number;
    } else if (strcmp(flag, "--time-limit") == 0 && is_number) {
        suite.time_limit = (unsigned)number;
    } else {
        return take_choice(flag, value);
    }
    return true;
}

static bool take_group(const char *name) {
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        if (strcmp(name, groups[i]->name) == 0) {
            flags.named[i] = flags.any_named = true;
            return true;
        }
    }
    return false;
}

static int open_suite(void **state) {
    (void)state;
    if (suite.renderer) {
        return 0;
    }
    gpu_open(&suite.gpu, flags.api);
    strict_open(&suite.gpu, suite.sizes);
    char driver[512];
    snprintf(driver, sizeof driver, "%s, %s", (const char *)suite.gpu.gl.GetString(GL_RENDERER),
             (const char *)suite.gpu.gl.GetString(GL_VERSION));
    print_message("%s\n", driver);
    if (!strstr(driver, flags.driver)) {
        fail_test("the driver is not %s", flags.driver);
    }
    suite.renderer = renderer_with((twotri_renderer_options){.allocator = counting_allocator(&suite.allocations)});
    return 0;
}

static bool is_skipped(const char *name) {
    for (size_t i = 0; i < flags.skipped_count; i++) {
        if (strstr(name, flags.skipped[i])) {
            return true;
        }
    }
    return false;
}

static int run_group(const struct group *group) {
    struct CMUnitTest *tests = check_calloc(group->count, sizeof *tests);
    size_t count = 0;
    for (size_t i = 0; i < group->count; i++) {
        if (!is_skipped(group->tests[i].name)) {
            tests[count++] = group->tests[i];
        }
    }
    int failures = _cmocka_run_group_tests(group->name, tests, count, open_suite, NULL);
    free(tests);
    return failures;
}

int main(int argc, char **argv) {
    suite.time_limit = DEFAULT_TIME_LIMIT;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) {
            print_usage(stdout);
            return EXIT_SUCCESS;
        }
        if (i + 1 < argc && take_flag(argv[i], argv[i + 1])) {
            i++;
        } else if (!take_group(argv[i])) {
            fprintf(stderr, "cannot use \"%s\" here\n", argv[i]);
            print_usage(stderr);
            return EXIT_USAGE;
        }
    }
    suite.end_seed = suite.first_seed + flags.seeds;
    suite.maps = getenv("TWOTRI_TEST_MAPS");
    size_t last = COUNT_OF(groups) - 1;
    if (flags.named[last] && (!suite.maps || !suite.maps[0])) {
        puts("TWOTRI_TEST_MAPS names no directory of maps.");
        return EXIT_SKIPPED;
    }

    int failures = 0;
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        if (flags.any_named ? flags.named[i] : i != last) {
            failures += run_group(groups[i]);
        }
    }
    twotri_renderer_destroy(suite.renderer);
    gpu_close(&suite.gpu);
    if (failures == 0 && suite.allocations.live_blocks != 0) {
        fputs("The renderer or its scenes leaked memory.\n", stderr);
        failures++;
    }
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
