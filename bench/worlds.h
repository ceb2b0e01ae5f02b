// Made-up square maps, and the camera that looks at them.
#ifndef TWOTRI_BENCH_WORLDS_H
#define TWOTRI_BENCH_WORLDS_H

#include "art.h"
#include "stage.h"

#define USUAL_TURN 0.3

/// Layer 0 is full, and for squares opaque. The others are a fifth full. About one square in ten is mirrored.
twotri_tile world_tile(enum art art, int layer, int32_t x, int32_t y);
twotri_map *world_create(enum art art, int32_t side, int layers);

/// The whole stage, looking at the middle of the map.
twotri_view view_of(const struct stage *stage, const twotri_map *map, double zoom, double turn);
twotri_view view_of_whole(const struct stage *stage, const twotri_map *map, twotri_filter filter);
/// The view in a later frame: it circles at four screen pixels a frame, and never rests on whole pixels.
twotri_view view_at(twotri_view view, int frame);

/// A scene and a view of it. Its two frame functions suit a runner.
struct shot {
    twotri_scene *scene;
    twotri_view view;
};

void draw_view(twotri_scene *scene, twotri_view view);
void draw_still(void *shot, int frame);
void draw_moving(void *shot, int frame);

#endif
