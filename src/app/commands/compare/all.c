#include "all.h"
#include "cli/options.h"
#include "pictures.h"
#include "platform/gpu.h"
#include "samples.h"

#include <math.h>

/// The CPU's smooth picture is slow to paint, so it is the smaller.
enum { NEAREST_WIDTH = 161, NEAREST_HEIGHT = 120, SMOOTH_WIDTH = 40, SMOOTH_HEIGHT = 31 };
enum { NAME_WIDTH = 20, CELL_WIDTH = 17, MOST_DETAILS = 3 };

/// The second follows the first as a walking camera would, so that what a scene keeps is used.
static const struct shot {
    double zoom, degrees, time;
    twotri_point step; ///< From the sample's centre.
} shots[] = {
    {2, 0, 0, {0, 0}},
    {2, 0, 0.35, {7, -5}},
    {1.37, 25, 0.6, {0.31, 0.77}},
    {0.4, -70, 1.1, {-3.2, 4.9}},
};

static const struct column {
    const char *name;
    twotri_method method;
    twotri_filter filter;
} columns[] = {
    {"lookup, nearest", TWOTRI_METHOD_LOOKUP, TWOTRI_FILTER_NEAREST},
    {"pages, nearest", TWOTRI_METHOD_PAGES, TWOTRI_FILTER_NEAREST},
    {"lookup, smooth", TWOTRI_METHOD_LOOKUP, TWOTRI_FILTER_SMOOTH},
    {"pages, smooth", TWOTRI_METHOD_PAGES, TWOTRI_FILTER_SMOOTH},
};

enum { SHOT_COUNT = sizeof shots / sizeof *shots, COLUMN_COUNT = sizeof columns / sizeof *columns };

/// One sample in one column, over all shots.
struct tally {
    twotri_scene *scene;
    size_t wrong_pixels;
    double least_psnr;
    bool differs, failed;
};

struct survey {
    struct gpu gpu;
    struct pictures pictures;
    size_t picture_count, wrong_count;
    twotri_error details[MOST_DETAILS];
    size_t detail_count;
    char saved[128]; ///< Which pictures are on disk, if any.
};

static twotri_view view_for(const struct sample *sample, const struct shot *shot, twotri_filter filter) {
    bool smooth = filter == TWOTRI_FILTER_SMOOTH;
    return (twotri_view){.width = smooth ? SMOOTH_WIDTH : NEAREST_WIDTH,
                         .height = smooth ? SMOOTH_HEIGHT : NEAREST_HEIGHT,
                         .center_x = sample->center.x + shot->step.x,
                         .center_y = sample->center.y + shot->step.y,
                         .zoom = shot->zoom,
                         .rotation = shot->degrees * DEGREE,
                         .time = shot->time,
                         .filter = filter,
                         .sprites = sample->sprites};
}

/// What the GPU cannot draw goes into the report like a wrong picture. This fails only if a picture cannot be saved.
static bool try_view(struct survey *survey, struct tally *tally, const twotri_map *map, const twotri_view *view,
                     const char *label, twotri_error *error) {
    twotri_comparison result = {.psnr = INFINITY};
    twotri_error cause;
    bool drawn = pictures_compare(&survey->pictures, tally->scene, map, view, (twotri_color){0}, &result, &cause);
    survey->picture_count++;
    tally->least_psnr = fmin(tally->least_psnr, result.psnr);
    if (drawn && result.matches) {
        return true;
    }
    survey->wrong_count++;
    if (!tally->differs && !tally->failed && survey->detail_count < MOST_DETAILS) {
        error_set(&survey->details[survey->detail_count++], TWOTRI_ERROR_GL, "%s: %s", label,
                  drawn ? result.summary : cause.message);
    }
    tally->differs = tally->differs || drawn;
    tally->failed = tally->failed || !drawn;
    tally->wrong_pixels += result.wrong_pixels;
    if (!drawn || survey->saved[0]) {
        return true;
    }
    snprintf(survey->saved, sizeof survey->saved, "%s", label);
    return pictures_save(&survey->pictures, view, error);
}

static void print_cell(size_t column, const char *text) {
    printf("%-*s", column + 1 < COLUMN_COUNT ? CELL_WIDTH : 0, text);
    if (column + 1 == COLUMN_COUNT) {
        putchar('\n');
    }
}

