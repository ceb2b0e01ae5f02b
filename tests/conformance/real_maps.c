// Other people's maps: the directory's MANIFEST.tsv lists them, a path at the start of each line after the first.
#include "suite.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <twotri_reference.h>

/// Returns the PSNR, or 0 if the pictures do not match.
static double try_view(const char *name, twotri_scene *scene, const twotri_map *map, const twotri_view *view) {
    struct picture picture = draw(scene, view, CLEAR);
    twotri_comparison result;
    assert_succeeds(twotri_reference_compare(map, view, &(twotri_capture_options){.premultiplied = true},
                                             &(twotri_reference_pictures){.actual = picture.pixels}, &result, &error));
    picture_destroy(&picture);
    if (!result.matches) {
        print_error("%s --size %dx%d --center %.10g,%.10g --zoom %.10g --rotate %.10g --time %g: %s\n", name,
                    view->width, view->height, view->center_x, view->center_y, view->zoom, view->rotation * 180 / PI,
                    view->time, result.summary);
    }
    return result.matches ? result.psnr : 0;
}

/// Looks at the middle of the map, and at little more than the map, or empty pixels would flatter the PSNR.
static double least_psnr_of(const char *name, const twotri_map *map, twotri_filter filter) {
    // At 0.356 one level of detail hands over to the next.
    static const double zooms[] = {3.7, 1.2, 0.73, 1.0 / 2, 0.356, 0.3, 1.0 / 8, 1.0 / 20, 1.0 / 64};
    double longest_side = filter == TWOTRI_FILTER_SMOOTH ? 40 : 160;
    twotri_rect canvas = twotri_map_canvas(map);
    twotri_scene *scene = scene_of(map);
    double least = INFINITY;
    for (size_t i = 0; i < 2 * COUNT_OF(zooms); i++) {
        double zoom = zooms[i / 2];
        twotri_view view = {
            .width = (int32_t)fmin(longest_side, canvas.width * zoom + 4),
            .height = (int32_t)fmin(longest_side, canvas.height * zoom + 4),
            .center_x = canvas.x + canvas.width / 2 + 0.31,
            .center_y = canvas.y + canvas.height / 2 + 0.77,
            .zoom = zoom,
            .rotation = i % 2 ? 0.3 : 0,
            .time = zoom >= 0.5 ? 0.45 : 0,
            .filter = filter,
        };
        least = fmin(least, try_view(name, scene, map, &view));
    }
    twotri_scene_destroy(scene);
    return least;
}

static void try_all_maps(twotri_filter filter) {
    char path[4096];
    snprintf(path, sizeof path, "%s/MANIFEST.tsv", suite.maps);
    FILE *manifest = fopen(path, "r");
    char line[2048];
    if (!manifest || !fgets(line, sizeof line, manifest)) {
        fail_test("cannot read %s", path);
    }
    int maps = 0;
    double least = INFINITY;
    for (; fgets(line, sizeof line, manifest); maps++) {
        line[strcspn(line, "\t\r\n")] = 0;
        snprintf(path, sizeof path, "%s/%s", suite.maps, line);
        twotri_map *map;
        assert_succeeds(map = twotri_map_load(path, NULL, &error));
        least = fmin(least, least_psnr_of(line, map, filter));
        twotri_map_destroy(map);
    }
    fclose(manifest);
    print_message("the least PSNR of %d maps is %.1f dB\n", maps, least);
    assert_true(maps > 0 && least > 0);
}

TEST(real_maps_match_the_cpu_at_every_zoom) {
    try_all_maps(TWOTRI_FILTER_NEAREST);
}

TEST(real_maps_are_near_the_smooth_ideal_at_every_zoom) {
    try_all_maps(TWOTRI_FILTER_SMOOTH);
}

DEFINE_GROUP(real_maps, ENTRY(real_maps_match_the_cpu_at_every_zoom),
             ENTRY(real_maps_are_near_the_smooth_ideal_at_every_zoom));
