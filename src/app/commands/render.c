// twotri render: a map to a PNG.
#include "cli/drawing.h"
#include "cli/framing.h"
#include "cli/output.h"
#include "commands.h"
#include "platform/gpu.h"

static enum exit_code render(struct document *document, const struct options *options) {
    twotri_error error;
    const char *output = options->operands[1];
    struct shot shot = {document, options, .background = options->background};
    if (!output_check(document->map, output, &error) || !framing_view(document, options, &shot.camera, &error)) {
        return terminal_fail(&error);
    }
    struct gpu gpu;
    struct picture picture = drawing_picture(&shot);
    bool written = gpu_open_headless(&gpu, options->gles, &error) &&
                   drawing_prepare(document, options, gpu.renderer, &error) &&
                   picture_write(output, PICTURE_PNG, &picture, &error);
    drawing_release(document);
    gpu_close(&gpu);
    if (!written) {
        return terminal_fail(&error);
    }
    document_print_warnings(document, NULL);
    if (options->collisions && !drawing_fits_collisions(document, shot.camera.zoom)) {
        terminal_line(stderr, "twotri: warning: at this zoom the cells are too small for their collision shapes");
    }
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