static void print_verdict(size_t column, const struct tally *tally) {
    const char *verdict = tally->differs ? "WRONG" : "ok";
    char text[64];
    if (tally->failed) {
        snprintf(text, sizeof text, "FAILED");
    } else if (columns[column].filter == TWOTRI_FILTER_SMOOTH && isfinite(tally->least_psnr)) {
        snprintf(text, sizeof text, "%s %.1f dB", verdict, tally->least_psnr);
    } else if (tally->differs) {
        snprintf(text, sizeof text, "%s %lu px", verdict, (unsigned long)tally->wrong_pixels);
    } else {
        snprintf(text, sizeof text, "%s", verdict);
    }
    print_cell(column, text);
}

static bool try_shots(struct survey *survey, const struct sample_kind *kind, struct sample *sample,
                      struct tally *tallies, twotri_error *error) {
    bool going = true;
    for (int shot = 0; going && shot < SHOT_COUNT; shot++) {
        going = shot == 0 || !kind->change || kind->change(sample, shot, error);
        for (size_t i = 0; going && i < COLUMN_COUNT; i++) {
            char label[sizeof survey->saved];
            snprintf(label, sizeof label, "%s (%s, view %d)", kind->name, columns[i].name, shot + 1);
            twotri_view view = view_for(sample, &shots[shot], columns[i].filter);
            going = try_view(survey, &tallies[i], sample->map, &view, label, error);
        }
    }
    return going;
}

static bool try_sample(struct survey *survey, const struct sample_kind *kind, twotri_error *error) {
    // If the driver hangs or crashes, the report ends with the name of the map that did it.
    printf("%-*s", NAME_WIDTH, kind->name);
    fflush(stdout);
    struct sample sample;
    struct tally tallies[COLUMN_COUNT] = {0};
    bool going = sample_create(&sample, kind, error);
    for (size_t i = 0; going && i < COLUMN_COUNT; i++) {
        tallies[i] = (struct tally){.scene = twotri_scene_create(survey->gpu.renderer, sample.map, error),
                                    .least_psnr = INFINITY};
        going = tallies[i].scene;
        if (going) {
            twotri_scene_set_options(tallies[i].scene, &(twotri_scene_options){.method = columns[i].method});
        }
    }
    going = going && try_shots(survey, kind, &sample, tallies, error);
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        going ? print_verdict(i, &tallies[i]) : print_cell(i, "");
        twotri_scene_destroy(tallies[i].scene);
    }
    sample_destroy(&sample);
    return going;
}

static void print_heading(const struct gpu *gpu) {
    terminal_line(stdout, "twotri " TWOTRI_VERSION " on %s, by %s", gpu_name(gpu), gpu_vendor(gpu));
    terminal_line(stdout, "GL version: %s", gpu_version(gpu));
    printf("\n%-*s", NAME_WIDTH, "");
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        print_cell(i, columns[i].name);
    }
}

static enum exit_code conclude(const struct survey *survey) {
    unsigned long count = (unsigned long)survey->picture_count;
    if (!survey->wrong_count) {
        printf("\nAll %lu pictures agree with the CPU.\n", count);
        return EXIT_DONE;
    }
    printf("\n%lu of %lu pictures are wrong or could not be drawn. The first of them:\n",
           (unsigned long)survey->wrong_count, count);
    for (size_t i = 0; i < survey->detail_count; i++) {
        terminal_line(stdout, "- %s", survey->details[i].message);
    }
    if (survey->saved[0]) {
        printf(PICTURE_NAMES " show %s.\n", survey->saved);
    }
    fflush(stdout);
    terminal_line(stderr, "twotri: this GPU differs from the CPU; please put the report in a bug report");
    return EXIT_FAILED;
}

enum exit_code compare_all(bool gles) {
    struct survey survey = {0};
    twotri_error error;
    twotri_view largest = {.width = NEAREST_WIDTH, .height = NEAREST_HEIGHT};
    bool going =
        pictures_allocate(&survey.pictures, &largest, NULL, &error) && gpu_open_headless(&survey.gpu, gles, &error);
    if (going) {
        print_heading(&survey.gpu);
    }
    for (const struct sample_kind *kind = sample_kinds; going && kind->name; kind++) {
        going = try_sample(&survey, kind, &error);
    }
    enum exit_code code = going ? conclude(&survey) : terminal_fail(&error);
    gpu_close(&survey.gpu);
    pictures_release(&survey.pictures);
    return code;
}
