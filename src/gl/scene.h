// One map on one renderer.
#ifndef TWOTRI_GL_SCENE_H
#define TWOTRI_GL_SCENE_H

#include "gl/draw.h"
#include "pack/draws/frame.h"

/// `pixels` is a sum over the images. Replacing a layer's image can lower it, but always raises `map`.
struct revisions {
    uint64_t map, pixels;
};

struct twotri_scene {
    twotri_renderer *renderer;
    const twotri_map *map;
    twotri_scene_options options;
    struct cache cache;
    struct frame_memory memory;

    twotri_stats last_draw;
    bool is_up_to_date;     ///< Its last draw was whole,
    struct revisions drawn; ///< of the map and its pictures as they were then,
    uint64_t drawn_sprites; ///< with the sum of the revisions of its sprites' images,
    int64_t drawn_time;     ///< at this microsecond.

    /// Without the state guard, GL is asked about sRGB only when the viewport changes.
    struct {
        twotri_area viewport;
        bool srgb;
    } last_screen;
};

/// Checks the view, and starts the scene's statistics afresh.
bool tti_scene_begin(twotri_scene *scene, const twotri_view *view, twotri_error *error);
/// Inside the guard. Only a draw to the host's framebuffer keeps to `max_build_seconds`.
bool tti_scene_draw_part(twotri_scene *scene, const twotri_view *view, struct box part, struct screen screen,
                         twotri_error *error);

#endif
