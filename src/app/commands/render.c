// twotri render: a map to a PNG.
#include "cli/framing.h"
#include "cli/output.h"
#include "commands.h"
#include "common/picture.h"
#include "platform/gpu.h"

static void show_progress(double share) {
    terminal_progress(share < 1 ? "drawing" : "saving", share);
}

static enum exit_code render(struct document *document, const struct options *options) {
    twotri_error error;
    const char *output = options->operands[1];
    twotri_view view;
    if (!output_check(document->map, output, &error) || !framing_view(document, options, &view, &error)) {
        return terminal_fail(&error);
    }
    show_progress(0);
    struct gpu gpu;
    twotri_scene *scene = gpu_open_headless(&gpu, options->gles, &error)
                              ? options_create_scene(options, gpu.renderer, document->map, &error)
                              : NULL;
    bool written = scene && picture_write(output, scene, &view, options->background, show_progress, &error);
    terminal_end_progress();
    twotri_scene_destroy(scene);
    gpu_close(&gpu);
    if (!written) {
        return terminal_fail(&error);
    }
    document_print_warnings(document);
    return EXIT_DONE;
}

static enum exit_code run(const struct options *options) {
    return document_run(options, render);
}

const struct command command_render = {
    .id = COMMAND_RENDER,
    .name = "render",
    .operands = "MAP OUT.png",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "draw a map into a PNG",
    .details = "Draws a map into a PNG; no display is needed. Without --size it draws the whole\n"
               "map, without parallax, on the canvas that Tiled's tmxrasterizer would use.\n"
               "The background is transparent unless you give one.",
    .run = run,
};
