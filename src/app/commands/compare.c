// twotri compare: this machine's GPU against the CPU reference.
#include "cli/framing.h"
#include "commands.h"
#include "compare/all.h"
#include "compare/pictures.h"
#include "platform/gpu.h"

struct comparison {
    twotri_view view;
    struct pictures pictures;
    struct gpu gpu;
    twotri_scene *scene;
    twotri_comparison result;
};

static bool prepare(struct comparison *comparison, struct document *document, const struct options *options,
                    twotri_error *error) {
    if (document->place) {
        return error_set(error, TWOTRI_ERROR_UNSUPPORTED, "%s: compare takes one map, not a world",
                         options->operands[0]);
    }
    if (framing_view(document, options, &comparison->view, error) &&
        pictures_allocate(&comparison->pictures, &comparison->view, document->map, error) &&
        gpu_open_headless(&comparison->gpu, options->gles, error)) {
        comparison->scene = options_create_scene(options, comparison->gpu.renderer, document->map, error);
    }
    return comparison->scene;
}

static enum exit_code report(const struct comparison *comparison) {
    bool matches = comparison->result.matches;
    terminal_line(matches ? stdout : stderr, "%s%s %s the CPU: %s (see " PICTURE_NAMES ")",
                  matches ? "" : "twotri: ", gpu_name(&comparison->gpu), matches ? "agrees with" : "differs from",
                  comparison->result.summary);
    return matches ? EXIT_DONE : EXIT_FAILED;
}

static enum exit_code judge(struct document *document, const struct options *options) {
    struct comparison comparison = {0};
    twotri_error error;
    bool made = prepare(&comparison, document, options, &error) &&
                pictures_compare(&comparison.pictures, comparison.scene, document->map, &comparison.view,
                                 options->background, &comparison.result, &error) &&
                pictures_save(&comparison.pictures, &comparison.view, &error);
    if (made) {
        document_print_warnings(document, NULL);
    }
    enum exit_code code = made ? report(&comparison) : terminal_fail(&error);
    twotri_scene_destroy(comparison.scene);
    gpu_close(&comparison.gpu);
    pictures_release(&comparison.pictures);
    return code;
}

static enum exit_code run(const struct options *options) {
    return options->all ? compare_all(options->gles) : document_run(options, judge);
}

const struct command command_compare = {
    .id = COMMAND_COMPARE,
    .name = "compare",
    .operands = "MAP | --all",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "check this GPU's picture against the CPU's",
    .details = "Draws a map on the GPU and with a plain painter on the CPU, and writes gpu.png,\n"
               "cpu.png and diff.png in the current folder. Exits with 1 if they differ: in any\n"
               "pixel with the nearest filter, or by more than the smooth one can account for.\n"
               "With --all it tries a built-in set of maps, and prints a report for a bug tracker.",
    .run = run,
};
