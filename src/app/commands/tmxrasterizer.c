// twotri tmxrasterizer: the command line of Tiled's program of that name, with its picture sizes and choice of layers.
#include "base/style.h"
#include "cli/drawing.h"
#include "cli/framing.h"
#include "cli/layer_choice.h"
#include "cli/output.h"
#include "commands.h"
#include "common/text.h"
#include "platform/gpu.h"
#include "platform/letter_case.h"
#include "tmxrasterizer/downscale.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// As in Tiled, an ending that names no format gets a PNG.
static bool choose_format(const char *path, enum picture_format *format, twotri_error *error) {
    static const char *lacking[] = {".webp", ".tif", ".tiff", ".ico", ".cur", ".pgm", ".pbm", ".xpm", ".xbm"};
    const char *ending = text_file_ending(path);
    *format = equal_ignoring_case(ending, ".jpg") || equal_ignoring_case(ending, ".jpeg") ? PICTURE_JPEG
              : equal_ignoring_case(ending, ".bmp")                                       ? PICTURE_BMP
              : equal_ignoring_case(ending, ".ppm")                                       ? PICTURE_PPM
                                                                                          : PICTURE_PNG;
    return !names_include((struct names){lacking, sizeof lacking / sizeof *lacking}, ending) ||
           error_set(error, TWOTRI_ERROR_UNSUPPORTED, "%s: cannot write %s; the formats are .png, .jpg, .bmp and .ppm",
                     path, ending);
}

// Unlike that of `render`, this --show-layer does not bring out a hidden layer.
static bool shows_layer(const twotri_map *map, const twotri_layer_desc *layer, const struct options *options) {
    return (options->shown.count == 0 || names_include_layer(options->shown, map, layer)) &&
           !names_include_layer(options->hidden, map, layer) && !options->rasterizer.hides_kind[layer->kind] &&
           (!style_of_layer(map, layer).hidden || options->rasterizer.ignore_visibility);
}

static bool hide_objects(twotri_map *map, int layer, const struct rasterizer_options *flags, twotri_error *error) {
    for (size_t i = 0; i < twotri_map_object_count(map, layer); i++) {
        twotri_object object = *twotri_map_object(map, layer, i);
        object.hidden = names_include(flags->hidden_objects, object.name) ||
                        (flags->shown_objects.count > 0 && !names_include(flags->shown_objects, object.name));
        if (object.hidden && !twotri_map_set_object(map, layer, i, &object, error)) {
            return false;
        }
    }
    return true;
}

static bool choose_content(struct document *document, const struct options *options, twotri_error *error) {
    for (struct document *part = document; part; part = part->next) {
        for (size_t i = 0; i < part->layer_count; i++) {
            part->shown[i] = shows_layer(part->map, document_layer(part, i), options);
            if (!hide_objects(part->map, twotri_map_layer_at(part->map, i), &options->rasterizer, error)) {
                return false;
            }
        }
    }
    return true;
}

static twotri_point choose_scale(const struct document *document, const struct rasterizer_options *flags) {
    if (flags->size) {
        double scale = fmin(1, fmin(flags->size / document->canvas.width, flags->size / document->canvas.height));
        return (twotri_point){scale, scale};
    }
    if (flags->tile_size && !document->place) {
        const twotri_map_desc *desc = twotri_map_describe(document->map);
        return (twotri_point){(double)flags->tile_size / desc->cell_width,
                              (double)flags->tile_size / desc->cell_height};
    }
    return (twotri_point){flags->scale, flags->scale};
}

// Sizes are rounded down, and the canvas's top left is the picture's. The camera has the larger of the two scales.
static bool aim_camera(struct shot *shot, struct downscale *downscale, twotri_error *error) {
    const struct rasterizer_options *flags = &shot->options->rasterizer;
    const char *path = shot->options->operands[0];
    twotri_rect canvas = shot->document->canvas;
    twotri_point scale = choose_scale(shot->document, flags);
    twotri_view *camera = &shot->camera;
    twotri_view size = {0};
    double zoom = fmax(scale.x, scale.y);
    if (!framing_set_size(&size, floor(canvas.width * scale.x), floor(canvas.height * scale.y), path, error) ||
        !framing_set_size(camera, ceil(size.width * (zoom / scale.x)), ceil(size.height * (zoom / scale.y)), path,
                          error)) {
        return false;
    }
    bool smooth = !flags->no_smoothing && (scale.x != 1 || scale.y != 1 || flags->anti_aliasing);
    camera->zoom = zoom;
    camera->center_x = canvas.x + camera->width / zoom / 2;
    camera->center_y = canvas.y + camera->height / zoom / 2;
    camera->filter = smooth ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
    camera->no_parallax = true;
    *downscale = (struct downscale){
        drawing_picture(shot), size.width, size.height, {zoom / scale.x, zoom / scale.y}, .averages = smooth};
    return true;
}

static bool write_frames(struct shot *shot, const struct picture *picture, enum picture_format format,
                         twotri_error *error) {
    const struct options *options = shot->options;
    const char *output = options->operands[1];
    const char *ending = text_file_ending(output);
    size_t size = strlen(output) + 16;
    char *numbered = malloc(size);
    bool written = numbered || error_out_of_memory(error);
    for (int32_t i = 0; written && i < (options->frames ? options->frames : 1); i++) {
        snprintf(numbered, size, "%.*s%d%s", (int)(ending - output), output, i, ending);
        const char *path = options->frames ? numbered : output;
        // At the very millisecond at which an animation's frame ends, Tiled still shows it.
        double milliseconds = options->rasterizer.advance + (double)i * options->rasterizer.frame_duration;
        shot->camera.time = fmax(milliseconds - 0.5, 0) / 1000;
        written = output_check(shot->document->map, path, error) && picture_write(path, format, picture, error);
    }
    free(numbered);
    return written;
}

static bool rasterize(struct document *document, const struct options *options, twotri_error *error) {
    struct shot shot = {.document = document, .options = options};
    struct downscale downscale;
    enum picture_format format;
    if (!choose_format(options->operands[1], &format, error) || !choose_content(document, options, error) ||
        !aim_camera(&shot, &downscale, error)) {
        return false;
    }
    struct gpu gpu;
    struct picture picture = downscale_picture(&downscale);
    bool written = gpu_open_headless(&gpu, false, error) && drawing_prepare(document, options, gpu.renderer, error) &&
                   write_frames(&shot, &picture, format, error);
    drawing_release(document);
    gpu_close(&gpu);
    return written;
}

static enum exit_code run(const struct options *options) {
    if (options->rasterizer.version) {
        puts("twotri " TWOTRI_VERSION);
        return EXIT_DONE;
    }
    twotri_error error;
    struct document document;
    struct options as_tiled = *options;
    as_tiled.objects = true;
    bool written = document_load(&document, &as_tiled, &error) && rasterize(&document, &as_tiled, &error);
    if (written) {
        document_print_warnings(&document, NULL);
    }
    document_close(&document);
    return written ? EXIT_DONE : terminal_fail(&error);
}

const struct command command_tmxrasterizer = {
    .id = COMMAND_RASTERIZER,
    .name = "tmxrasterizer",
    .operands = "MAP OUT",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "stand in for Tiled's tmxrasterizer",
    .details = "Takes the command line of Tiled's tmxrasterizer, and gives a picture of the same\n"
               "size with the same layers. OUT may end in .png, .jpg, .bmp or .ppm. The program\n"
               "also runs this command when it is started under the name tmxrasterizer.",
    .run = run,
};
