// Outlines on one layer of a map, queued as sprites. Points are map pixels as the library's geometry gives them.
#ifndef TWOTRI_APP_PEN_H
#define TWOTRI_APP_PEN_H

#include <twotri.h>

/// How far past its outline a pen may draw, in window units.
enum { PEN_REACH = 40 };

/// Fill in the first four fields. Drawing calls do not fail: the first error is kept for pen_finish().
struct pen {
    const twotri_map *map;
    twotri_sprites *sprites;
    const twotri_view *view;
    twotri_rect screen; ///< The part of the view that is wanted, in window units.

    int layer;
    twotri_rect visible;  ///< Outlines that miss this are left out.
    twotri_sprite sprite; ///< Puts points in their place on the layer, with its opacity.
    twotri_point *points; ///< The outline in hand.
    size_t count, capacity;
    twotri_error error;
};

/// Returns false if nothing on the layer would show. After an error the pen stays where that happened.
bool pen_move_to_layer(struct pen *pen, int layer);
bool pen_finish(struct pen *pen, twotri_error *error);

/// These take an outline in hand, and return whether any of it may show.
bool pen_trace_object(struct pen *pen, const twotri_object *object);
bool pen_trace_collision(struct pen *pen, int layer, twotri_block block, size_t shape);
bool pen_is_in_sight(const struct pen *pen);

/// These draw the outline in hand, which is that of `shape`, as the editors do.
void pen_draw_as_tiled(struct pen *pen, const twotri_object *shape);
void pen_draw_as_ldtk(struct pen *pen, const twotri_object *shape);

/// How far a view's parallax moves a layer from where the geometry has it.
twotri_point parallax_shift(const twotri_map *map, int layer, const twotri_view *view);

#endif
