// twotri diff: what changed between two versions of a map.
#include "cli/output.h"
#include "commands.h"
#include "common/rect.h"
#include "diff/layers.h"
#include "diff/panels.h"
#include "platform/gpu.h"

#include <string.h>

enum { SAME = 0, DIFFERENT = 1, TROUBLE = 2 };

// Git names the null device for the version in which a map does not exist. That document stays empty.
static bool load_version(struct document *document, const struct options *options, int version, twotri_error *error) {
    struct options own = *options;
    own.operands[0] = options->operands[version];
    bool absent = strcmp(own.operands[0], "/dev/null") == 0 || strcmp(own.operands[0], "nul") == 0;
    return absent || (document_load(document, &own, error) && output_check(document->map, options->operands[2], error));
}

static bool write_picture(struct panels *panels, const struct options *options, twotri_error *error) {
    const struct document *before = panels->shots[OLD].document;
    const struct document *after = panels->shots[NEW].document;
    if (!before->map && !after->map) {
        return error_set(error, TWOTRI_ERROR_ARGUMENT, "neither OLD nor NEW is a map");
    }
    if (!diff_camera(&panels->shots[OLD].camera, rect_union(before->canvas, after->canvas), options, error)) {
        return false;
    }
    panels->shots[NEW].camera = panels->shots[OLD].camera;
    const twotri_map_desc *grid = twotri_map_describe(after->map ? after->map : before->map);
    struct picture picture = diff_panels(panels, (struct size){grid->cell_width, grid->cell_height});
    return picture_write(options->operands[2], PICTURE_PNG, &picture, error);
}

static bool print_sizes(twotri_rect before, twotri_rect after) {
    bool differ =
        before.x != after.x || before.y != after.y || before.width != after.width || before.height != after.height;
    if (differ) {
        printf("canvas: %.0fx%.0f at %.0f,%.0f; it was %.0fx%.0f at %.0f,%.0f\n", after.width, after.height, after.x,
               after.y, before.width, before.height, before.x, before.y);
    }
    return differ;
}

static int compare(struct document documents[2], const struct options *options, twotri_renderer *renderer,
                   twotri_error *error) {
    struct panels panels = {.shots = {{.document = &documents[OLD], .options = options},
                                      {.document = &documents[NEW], .options = options}}};
    for (int i = OLD; i <= NEW; i++) {
        if (documents[i].map && !drawing_prepare(&documents[i], options, renderer, error)) {
            return TROUBLE;
        }
    }
    if (!write_picture(&panels, options, error)) {
        return TROUBLE;
    }
    bool differ = print_sizes(documents[OLD].canvas, documents[NEW].canvas) || panels.changes.pixels > 0;
    size_t lines = 0;
    if (!diff_print_layers(documents, options, &lines, error)) {
        return TROUBLE;
    }
    fputs(lines > 0 && !differ ? "The two versions look the same.\n" : "", stdout);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        error_set(error, TWOTRI_ERROR_FILE, "cannot write to standard output");
        return TROUBLE;
    }
    return differ ? DIFFERENT : SAME;
}

static enum exit_code run(const struct options *options) {
    twotri_error error;
    struct document documents[2] = {{0}};
    struct gpu gpu = {0};
    bool ready = load_version(&documents[OLD], options, OLD, &error) &&
                 load_version(&documents[NEW], options, NEW, &error) && gpu_open_headless(&gpu, options->gles, &error);
    int code = ready ? compare(documents, options, gpu.renderer, &error) : TROUBLE;
    if (code == TROUBLE) {
        terminal_fail(&error);
    } else {
        // Versions that are read at one path, or share a tileset, often give the same warnings.
        document_print_warnings(&documents[OLD], NULL);
        document_print_warnings(&documents[NEW], &documents[OLD]);
    }
    for (int i = OLD; i <= NEW; i++) {
        drawing_release(&documents[i]);
        document_close(&documents[i]);
    }
    gpu_close(&gpu);
    return (enum exit_code)code;
}

const struct command command_diff = {
    .id = COMMAND_DIFF,
    .name = "diff",
    .operands = "OLD NEW OUT.png",
    .least_operands = 3,
    .most_operands = 3,
    .summary = "show what changed in a map",
    .details = "Draws two versions of a map side by side, with what changed framed in red in the\n"
               "old and in green in the new, and prints a line for each layer that differs.\n"
               "Exits with 0 if they look the same, 1 if not, and 2 on any trouble.",
    .run = run,
};
