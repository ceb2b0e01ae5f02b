// The camera that walks over a map while time runs.
#ifndef TWOTRI_BENCH_CAMERA_H
#define TWOTRI_BENCH_CAMERA_H

#include "gpu.h"

#define USUAL_TURN 0.3
enum { FRAMES_A_SECOND = 60 };

struct camera {
    twotri_view view;   ///< Of the middle of the map.
    twotri_point range; ///< How far the centre goes to each side.
    double speed;       ///< Map pixels a frame.
};

/// Fills the framebuffer. It moves 4 map pixels a frame, or 4 screen pixels where those are larger.
struct camera camera_on(const struct gpu *gpu, const twotri_map *map, double zoom, double turn);
/// It walks on a slant, off the pixel grid, and turns back where it would see past the map's edge.
twotri_view camera_view(const struct camera *camera, int frame);
twotri_view view_of_whole(const struct gpu *gpu, const twotri_map *map, twotri_filter filter);

/// A scene and a camera on it. draw_walk() suits a runner.
struct walk {
    twotri_scene *scene;
    struct camera camera;
};

void draw_walk(void *walk, int frame);

#endif
