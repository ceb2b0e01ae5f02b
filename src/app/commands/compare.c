// twotri compare: this machine's GPU against the CPU reference.
#include "cli/framing.h"
#include "cli/output.h"
#include "commands.h"
#include "common/picture.h"
#include "platform/gpu.h"

#include <stdlib.h>
#include <twotri_reference.h>

enum { GPU_PICTURE, CPU_PICTURE, DIFFERENCE, PICTURE_COUNT };

static const char *const paths[PICTURE_COUNT] = {"gpu.png", "cpu.png", "diff.png"};

struct trial {
    twotri_view view;
    uint8_t *pictures[PICTURE_COUNT];
    struct gpu gpu;
    twotri_scene *scene;
    twotri_comparison result;
};

static bool prepare(struct trial *trial, struct document *document, const struct options *options,
                    twotri_error *error) {
    if (!framing_view(document, options, &trial->view, error)) {
        return false;
    }
    for (int i = 0; i < PICTURE_COUNT; i++) {
        trial->pictures[i] = picture_allocate(&trial->view, error);
        if (!trial->pictures[i] || !output_check(document->map, paths[i], error)) {
            return false;
        }
    }
    if (gpu_open_headless(&trial->gpu, options->gles, error)) {
        trial->scene = options_create_scene(options, trial->gpu.renderer, document->map, error);
    }
    return trial->scene;
}

static bool compare(struct trial *trial, const twotri_map *map, twotri_color background, twotri_error *error) {
    twotri_reference_pictures pictures = {.actual = trial->pictures[GPU_PICTURE],
                                          .expected = trial->pictures[CPU_PICTURE],
                                          .difference = trial->pictures[DIFFERENCE]};
    bool going = picture_draw(trial->scene, &trial->view, background, trial->pictures[GPU_PICTURE], NULL, error) &&
                 twotri_reference_compare(map, &trial->view, &(twotri_capture_options){.background = background},
                                          &pictures, &trial->result, error);
    for (int i = 0; going && i < PICTURE_COUNT; i++) {
        going = picture_save(paths[i], &trial->view, trial->pictures[i], error);
    }
    return going;
}

static enum exit_code report(const struct trial *trial) {
    bool matches = trial->result.matches;
    terminal_line(matches ? stdout : stderr, "%s%s %s the CPU: %s (see %s, %s and %s)",
                  matches ? "" : "twotri: ", gpu_name(&trial->gpu), matches ? "agrees with" : "differs from",
                  trial->result.summary, paths[GPU_PICTURE], paths[CPU_PICTURE], paths[DIFFERENCE]);
    return matches ? EXIT_DONE : EXIT_FAILED;
}

static enum exit_code judge(struct document *document, const struct options *options) {
    struct trial trial = {0};
    twotri_error error;
    bool made =
        prepare(&trial, document, options, &error) && compare(&trial, document->map, options->background, &error);
    if (made) {
        document_print_warnings(document);
    }
    enum exit_code code = made ? report(&trial) : terminal_fail(&error);
    twotri_scene_destroy(trial.scene);
    gpu_close(&trial.gpu);
    for (int i = 0; i < PICTURE_COUNT; i++) {
        free(trial.pictures[i]);
    }
    return code;
}

static enum exit_code run(const struct options *options) {
    return document_run(options, judge);
}

const struct command command_compare = {
    .id = COMMAND_COMPARE,
    .name = "compare",
    .operands = "MAP",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "check this GPU's picture against the CPU's",
    .details = "Draws a map on the GPU and with a plain painter on the CPU, and writes gpu.png,\n"
               "cpu.png and diff.png in the current folder. Exits with 1 if they differ: in any\n"
               "pixel with the nearest filter, or by a PSNR under 30 dB with the smooth one.",
    .run = run,
};
